#pragma once

#include "rules/marnon/actions/casualties.hpp"

namespace astragal::marnon {

enum class Lob : std::uint8_t { thrown, dropped, at_a_wall };
BOOST_DESCRIBE_ENUM(Lob, thrown, dropped, at_a_wall)

/// MA-3, MA-27: the die for a catapult's stone, or for something foul that is dropped or thrown.
struct Impact {
    int figures = 0;  ///< Within its circle.
    bool is_foul = false;
    Parties parties{"The shooter", "the target"};
    Lob lob = Lob::thrown;
    Troops shooter{};
    Troops target{};  ///< Unless it is at a wall.
    UmpireModifier umpire{};

    [[nodiscard]] Encounter encounter() const;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"hit", ValueKind::flag}, {"kills"}, {"unformed", ValueKind::flag}};
    }
    /// True if it hits, and so kills them all.
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] Values values(bool hits) const {
        return hits ? Values{1, figures, is_foul ? 1 : 0} : Values{0, 0, 0};
    }
};

/// MA-3: how many of a unit lie within the circle of an impact.
int figures_hit(const Siege& siege, UnitId target);
void describe_figures_hit(FactList& facts, int& figures, const Siege& siege, UnitId target);

/// Rolls it, and removes the dead. `test` is for the rest.
void let_fall(Scene& scene, const Impact& impact, UnitId target, MoraleRoll test);

namespace action {

/// MA-27: lime, hot sand or the like, on a unit at the foot of the wall.
struct Drop {
    static constexpr auto verb = "drop";
    static constexpr auto title = "Drop something on it";

    UnitId unit{};
    UnitId target{};
    int figures = 0;
    bool is_battering = false;
    UmpireModifier umpire{};
    UmpireModifier on_test{};

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.can_fight(unit, target) && siege.is_garrison(unit);
    }
    /// What bars an order to do it whenever it can.
    [[nodiscard]] Objection check_order(const Siege& siege) const;
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    void describe(FactList& facts, const Forces& forces);
    void resolve(Scene& scene) const;
    [[nodiscard]] Drop for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::marnon
