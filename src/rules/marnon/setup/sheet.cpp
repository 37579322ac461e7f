#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/marnon/actions/batter.hpp"
#include "rules/marnon/model/jobs.hpp"
#include "rules/marnon/setup/setup.hpp"

namespace astragal::marnon {
namespace {

PrintedCard card(std::string title, std::initializer_list<int> numbers) {
    PrintedCard printed{std::move(title), {}};
    for (const int number : numbers) printed.rules.push_back(ma(number));
    return printed;
}

Table troops_table(const RuleData& rules) {
    const auto on = [](int score) { return fmt::format("{}+", score); };
    const Kills& kills = rules.kills;
    const Moves& moves = rules.movement;
    return {"Troops (house)",
            {"Armour", "Moves", "Killed on", "In cover"},
            {{"unarmoured", moves.unarmoured.text(), on(kills.unarmoured), on(kills.half)},
             {"half", moves.half.text(), on(kills.half), on(kills.full)},
             {"full", moves.full.text(), on(kills.full),
              on(kills.full) + ", then " + on(kills.above_full)},
             {"horse", moves.horse.text(), "by its armour", ""}}};
}

Table weapons_table(const RuleData& rules) {
    Table table{"Weapons (house)", {"Weapon", "Range", "Crew", "Dice", "Turns a shot"}};
    for (const Weapon weapon : every<Weapon>) {
        const WeaponData& data = rules.of(weapon);
        table.rows.push_back({name_of(weapon), fmt::format("{} to {}", data.least, data.reach),
                              std::to_string(data.crew), std::to_string(data.dice),
                              std::to_string(data.reload)});
    }
    return table;
}

Table damage_table(const RuleData& rules) {
    Table table{"Inches of damage, for a hit or a turn's work", {"By", "Stone", "Wood"}};
    for (const Breacher breacher : every<Breacher>) {
        const auto depth = [&](Material material) {
            return Decimal{hit_of(breacher, material, rules).depth.ticks}.text();
        };
        table.rows.push_back({words_for(breacher), depth(Material::stone), depth(Material::wood)});
    }
    return table;
}

Table train_table(const RuleData& rules) {
    Table table{"The train", {"Item", "Points", "Man-turns"}};
    for (const Gear gear : every<Gear>) {
        const int price = rules.gear_prices[gear];
        std::string labour = std::to_string(man_turns_for(price));
        if (gear == Gear::siege_tower) labour = "its points, squared";
        if (gear == Gear::barricade) labour = std::to_string(rules.labour.barricade);
        table.rows.push_back({words_for(gear) + (gear == Gear::siege_tower ? ", each inch" : ""),
                              std::to_string(price),
                              rules.bought_only.has(gear) ? "must be bought" : labour});
    }
    return table;
}

Table castle_table(const RuleData& rules) {
    Table table{"The castle", {"Part", "Points"}};
    for (const Part part : every<Part>)
        table.rows.push_back({words_for(part), std::to_string(rules.part_prices[part])});
    return table;
}

Table weather_table(const RuleData& rules) {
    Table table{"Weather", {"Months", "2d6", "Lowland", "Mountains", "Desert"}};
    for (const Season& season : rules.weather.seasons) {
        const std::vector<int> months(season.months.begin(), season.months.end());
        int most = 12;
        for (const WeatherRow& row : season.rows) {
            table.rows.push_back({most == 12 ? fmt::format("{}", fmt::join(months, ", ")) : "",
                                  fmt::format("{}-{}", row.least.value, most),
                                  words_for(row.lowland), words_for(row.mountains),
                                  words_for(row.desert)});
            most = row.least - 1;
        }
    }
    return table;
}

}  // namespace

Sheet sheet_of(const RuleData& rules) {
    const Deck cards{"Siege cards",
                     {card("The turn", {37, 3, 25, 17}), card("Fighting", {1, 2, 30, 31}),
                      card("Building and hauling", {19, 20, 21, 23, 24}),
                      card("Battering", {9, 10, 11, 28, 36}), card("Escalade", {4, 27, 29, 40}),
                      card("Mines", {12, 13, 14, 15, 16}), card("Fire", {5, 6, 7, 8, 41}),
                      card("Weather", {32, 33, 34, 35}), card("The end", {18, 43})}};
    return {{cards},
            {troops_table(rules), weapons_table(rules), damage_table(rules), train_table(rules),
             castle_table(rules), weather_table(rules)}};
}

}  // namespace astragal::marnon
