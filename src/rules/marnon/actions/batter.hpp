#pragma once

#include "rules/marnon/actions/facts.hpp"
#include "rules/marnon/model/gear.hpp"

namespace astragal::marnon {

struct Hit {
    Inches depth;
    RuleId rule;
};

/// MA-9, MA-10, MA-11, MA-36. An axe does nothing to stone.
Hit hit_of(Breacher breacher, Material material, const RuleData& rules);

/// The hits that break through a wall, or the turns for a ram or one axe.
struct BreachingTime {
    Breacher breacher{};
    Inches thickness{};
    Material material{};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"hits"}};
    }
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// MA-28: a die for each weapon that is at work on the wall.
struct RamCatcher {
    int weapons = 0;
    Parties parties{"The garrison", "the besiegers"};
    Troops holders{};
    Troops batterers{};
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading() { return {"catch", "A ram catcher.", "weapons=2"}; }
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"disabled"}};
    }
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// The most damaged spot of a work that still stands. Failing that it is, for artillery, one that
/// its side is to batter already, and otherwise the nearest.
int best_spot(const Outlook& outlook, UnitId id, UnitId work);

/// MA-9, MA-10, MA-11, MA-36: a shot at the spot of a unit's order, or a turn's work on it by all
/// its weapons but those `caught`. Gives whether that breaches it. `umpire` is for a catapult's
/// die.
bool batter(Scene& scene, UnitId id, int caught = 0, const UmpireModifier& umpire = {});

namespace action {

/// A standing order, which `batter` carries out each turn.
struct Batter {
    static constexpr auto verb = "batter";
    static constexpr auto title = "Batter it, turn after turn";

    UnitId unit{};
    UnitId target{};
    int spot = 0;

    [[nodiscard]] static Batter of(UnitId id, const Job& job) {
        return {id, job.target, job.number};
    }

    [[nodiscard]] bool applies(const Siege& siege) const;
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Siege& siege) const;
    void resolve(Scene& scene) const;
    [[nodiscard]] Batter for_odds() const { return *this; }
};

/// MA-28: a defender tries his ram catcher, and what is not caught does its turn's work.
struct Catch {
    static constexpr auto verb = "catch";
    static constexpr auto title = "Use a ram catcher";

    UnitId unit{};
    UnitId target{};
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    void describe(FactList& facts, const Siege& siege);
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    /// True if the spot is breached all the same.
    bool resolve(Scene& scene) const;
    [[nodiscard]] Catch for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::marnon
