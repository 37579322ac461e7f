#pragma once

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

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] Values values(int inches) const;
};

inline Inches roll_inches(const Scene& scene, Stride stride, UnitId id) {
    return Inches::of(scene.roll(Distance{.stride = stride, .who = scene.name(id)}));
}

}  // namespace astragal::classical_hack
