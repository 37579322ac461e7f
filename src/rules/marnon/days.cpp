#include "rules/marnon/days.hpp"

#include "base/text.hpp"
#include "rules/marnon/engines.hpp"
#include "rules/marnon/weather.hpp"

namespace astragal::marnon {
namespace {

// MA-17
void sicken(Scene& scene) {
    const auto& garrison = scene.setup().armies[scene.setup().garrison];
    for (int sick = sick_on(scene.day(), scene.rules()); sick > 0; --sick) {
        const UnitId largest = std::ranges::max(garrison, {}, [&](UnitId id) {
            return scene.unit(id).is_present() ? scene.unit(id).figures : 0;
        });
        if (!scene.unit(largest).is_present()) return;
        scene.log.note({ma(17)}, "A man of {} dies of hunger or sickness.", scene.name(largest));
        if (--scene.unit(largest).figures == 0) scene.remove(largest, Fate::dead, Cause::mishap);
    }
}

// MA-32, MA-34, MA-35
void change_weather(Scene& scene) {
    Calendar& now = scene.calendar();
    const RuleData& rules = scene.rules();
    const bool has_snowed = now.weather == Weather::snow;
    now.days_of_rain = is_wet(now.weather) && !has_snowed ? now.days_of_rain + 1 : 0;
    now.days_of_snow = has_snowed ? now.days_of_snow + 1 : 0;
    now.weather = roll_weather(scene.month(), scene.setup().region, rules, scene.dice, scene.log);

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

void break_day(Scene& scene) {
    scene.wake_all();
    if (scene.calendar().relief_day && scene.day() >= *scene.calendar().relief_day) {
        scene.log.note({ma(18)}, "The relief force arrives, and the siege is raised.");
        scene.declare(scene.setup().garrison);
        return;
    }
    sicken(scene);
    change_weather(scene);
}

bool is_spent(const Siege& siege, Side side) {
    return siege.figures_at_start(side) - siege.figures_left(side) >= breaking_point(siege, side);
}

}  // namespace

void end_preparations(Scene& scene) {
    if (scene.calendar().phase == Phase::deployment) {
        begin_turn(scene);
        return;
    }
    scene.calendar().phase = Phase::deployment;
    scene.log.note({}, "Deployment").as(Event::Kind::phase);
    set_out_trains(scene);
}

void reform(Scene& scene, UnitId id) {
    scene.unit(id).is_unformed = false;
    scene.unit(id).deeds.add(Deed::reformed);
    scene.log.note({ma(2)}, "{} spends the turn re-forming.", scene.name(id));
}

Phase phase_of(int turn, const RuleData& rules) {
    return (turn - 1) % rules.day.turns() < rules.day.daylight ? Phase::day : Phase::night;
}

void begin_turn(Scene& scene) {
    Calendar& now = scene.calendar();
    const int hour = now.turn++ % scene.rules().day.turns();
    now.phase = phase_of(now.turn, scene.rules());
    scene.log
        .note({}, "Turn {}: day {}{}", now.turn, scene.day(), scene.is_night() ? ", night" : "")
        .as(Event::Kind::turn);
    if (hour == 0) break_day(scene);
}

void judge(Scene& scene) {
    if (scene.is_over()) return;
    const Setup& setup = scene.setup();
    if (is_spent(scene, setup.garrison)) {
        scene.log.note({ma(18), ma(36), ma(43)}, "What is left of {} surrenders the castle.",
                       setup.sides[setup.garrison]);
        scene.declare(setup.besiegers());
    } else if (is_spent(scene, setup.besiegers())) {
        scene.log.note({ma(18), ma(43)}, "The army of {} is driven off.",
                       setup.sides[setup.besiegers()]);
        scene.declare(setup.garrison);
    } else if (scene.calendar().turn >= setup.turn_limit) {
        scene.log.note({ma(43)}, "The castle has held out, and the besiegers go home.");
        scene.declare(setup.garrison);
    }
}

int breaking_point(const Siege& siege, Side side) {
    const VictoryData& victory = siege.rules().victory;
    const int percent =
        side == siege.setup().garrison ? victory.surrender_percent : victory.driven_off_percent;
    return (siege.figures_at_start(side) * percent + 99) / 100;
}

void escape(Scene& scene, UnitId id) {
    scene.log.note({ma(18)}, "{} escapes off the table, to summon help.", scene.name(id));
    scene.remove(id, Fate::escaped, Cause::mishap);
    if (scene.calendar().relief_day) return;
    const Relief& relief = *scene.setup().relief;
    const int delay = relief_delay(relief.days, relief.dice, scene.name(id), scene.dice, scene.log);
    scene.calendar().relief_day = scene.day() + delay;
    if (delay == 0) scene.declare(scene.setup().garrison);
}

std::string date_text(const Siege& siege) {
    constexpr std::array months{"January",   "February", "March",    "April",
                                "May",       "June",     "July",     "August",
                                "September", "October",  "November", "December"};
    return fmt::format("Day {}, {} {}", std::max(siege.day(), 1), unsigned{siege.date().day()},
                       months.at(unsigned{siege.date().month()} - 1));
}

}  // namespace astragal::marnon
