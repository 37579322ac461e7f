#pragma once

#include "rules/classical_hack/actions/casualties.hpp"
#include "rules/classical_hack/actions/tries.hpp"

// The dice of a shot.

namespace astragal::classical_hack {

enum class Cover : std::uint8_t { none, soft, hard };
BOOST_DESCRIBE_ENUM(Cover, none, soft, hard)

/// One unit's shot.
struct Volley {
    Weapon weapon{};
    std::optional<int> figures{};  ///< A ballista counts `hits` in their place (CH-9).
    int hits = 0;
    Cover cover = Cover::none;
    bool is_stationary = false;
    bool has_fenders = false;
    bool is_ball = false;
    bool is_at_shieldless = false;
    bool is_at_missile_men = false;
    std::string_view who = "The shooter";
    std::string_view target = "the target";
    int most = unlimited;  ///< The log tells of no more casualties than this.
    Bearer shooter{};
    Bearer mark{};
    UmpireModifier umpire{};

    /// CH-5, CH-7, CH-8, CH-9
    [[nodiscard]] Weighing weigh(const RuleData& rules) const;

    [[nodiscard]] static Heading heading();
    /// The facts of a bombardment leave out those that can only be one way.
    void describe(FactList& facts, const RuleData& rules, bool is_bombardment = false);
    void check(const RuleData& rules) const;
    void note_idle(const RuleData& rules, Log& log) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    Casualties resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] static Values values(Casualties taken) { return {taken.number, taken.chance}; }

    [[nodiscard]] bool shoots_ball() const { return is_ball && is_ballista(weapon); }
};

/// CH-21: ball, turn after turn. Each hit makes a try.
struct Bombardment : Persistence {
    Volley volley{.is_ball = true, .who = "The ballista"};
    UmpireModifier on_try{};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules) {
        return Battering::outcomes(rules);
    }
    End resolve(const RuleData& rules, Dice& dice, Log& log) const;
    Turn turn(int tries, const RuleData& rules, Dice& dice, Log& log) const;
};

}  // namespace astragal::classical_hack
