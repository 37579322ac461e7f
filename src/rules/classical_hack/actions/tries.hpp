#pragma once

#include "dice/frozen.hpp"
#include "dice/stage.hpp"
#include "game/umpire_modifier.hpp"
#include "rules/classical_hack/actions/bearer.hpp"
#include "rules/classical_hack/model/scene.hpp"

// CH-19: a hard target is destroyed on a d10, which needs one less at each try.

namespace astragal::classical_hack {

/// Turn after turn against one hard target. A calculation that derives from this has a `turn`.
struct Persistence {
    /// One turn's dice: a miss, or a try and what came of it.
    enum class Turn : std::uint8_t { missed, held, destroyed };
    struct End {
        bool is_destroyed;
        std::uint8_t turns_left;
    };

    int turns = 1;
    int previous = 0;

    void describe_turns(FactList& facts, Usual<int> usual);
    [[nodiscard]] Values values(End end) const {
        return {end.is_destroyed ? 1 : 0, turns - end.turns_left};
    }

protected:
    template <class Facts>
    static End persist(const Facts& facts, const RuleData& rules, Dice& dice, Log& log) {
        return go_on(Fixed<Facts>{Frozen(facts), &rules}, {facts.turns, facts.previous}, dice, log);
    }

private:
    template <class Facts>
    struct Fixed {
        Frozen<Facts> facts;
        const RuleData* rules;

        bool operator==(const Fixed&) const = default;
    };
    struct Standing {
        int turns_left;
        int tries;
    };

    template <class Facts>
    static Turn one_turn(const Fixed<Facts>& fixed, int tries, Dice& dice, Log& log) {
        return fixed.facts->turn(tries, *fixed.rules, dice, log);
    }

    // Both are stages, so that the odds take work in proportion to the turns.
    template <class Facts>
    static End go_on(const Fixed<Facts>& fixed, Standing now, Dice& dice, Log& log) {
        const Turn turn = stage<one_turn<Facts>>(fixed, [&] { return now.tries; }, dice, log);
        if (--now.turns_left == 0 || turn == Turn::destroyed)
            return {turn == Turn::destroyed, static_cast<std::uint8_t>(now.turns_left)};
        if (turn == Turn::held) ++now.tries;
        return stage<go_on<Facts>>(fixed, [&] { return now; }, dice, log);
    }
};

/// The tries of a ram, of stones, or of ball that has hit.
struct Battering : Persistence {
    std::string_view who = "The attacker";
    std::string_view target = "the target";
    RuleId rule = ch(20);  ///< The one that allows the try.
    Bearer attacker{};
    Bearer mark{};
    bool is_ball = false;
    UmpireModifier umpire{};

    [[nodiscard]] Encounter encounter() const;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    End resolve(const RuleData& rules, Dice& dice, Log& log) const;
    Turn turn(int tries, const RuleData& rules, Dice& dice, Log& log) const;
};

/// CH-23: the tries of a tower against itself.
struct Toppling : Persistence {
    std::string_view who = "The tower";
    SpecialSet specials{};
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    End resolve(const RuleData& rules, Dice& dice, Log& log) const;
    Turn turn(int tries, const RuleData& rules, Dice& dice, Log& log) const;
};

/// What the umpire's modifier is added to.
inline constexpr auto to_tries = "to the d10 of the try";

/// A piece's next try at a target: with ball if it is a ballista.
Battering next_try(const Forces& forces, UnitId id, UnitId target, const UmpireModifier& umpire);

/// Makes that try, which may destroy the target.
void try_against(const Scene& scene, UnitId id, UnitId target, const Battering& attack);

/// Offers the odds that an attack destroys its target now, soon, and before long.
template <std::derived_from<Persistence> Facts>
void foresee_destruction(const Scene& scene, Facts attack, UnitId target) {
    const char* const what = scene.muster(target).work ? "A breach" : "A wreck";
    scene.foresee(attack, "{} this turn", what);
    for (const int turns : {3, 6}) {
        attack.turns = turns;
        scene.foresee(attack, "{} within {} turns", what, turns);
    }
}

namespace action {

/// CH-20: what a ram and stones have in common.
struct Try {
    static constexpr Phase phase = Phase::melee;

    UnitId unit{};
    UnitId target{};
    UmpireModifier umpire{};

    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& /*forces*/) { umpire.describe(facts, to_tries); }
    void resolve(const Scene& scene) const;
    [[nodiscard]] Try for_odds() const { return *this; }
};

struct Batter : Try {
    static constexpr auto verb = "batter";
    static constexpr auto title = "Batter";

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.muster(unit).is(Kind::ram) && forces.muster(target).work;
    }
    [[nodiscard]] Objection check_units(const Forces& forces) const;
};

struct Drop : Try {
    static constexpr auto verb = "drop";
    static constexpr auto title = "Drop stones";

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.muster(unit).is_foot() && forces.is_wall(forces.footing(unit)) &&
               forces.muster(target).is_engine() && !forces.are_friends(unit, target);
    }
    [[nodiscard]] Objection check_units(const Forces& forces) const;
};

}  // namespace action

}  // namespace astragal::classical_hack
