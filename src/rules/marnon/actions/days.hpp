#pragma once

#include "rules/marnon/actions/facts.hpp"

// The calendar of a siege, and its end.

namespace astragal::marnon {

/// MA-32
struct WeatherRoll {
    int month = 1;
    Region region{};
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading() { return {"weather", "A day's weather.", "month=10"}; }
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"weather", ValueKind::choice, names_of<Weather>()}};
    }
    Weather resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// MA-17, over many days.
struct Attrition {
    int days = 0;
    int garrison = 0;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"losses"}};
    }
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// MA-18: the days that a relief force takes.
struct ReliefRoll {
    int days = 0;
    int dice_added = 0;
    std::string_view name = "The garrison";
    Troops messengers{};
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading() {
        return {"relief", "The days until a relief force arrives.", "days=2 dice=1"};
    }
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"days"}};
    }
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// Goes from buying to deployment, or from that to the first turn.
void end_preparations(Scene& scene, const UmpireModifier& on_weather = {});

/// MA-3: day or night.
Phase phase_of(int turn, const RuleData& rules);

/// Ends the siege, if a side is spent or the last day is over (MA-18, MA-36, MA-43). Otherwise it
/// starts the next turn, which at dawn brings the relief, the sickness and the weather.
void turn_the_clock(Scene& scene, const UmpireModifier& on_weather = {});

namespace action {

/// MA-18: a unit of the garrison has left the table, to summon help.
struct Escape {
    static constexpr auto verb = "escape";
    static constexpr auto title = "It has escaped off the table";

    UnitId unit{};
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.can_act(unit) && !check_units(siege);
    }
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    void describe(FactList& facts, const Siege& siege);
    void resolve(Scene& scene) const;
    [[nodiscard]] Escape for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::marnon
