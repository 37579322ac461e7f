#include "field/deployment.hpp"
#include "rules/hail_caesar/setup/entries.hpp"
#include "rules/hail_caesar/setup/setup.hpp"

namespace astragal::hail_caesar {

namespace {

void note_own_values(const ProfileEntry& entry, const std::string& troop, Defaults& defaults) {
    const auto note = [&](const char* key, const auto& value) {
        defaults.note(fmt::format("troops.{}.{}", troop, key), value.has_value());
    };
    note("clash", entry.clash);
    note("sustained", entry.sustained);
    note("short-range", entry.short_range);
    note("long-range", entry.long_range);
    note("save", entry.save);
    note("stamina", entry.stamina);
    note("rules", entry.rules);
    note("missile", entry.missile);
}

/// Refuses a bad entry.
void enlist(const UnitEntry& entry, const SideEntry& army, Side side, Setup& setup, State& state) {
    const Fighter unit = fighter_for(entry, *setup.rules);
    const auto listed =
        &choose_named("division", entry.division, army.divisions) - army.divisions.data();
    const DivisionId division = setup.commands[side][static_cast<std::size_t>(listed)];

    const auto id = static_cast<UnitId>(setup.musters.size());
    setup.musters.push_back({unit.profile, side, division, unit.is_shaken()});
    setup.armies[side].push_back(id);
    setup.divisions[division].units.push_back(id);
    setup.names.add(side, unit.name);
    setup.special_rules.push_back(unit.profile.rules);
    setup.unenforced.push_back(entry.unenforced);
    note_own_values(entry, setup.rules->troops[unit.profile.type].first, setup.defaults);
    state.roster.units.push_back({unit.formation, unit.casualties});
    state.stances.push_back({entry.at, entry.facing.value_or(setup.homeward[side].reversed())});

    setup.contenders[side].push_back({setup.names.label(id), arguments_for(unit, *setup.rules)});
}

void form_divisions(const SideEntry& army, Side side, Setup& setup, Problems& problems) {
    if (army.divisions.size() > most_units_a_side) {
        problems.add(army.place, "a side has at most {} divisions", most_units_a_side);
        problems.raise();
    }
    for (const DivisionEntry& entry : army.divisions) {
        const auto has_it = [&](const UnitEntry& unit) {
            return same_name(unit.division, entry.name);
        };
        if (&choose_named("division", entry.name, army.divisions) != &entry) {
            problems.add(entry.place, "the division {} is listed twice", entry.name);
        } else if (std::ranges::none_of(army.units, has_it)) {
            problems.add(entry.place, "the division {} has no units", entry.name);
        }
        setup.commands[side].push_back(static_cast<DivisionId>(setup.divisions.size()));
        setup.divisions.push_back(
            {entry.name,
             entry.commander.value_or(entry.name + " commander"),
             side,
             setup.defaults.unless(entry.leadership, setup.rules->command.leadership,
                                   "command.leadership"),
             {}});
    }
}

// HC-77: he starts with the middle unit of the army's list.
void appoint(const GeneralEntry& entry, Side side, Setup& setup, Roster& roster) {
    const std::vector<UnitId>& units = setup.armies[side];
    if (units.empty()) return;
    setup.generals[side] = GeneralMuster{
        entry.title(), setup.defaults.unless(entry.leadership, setup.rules->command.leadership,
                                             "command.leadership")};
    roster.generals[side] = General{{units[units.size() / 2]}};
}

}  // namespace

Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules) {
    const auto file = from_tree<ScenarioFile<SideEntry>>(tree);
    Problems problems;
    const auto setup = std::make_shared<Setup>();
    lay_out(*setup, file, problems);
    setup->turn_limit = setup->defaults.unless(file.turns, rules->victory.turns, "victory.turns");
    setup->rules = std::move(rules);

    State state;
    PerUnit<Place> places;
    for (const Side side : both_sides) {
        const SideEntry& army = file.sides[index_of(side)];
        setup->doctrines[side] = army.doctrine.value_or(Doctrine::attack);
        form_divisions(army, side, *setup, problems);
        for (const UnitEntry& entry : army.units) {
            problems.attempt(entry.place, [&] {
                enlist(entry, army, side, *setup, state);
                places.push_back(entry.place);
            });
        }
        if (army.general) appoint(*army.general, side, *setup, state.roster);
    }
    // HC-47: each commander starts with the middle unit of his list.
    for (const DivisionMuster& division : setup->divisions) {
        state.roster.divisions.push_back(
            {{division.units.empty() ? UnitId{} : division.units[division.units.size() / 2]}});
    }
    Battle battle(setup, std::move(state));
    check_deployment(*setup, battle.field(), places, problems);
    problems.raise();
    return battle;
}

}  // namespace astragal::hail_caesar
