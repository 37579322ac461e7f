#include "rules/marnon/model/picture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "rules/marnon/model/gear.hpp"
#include "rules/marnon/model/weather.hpp"

namespace astragal::marnon {
namespace {

Standing standing_of(const Siege& siege, Side side) {
    const int lost = siege.figures_lost(side);
    const int limit = siege.breaking_point(side);
    return {fmt::format("has lost {}, and {} at {}", Count{lost, "man", "men"},
                        side == siege.setup().garrison ? "surrenders" : "is driven off", limit),
            std::min(lost, limit), limit};
}

/// "Day 2, 29 September"
std::string date_text(const Siege& siege) {
    constexpr std::array months{"January",   "February", "March",    "April",
                                "May",       "June",     "July",     "August",
                                "September", "October",  "November", "December"};
    return fmt::format("Day {}, {} {}", std::max(siege.day(), 1), unsigned{siege.date().day()},
                       months.at(unsigned{siege.date().month()} - 1));
}

std::string weather_text(const Siege& siege) {
    const Calendar& now = siege.calendar();
    std::string text = words_for(now.weather);
    if (is_windy(now.weather)) text += "; no missiles";
    if (is_wet(now.weather)) text += "; no gunpowder or fire";
    const Inches pace = in_weather(siege, {1_in, {}}, false).far;
    if (pace < 1_in) text += pace == 0_in ? "; nobody can move" : "; slow going";
    if (siege.is_flooded()) text += "; mud and floods";
    if (now.is_frozen) text += "; water is frozen";
    return text;
}

std::vector<std::string> notes_of(const Sight& sight) {
    const Setup& setup = sight.setup();
    const Calendar& now = sight.calendar();
    const int turns = sight.rules().day.turns();
    const Count days{(setup.turn_limit + turns - 1) / turns, "day"};
    std::vector<std::string> notes;
    if (now.turn == 0) {
        notes.push_back(fmt::format("{}. The siege may last {}.", date_text(sight), days));
        notes.push_back(fmt::format("The castle is worth {} points.", setup.castle_points));
    } else {
        notes.push_back(fmt::format("{}: {}.", date_text(sight), weather_text(sight)));
    }
    if (now.relief_day)
        notes.push_back(fmt::format("Relief comes at dawn on day {}.", *now.relief_day));
    for (const Side side : both_sides) {
        if (sight.secrets(side) == nullptr || now.phase == Phase::train) continue;
        std::vector<std::string> stores;
        for (const Gear gear : every<Gear>) {
            if (const int count = sight.secrets(side)->stores[gear]; count > 0)
                stores.push_back(quantity_text(gear, count));
        }
        if (!stores.empty())
            notes.push_back(
                fmt::format("Stores of {}: {}.", setup.sides[side], fmt::join(stores, ", ")));
    }
    return notes;
}

}  // namespace

Picture plan_of(const Sight& sight) {
    const Setup& setup = sight.setup();
    Picture picture{.measure = "figures",
                    .phases = std::span(names_of<Phase>()).subspan(index_of(Phase::day), 2),
                    .marks = marks_of(sight),
                    .notes = notes_of(sight)};
    for (const Side side : both_sides) {
        picture.standing[side] = standing_of(sight, side);
        picture.rosters[side] = {setup.sides[side], {"Unit", "Is", "Has", "State"}};
    }
    for (std::size_t index = 0; index < setup.first_engine() + sight.open().engines.size();
         ++index) {
        const auto id = static_cast<UnitId>(index);
        const RosterEntry& entry = picture.entries.emplace_back(entry_of(sight, id));
        picture.rosters[entry.side].rows.push_back(
            {sight.name(id), entry.profile, entry.losses, entry.state(setup.names)});
    }
    // Towers are drawn over the ends of the walls.
    for (const bool is_tower : {false, true}) {
        for (const Fortification& work : setup.works) {
            if (work.is_tower() == is_tower)
                picture.pieces.push_back(
                    {setup.names.handle(work.id), setup.garrison, work.base, {}});
        }
    }
    return picture;
}

}  // namespace astragal::marnon
