#include "rules/marnon/actions/days.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/casualties.hpp"
#include "rules/marnon/actions/train.hpp"
#include "rules/marnon/model/weather.hpp"

namespace astragal::marnon {
namespace {

constexpr auto to_hasten_relief = "to the days by which relief comes sooner";

/// MA-17: the men who sicken on that day.
int sick_on(int day, const RuleData& rules) {
    return day >= rules.attrition.first_day ? rules.attrition.men : 0;
}

// MA-17
void sicken(Scene& scene) {
    const auto& garrison = scene.setup().armies[scene.setup().garrison];
    for (int sick = sick_on(scene.day(), scene.rules()); sick > 0; --sick) {
        const UnitId largest = std::ranges::max(garrison, {}, [&](UnitId id) {
            return scene.unit(id).is_present() ? scene.unit(id).figures : 0;
        });
        if (!scene.unit(largest).is_present()) return;
        scene.log.note({ma(17)}, "A man of {} dies of hunger or sickness.", scene.name(largest));
        if (--scene.unit(largest).figures == 0)
            remove_unit(scene, largest, Fate::dead, Cause::mishap);
    }
}

// MA-32, MA-34, MA-35
void change_weather(Scene& scene, const UmpireModifier& on_weather) {
    Calendar& now = scene.calendar();
    const RuleData& rules = scene.rules();
    const bool has_snowed = now.weather == Weather::snow;
    now.days_of_rain = is_wet(now.weather) && !has_snowed ? now.days_of_rain + 1 : 0;
    now.days_of_snow = has_snowed ? now.days_of_snow + 1 : 0;
    now.weather = scene.roll(WeatherRoll{scene.month(), scene.setup().region, on_weather});

    const bool was_frozen = now.is_frozen;
    const bool is_raining = is_wet(now.weather) && now.weather != Weather::snow;
    now.is_frozen = !is_raining && (was_frozen || now.days_of_snow >= rules.weather.spell);
    if (now.is_frozen != was_frozen)
        scene.log.note({ma(35)}, "Fresh water {}.", was_frozen ? "thaws" : "is frozen over");
    if (scene.is_flooded()) {
        scene.log.note({ma(34)}, "After {} of rain, the fields are mud and the rivers in flood.",
                       Count{now.days_of_rain, "day"});
    }
}

void break_day(Scene& scene, const UmpireModifier& on_weather) {
    scene.wake_all();
    if (scene.calendar().relief_day && scene.day() >= *scene.calendar().relief_day) {
        scene.log.note({ma(18)}, "The relief force arrives, and the siege is raised.");
        scene.declare(scene.setup().garrison);
        return;
    }
    sicken(scene);
    change_weather(scene, on_weather);
}

void begin_turn(Scene& scene, const UmpireModifier& on_weather) {
    Calendar& now = scene.calendar();
    const int hour = now.turn++ % scene.rules().day.turns();
    now.phase = phase_of(now.turn, scene.rules());
    scene.log
        .note({}, "Turn {}: day {}{}", now.turn, scene.day(), scene.is_night() ? ", night" : "")
        .as(Event::Kind::turn);
    if (hour == 0) break_day(scene, on_weather);
}

}  // namespace

void end_preparations(Scene& scene, const UmpireModifier& on_weather) {
    if (scene.calendar().phase == Phase::deployment) {
        begin_turn(scene, on_weather);
        return;
    }
    scene.calendar().phase = Phase::deployment;
    scene.log.note({}, "Deployment").as(Event::Kind::phase);
    set_out_trains(scene);
}

Phase phase_of(int turn, const RuleData& rules) {
    return (turn - 1) % rules.day.turns() < rules.day.daylight ? Phase::day : Phase::night;
}

void turn_the_clock(Scene& scene, const UmpireModifier& on_weather) {
    if (scene.is_over()) return;
    const Setup& setup = scene.setup();
    if (scene.is_spent(setup.garrison)) {
        scene.log.note({ma(18), ma(36), ma(43)}, "What is left of {} surrenders the castle.",
                       setup.sides[setup.garrison]);
        scene.declare(setup.besiegers());
    } else if (scene.is_spent(setup.besiegers())) {
        scene.log.note({ma(18), ma(43)}, "The army of {} is driven off.",
                       setup.sides[setup.besiegers()]);
        scene.declare(setup.garrison);
    } else if (scene.calendar().turn >= setup.turn_limit) {
        scene.log.note({ma(43)}, "The castle has held out, and the besiegers go home.");
        scene.declare(setup.garrison);
    } else {
        begin_turn(scene, on_weather);
    }
}

namespace action {

Objection Escape::check_units(const Siege& siege) const {
    if (!siege.is_garrison(unit) || !siege.setup().relief)
        return Refusal{"there is no help for {unit} to summon", ma(18)};
    if (siege.calendar().relief_day) return Refusal{"help has been summoned already", ma(18)};
    return std::nullopt;
}

void Escape::describe(FactList& facts, const Siege& /*siege*/) {
    umpire.describe(facts, to_hasten_relief, "unit");
}

void Escape::resolve(Scene& scene) const {
    scene.log.note({ma(18)}, "{} escapes off the table, to summon help.", scene.name(unit));
    remove_unit(scene, unit, Fate::escaped, Cause::mishap);
    const Relief& relief = *scene.setup().relief;
    const ReliefRoll wait{
        relief.days, relief.dice, scene.name(unit), {scene.special_rules(unit)}, umpire};
    scene.foresee("If it gets away", wait);
    const int delay = scene.roll(wait);
    scene.calendar().relief_day = scene.day() + delay;
    if (delay == 0) scene.declare(scene.setup().garrison);
}

}  // namespace action

int ReliefRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Terms haste(On::relief, {messengers}, rules, umpire);
    const int rolled = dice.total(dice_added, {name, "days until relief"});
    const int delay = std::max(days + rolled - haste.modifiers.total(), 0);
    log.note({ma(18)}, "The relief force will take {}.", Count{delay, "day"}).with(haste.modifiers);
    if (dice_added > 0) log.with(dice.last());
    return delay;
}

void ReliefRoll::describe(FactList& facts, const RuleData& rules) {
    facts.number("days", days, "that are fixed", {0, 1000}, 0)
        .number("dice", dice_added, "d6 to add", {0, 10}, 1);
    umpire.describe(facts, to_hasten_relief, "unit");
    facts.under("unit").special_rules(messengers.rules, rules.specials);
}

Weather WeatherRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Season& season = *std::ranges::find_if(rules.weather.seasons, [&](const Season& each) {
        return std::ranges::count(each.months, month, &Month::value) > 0;
    });
    Modifiers modifiers;
    umpire.add_to(modifiers, ma(45));
    const int rolled = dice.total(2, {"The weather", "the day"});
    const int total = std::clamp(rolled + modifiers.total(), 2, 12);
    const WeatherRow& row = *std::ranges::find_if(
        season.rows, [&](const WeatherRow& each) { return total >= each.least; });
    const Weather weather = std::array{row.lowland, row.mountains, row.desert}.at(index_of(region));
    log.note({ma(32)}, "A roll of {} for the weather: {}.", total, words_for(weather))
        .with(dice.last())
        .with(modifiers);
    return weather;
}

void WeatherRoll::describe(FactList& facts, const RuleData& /*rules*/) {
    facts.number("month", month, "January is 1", {Month::least, Month::most})
        .choice("region", region, "where the siege is", Region::lowland);
    umpire.describe(facts, "to the roll on the weather table");
}

int Attrition::resolve(const RuleData& rules, Dice& /*dice*/, Log& log) const {
    int sick = 0;
    for (int day = 1; day <= days; ++day) sick += sick_on(day, rules);
    sick = std::min(sick, garrison);
    log.note({ma(17)}, "In {} the garrison loses {}.", Count{days, "day"},
             Count{sick, "man", "men"});
    return sick;
}

Heading Attrition::heading() {
    return {"attrition", "The garrison's losses to hunger and sickness.", "days=10 garrison=40"};
}

void Attrition::describe(FactList& facts, const RuleData& /*rules*/) {
    facts.number("days", days, "of siege", {0, 10'000})
        .number("garrison", garrison, "its men", {0, most_men});
}

}  // namespace astragal::marnon
