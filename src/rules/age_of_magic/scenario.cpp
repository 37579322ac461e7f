#include "rules/age_of_magic/scenario.hpp"

#include <fmt/format.h>

#include "base/tree_reader.hpp"
#include "rules/age_of_magic/layout.hpp"

namespace astragal::age_of_magic {

struct LeaderEntry : Leader {
    static constexpr bool has_defaults = true;
    std::optional<std::string> name;
};
BOOST_DESCRIBE_STRUCT(LeaderEntry, (), (name, tactics, specialism, talent, iq))

struct UnitEntry {
    std::string name;
    Post area{};
    Bounded<1, most_in_a_unit> men;
    Value melee;
    std::optional<Value> missile;
    Value defence;
    std::optional<Quality> quality;
    std::optional<Formation> order;
    std::optional<bool> mounted;
    std::optional<Weapon> weapon;
    std::optional<Morale> morale;
    std::optional<Tiredness> tiredness;
    std::optional<Position> position;
    LeaderEntry leader;
    Place place;
};
BOOST_DESCRIBE_STRUCT(UnitEntry, (),
                      (name, area, men, melee, missile, defence, quality, order, mounted, weapon,
                       morale, tiredness, position, leader))

struct SideEntry {
    std::string name;
    std::vector<UnitEntry> units;
    Place place;
};
BOOST_DESCRIBE_STRUCT(SideEntry, (), (name, units))

struct BattleFile {
    std::string title;
    std::optional<Prose> briefing;
    std::optional<Turns> turns;
    std::optional<Visibility> visibility;
    std::optional<Wind> wind;
    std::vector<SideEntry> sides;
    Place place;
};
BOOST_DESCRIBE_STRUCT(BattleFile, (), (title, briefing, turns, visibility, wind, sides))

namespace {

constexpr std::size_t most_units = 100;

void check_sides(const BattleFile& file) {
    Problems problems;
    if (file.sides.size() != 2) {
        problems.add(file.place, "a scenario has two [[sides]], not {}", file.sides.size());
    } else if (same_name(file.sides.front().name, file.sides.back().name)) {
        problems.add(file.sides.back().place, "the two sides need different names");
    }
    for (const SideEntry& side : file.sides) {
        if (side.units.empty() || side.units.size() > most_units)
            problems.add(side.place, "{} has {} units; a side has 1 to {}", side.name,
                         side.units.size(), most_units);
        for (const UnitEntry& unit : side.units) {
            if (unit.morale == Morale::routing)
                problems.add(unit.place, "{} cannot begin by routing (AM-20)", unit.name);
        }
    }
    problems.raise();
}

Unit unit_of(const UnitEntry& entry, Side side) {
    const Area area{side, entry.area};
    return {.men = entry.men,
            .size = entry.men,
            .melee = entry.melee,
            .missile = entry.missile.value_or(Value{}),
            .defence = entry.defence,
            .quality = entry.quality.value_or(Quality::green),
            .order = entry.order.value_or(Formation::close),
            .is_mounted = entry.mounted.value_or(false),
            .weapon = entry.weapon.value_or(Weapon::other),
            .leader = static_cast<const Leader&>(entry.leader),
            .morale = entry.morale.value_or(Morale::good),
            .tiredness = entry.tiredness.value_or(Tiredness::fresh),
            .area = area,
            .ground = entry.position.value_or(Position::normal),
            .conduct = {.from = area}};
}

}  // namespace

Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules, bool has_secrets) {
    const auto file = from_tree<BattleFile>(tree);
    check_sides(file);
    const auto setup = std::make_shared<Setup>();
    setup->title = file.title;
    setup->briefing = file.briefing.value_or(Prose{}).text;
    setup->turn_limit = file.turns.value_or(rules->victory.turns);
    setup->has_secrets = has_secrets;
    setup->is_measured = false;
    setup->has_game_master = true;
    setup->rules = std::move(rules);
    setup->sides = {{file.sides.front().name, file.sides.back().name}};
    setup->names = UnitNames(setup->sides);
    for (std::size_t index = 0; const Area area : all_areas)
        setup->area_names.at(index++) =
            fmt::format("the {} of {}", name_of(area.post), setup->sides[area.side]);
    setup->terrain = terrain_for(*setup);

    Open open{.visibility = file.visibility.value_or(Visibility::normal),
              .wind = file.wind.value_or(Wind::normal)};
    for (const Side side : both_sides) {
        for (const UnitEntry& entry : file.sides[index_of(side)].units) {
            setup->armies[side].push_back(static_cast<UnitId>(open.units.size()));
            setup->side_of.push_back(side);
            setup->leaders.push_back(entry.leader.name.value_or(""));
            setup->names.add(side, entry.name);
            open.units.push_back(unit_of(entry, side));
        }
    }
    return {setup, std::move(open)};
}

}  // namespace astragal::age_of_magic
