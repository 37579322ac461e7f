#include "rules/marnon/model/rule_data.hpp"

#include "game/rule_data_reader.hpp"

namespace astragal::marnon {
namespace {

void read_prices(RuleData& data, const Tree& tree, Problems& problems) {
    std::vector<std::string> gear = names_of<Gear>();
    gear[index_of(Gear::siege_tower)] += "-inches";
    gear.pop_back();  // MA-21: a barricade costs nothing.
    std::vector<std::string> items = gear;
    items.insert(items.end(), names_of<Part>().begin(), names_of<Part>().end());
    for (const auto& [item, price] : data.prices) {
        if (const auto found = find_name(item, gear)) {
            data.gear_prices.at(*found) = price;
        } else if (const auto part = find_name(item, names_of<Part>())) {
            data.part_prices.at(*part) = price;
        } else {
            problems.add(tree.find(item)->place, "prices: {}", unknown_name("item", item, items));
        }
    }
}

void check_seasons(const std::vector<Season>& seasons, const Place& place, Problems& problems) {
    std::array<int, 12> times_listed{};
    for (const Season& season : seasons) {
        for (const int month : season.months)
            ++times_listed.at(static_cast<std::size_t>(month - 1));
        if (std::ranges::adjacent_find(season.rows, std::less_equal<int>{}, &WeatherRow::least) !=
            season.rows.end())
            problems.add(place, "weather.seasons: `least` must fall from each row to the next");
        if (season.rows.empty() || season.rows.back().least != 2)
            problems.add(place, "weather.seasons: the last row of each must have `least = 2`");
    }
    for (int month = 1; const int times : times_listed) {
        if (times != 1) problems.add(place, "weather.seasons: month {} must be in just one", month);
        ++month;
    }
}

}  // namespace

RuleData RuleData::read(const Tree& tree) {
    auto data = read_rule_data<RuleData>(tree, vocabulary());
    Problems problems;
    read_prices(data, *tree.find("prices"), problems);
    check_seasons(data.weather.seasons, tree.find("weather")->find("seasons")->place, problems);
    const auto require = [&](const char* table, const char* key, Inches value, Inches least,
                             Inches most) {
        if (value >= least && value <= most) return;
        problems.add(tree.find(table)->find(key)->place, "{}.{}: expected {} to {}", table,
                     canonical(key), Decimal{least.ticks}.text(), Decimal{most.ticks}.text());
    };
    for_each_member<Depths>([&](const char* key, auto member) {
        require("damage", key, data.damage.*member, 0.001_in, 12_in);
    });
    for_each_member<Moves>([&](const char* key, auto member) {
        require("movement", key, data.movement.*member, 1_in, 60_in);
    });
    for (const Weapon weapon : every<Weapon>) {
        if (data.of(weapon).least <= data.of(weapon).reach) continue;
        problems.add(tree.find("weapons")->find(name_of(weapon))->find("least")->place,
                     "weapons.{}: `least` is beyond its `reach`", name_of(weapon));
    }
    require("fronts", "reach", data.fronts.reach, 1_in, 12_in);
    require("mines", "dug", data.mines.dug, 0.001_in, 12_in);
    require("mines", "gap", data.mines.gap, 0.5_in, 12_in);
    require("walls", "spot", data.walls.spot, 1.5_in, 12_in);
    require("impact", "circle", data.impact.circle, 1_in, 10_in);
    problems.raise();
    return data;
}

const WeaponData& RuleData::of(Weapon weapon) const {
    constexpr std::array members{&Weapons::bow, &Weapons::ballista, &Weapons::catapult,
                                 &Weapons::cannon};
    return weapons.*members.at(index_of(weapon));
}

}  // namespace astragal::marnon
