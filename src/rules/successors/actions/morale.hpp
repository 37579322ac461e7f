#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/successors/model/forces.hpp"

namespace astragal::successors {

enum class Test : std::uint8_t { morale, rally };

/// SU-32: the score that a unit needs after these losses, or nothing if they call for no roll.
std::optional<int> morale_needs(int present, int lost, const RuleData& rules);

/// SU-32, SU-33. A unit that has broken in this rally phase does not try to rally until the next.
std::optional<Test> test_due(const Forces& forces, UnitId id);

/// The chance that a unit in this state would fail a morale test.
double chance_of_breaking(const Fighter& unit, bool is_fighting, const RuleData& rules);

/// SU-29: elephants that are brought to hand leave off fighting their friends.
void stop_trampling(const Scene& scene, UnitId id);

/// The die of a test.
struct MoraleRoll {
    Test test = Test::morale;
    std::string_view name = "The unit";
    int present = 0;
    int lost = 0;
    SpecialSet held{};
    bool is_fighting = false;
    bool in_column = false;
    bool has_commander = false;
    UmpireModifier umpire{};

    static MoraleRoll of(Test test, const Fighter& unit, bool is_fighting);

    [[nodiscard]] Heading heading() const;
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    /// True if it passes.
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

namespace action {

/// Whichever test is due.
struct MoraleTest {
    static constexpr auto verb = "test";
    static constexpr auto also = "rally";
    static constexpr auto title = "Morale test";

    UnitId unit{};
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return test_due(forces, unit).has_value();
    }
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    void resolve(const Scene& scene) const;
    [[nodiscard]] MoraleTest for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::successors
