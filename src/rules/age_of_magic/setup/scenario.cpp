#include <fmt/format.h>

#include "base/tree_reader.hpp"
#include "rules/age_of_magic/screen/layout.hpp"
#include "rules/age_of_magic/setup/entries.hpp"
#include "rules/age_of_magic/setup/setup.hpp"

namespace astragal::age_of_magic {

namespace {

constexpr std::size_t most_units = 100;

void check_sides(const BattleFile& file, const RuleData& rules) {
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
            problems.attempt(unit.place, [&] { unit_of(unit, {}); });
            problems.attempt({}, [&] { return rules.specials.set_of(unit.rules); });
        }
    }
    problems.raise();
}

}  // namespace

Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules, bool has_secrets) {
    const auto file = from_tree<BattleFile>(tree);
    check_sides(file, *rules);
    const auto setup = std::make_shared<Setup>();
    setup->title = file.title;
    setup->briefing = file.briefing.value_or(Prose{}).text;
    setup->turn_limit = setup->defaults.unless(file.turns, rules->victory.turns, "victory.turns");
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
            setup->leaders.push_back(entry.leader ? entry.leader->name.value_or("") : "");
            setup->special_rules.push_back(setup->rules->specials.set_of(entry.rules));
            setup->has_special_rules |= !entry.rules.empty();
            setup->unenforced.push_back(entry.unenforced);
            setup->names.add(side, entry.name);
            const Unit& unit = open.units.emplace_back(unit_of(entry, {side, entry.area}));
            setup->hurt_to.push_back(unit.men < unit.size ? std::optional(unit.men) : std::nullopt);
        }
    }
    return {setup, std::move(open)};
}

}  // namespace astragal::age_of_magic
