#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/classical_hack/model/scene.hpp"

namespace astragal::classical_hack {

/// The dice that are read as inches.
enum class Stride : std::uint8_t { charge, rout, push, ramp, dash, flight };
BOOST_DESCRIBE_ENUM(Stride, charge, rout, push, ramp, dash, flight)

/// The inches that one or two dice add to a move.
struct Distance {
    Stride stride{};
    std::optional<Stride> plus{};
    std::optional<Inches> needs{};
    std::string_view who = "The piece";
    UmpireModifier umpire{};  ///< It goes with the first die.

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] Values values(int inches) const;
};

/// What the umpire's modifier is added to.
inline constexpr auto to_inches = "to the inches rolled";

inline Inches roll_inches(const Scene& scene, Stride stride, UnitId id,
                          const UmpireModifier& umpire) {
    return Inches::of(
        scene.roll(Distance{.stride = stride, .who = scene.name(id), .umpire = umpire}));
}

}  // namespace astragal::classical_hack
