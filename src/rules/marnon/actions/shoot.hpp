#pragma once

#include "rules/marnon/actions/drop.hpp"

namespace astragal::marnon {

/// MA-1, MA-30, MA-31: the dice of arrows, bolts or shot. A catapult's stone is an Impact.
struct Volley {
    Weapon weapon = Weapon::bow;
    std::optional<int> figures{};  ///< With bows.
    bool has_cover = false;
    Inches distance{};
    Inches height{};
    std::optional<int> targets{};  ///< The figures that there are to kill.
    Parties parties{"The shooter", "the target"};
    Troops shooter{};
    Troops target{};
    UmpireModifier umpire{};
    UmpireModifier on_pierce{};

    [[nodiscard]] Encounter encounter() const;

    struct Result {
        int kills;
        bool is_in_range;
    };

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    void note_idle(const RuleData& rules, Log& log) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"kills"}, {"in-range", ValueKind::flag}};
    }
    Result resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] static Values values(Result result) {
        return {result.kills, result.is_in_range ? 1 : 0};
    }
};

// Each of these is for a unit with a weapon in hand, whether it shoots at men or at a wall.

bool is_in_range(const Siege& siege, UnitId id, Inches range);
/// MA-46: tells how far it reaches, if special rules change that.
void note_reach(Scene& scene, UnitId id);
/// MA-25, MA-33, MA-34: the dark, the wind or the wet.
Objection why_no_missiles(const Siege& siege, UnitId id);
/// MA-3, MA-27, MA-39
Objection why_not_loaded(const Siege& siege, UnitId id);
/// Marks it as having shot, and has it start to load.
void spend_shot(Scene& scene, UnitId id);

namespace action {

struct Shoot {
    static constexpr auto verb = "shoot";
    static constexpr auto title = "Shoot";

    UnitId unit{};
    UnitId target{};
    Inches distance{};
    Inches height{};  ///< Of the target above the shooter.
    bool has_cover = false;
    int figures = 0;  ///< That have bows, or that lie within a catapult's circle.
    UmpireModifier umpire{};
    UmpireModifier on_pierce{};
    UmpireModifier on_test{};

    /// With all that the roster can tell, and at the least distance.
    [[nodiscard]] static Shoot at(const Siege& siege, UnitId id, UnitId enemy);
    /// MA-30
    [[nodiscard]] Inches range() const { return distance + height; }

    [[nodiscard]] bool applies(const Siege& siege) const;
    /// What bars it in any turn, and at any range.
    [[nodiscard]] Objection check_order(const Siege& siege) const;
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    void describe(FactList& facts, const Siege& siege);
    [[nodiscard]] Objection check_facts(const Siege& siege) const;
    /// Its dice, for a catapult and for any other weapon.
    [[nodiscard]] Impact impact(const Siege& siege) const;
    [[nodiscard]] Volley volley(const Siege& siege) const;
    void resolve(Scene& scene) const;
    [[nodiscard]] Shoot for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::marnon
