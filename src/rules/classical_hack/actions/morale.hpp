#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/classical_hack/model/scene.hpp"

namespace astragal::classical_hack {

/// CH-22
int morale_of_engine(Weight weight, const RuleData& rules);

/// CH-13, CH-32: all that count against its morale, which for a vessel includes its passengers'.
int figures_lost(const Forces& forces, UnitId id);

/// To follow the word "tests": " for losing".
const char* reason_for(Test cause);

/// What a unit can see around it.
struct Surroundings {
    int routs = 0;  ///< Friends who are routing close by.
    bool friends_charging = false;
    bool enemy_routing = false;

    void describe(FactList& facts, std::string_view routs_help, int usual_routs);
};

/// CH-13, CH-14: the dice of a test.
struct MoraleRoll {
    struct Result {
        bool has_passed;
        int factor;
    };

    Army army{};
    std::optional<Weight> engine{};
    int lost = 0;
    Surroundings around{};
    bool commander = false;
    bool alexander = false;
    bool winning = false;
    bool losing = false;
    bool disordered = false;
    bool routed = false;
    std::string_view who = "The unit";
    std::string_view why{};  ///< It follows the word "tests".
    UmpireModifier umpire{};
    // CH-49
    SpecialSet specials{};
    SpecialSet enemys_specials{};  ///< Those of the enemy whom it is fighting.
    bool fighting = false;
    bool under_fire = false;
    bool on_wall = false;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void note_idle(const RuleData& rules, Log& log) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    Result resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] static Values values(Result result) {
        return {result.has_passed ? 1 : 0, result.factor};
    }
};

/// What the figures must do after a test.
enum class Upshot : std::uint8_t { stays, retires, routs };

/// CH-43: it is on a vessel or siege tower.
bool is_carried(const Forces& forces, UnitId id);

/// CH-15, CH-16. CH-43: an engine, or a unit that is carried, `stays_put` in place of retiring.
Upshot upshot_of_failure(Test cause, bool is_disordered, bool stays_put);

namespace action {

/// CH-15, CH-16: the test that a unit owes. With none owed it is for a friend's rout, which only
/// the positions can show.
struct MoraleTest {
    static constexpr auto verb = "test";
    static constexpr auto title = "Morale test";

    UnitId unit{};
    Surroundings around{};
    bool runs_at_once = true;
    UmpireModifier umpire{};
    UmpireModifier on_run{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.muster(unit).can_fight() && forces.unit(unit).is_present();
    }
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    /// One that routs may be out of the battle at once.
    Upshot resolve(const Scene& scene) const;  // NOLINT(modernize-use-nodiscard)
    [[nodiscard]] MoraleTest for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::classical_hack
