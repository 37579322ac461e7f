#pragma once

#include "rules/marnon/actions/facts.hpp"

namespace astragal::marnon {

enum class Cause : std::uint8_t { missiles, melee, mishap };
BOOST_DESCRIBE_ENUM(Cause, missiles, melee, mishap)

/// MA-1
int score_to_kill(Armour armour, const RuleData& rules);

/// "3 killed". Of the dice that would kill, only so many as there are `figures` do.
std::string toll_text(const Log& log, int deadly, int figures);

void remove_unit(Scene& scene, UnitId id, Fate fate, Cause cause);

/// MA-2. With no losses given, the unit is taken to have lost enough to test.
struct MoraleRoll {
    std::string_view name = "The unit";
    std::optional<int> figures{};
    std::optional<int> lost{};
    Cause cause = Cause::mishap;
    Troops unit{};
    Troops enemy{};  ///< Unless it is a mishap.
    bool is_night = false;
    UmpireModifier umpire{};

    /// The test that a unit would take, as things stand.
    [[nodiscard]] static MoraleRoll after_mishap(const Siege& siege, UnitId id,
                                                 const UmpireModifier& umpire);
    [[nodiscard]] static MoraleRoll after(Cause cause, const Siege& siege, UnitId id, UnitId enemy,
                                          const UmpireModifier& umpire);

    [[nodiscard]] static Heading heading() {
        return {"morale", "A unit's test after a loss.", "figures=12 lost=4"};
    }
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"flees", ValueKind::flag}};
    }
    /// True if it flees.
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// Removes figures, and has the rest take `test` if they must (MA-2).
void suffer(Scene& scene, UnitId id, int killed, const MoraleRoll& test);

/// For an action that may kill, since only its dice can tell whether a test follows.
void foresee_test(Scene& scene, const MoraleRoll& test);

/// MA-45: `morale.modifier`, for the test that may follow an action's own dice.
void describe_test(const FactList& facts, UmpireModifier& umpire,
                   std::optional<std::string_view> also_under = std::nullopt);

namespace action {

/// MA-2: an unformed unit spends its turn.
struct Reform {
    static constexpr auto verb = "reform";
    static constexpr auto title = "Re-form";

    UnitId unit{};

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.can_act(unit) && siege.unit(unit).is_unformed;
    }
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    void resolve(Scene& scene) const;

    /// It comes before anything else that the unit could do this turn (MA-37).
    [[nodiscard]] bool is_due(const Siege& siege) const {
        return applies(siege) && !check_turn(siege);
    }
};

}  // namespace action

}  // namespace astragal::marnon
