#include "rules/hail_caesar/scenario.hpp"

#include "field/deployment.hpp"
#include "rules/hail_caesar/fighter_arguments.hpp"
#include "rules/hail_caesar/movement.hpp"

namespace astragal::hail_caesar {

struct UnitEntry {
    std::optional<std::string> name;
    std::string troop;
    std::string division;
    Point at;
    std::optional<Bearing> facing;
    std::optional<Formation> formation;
    std::optional<Size> size;
    std::optional<DiceCount> clash, sustained, short_range, long_range;
    std::optional<Save> save;
    std::optional<Stamina> stamina;
    std::optional<EnumSet<Special>> rules;
    std::optional<Missile> missile;
    Place place;
};
BOOST_DESCRIBE_STRUCT(UnitEntry, (),
                      (name, troop, division, at, facing, formation, size, clash, sustained,
                       short_range, long_range, save, stamina, rules, missile))

struct DivisionEntry {
    std::string name;
    std::optional<std::string> commander;
    std::optional<Leadership> leadership;
    Place place;
};
BOOST_DESCRIBE_STRUCT(DivisionEntry, (), (name, commander, leadership))

struct SideEntry {
    std::string name;
    Bearing edge;
    std::optional<Doctrine> doctrine;
    std::vector<Point> zone;
    std::vector<DivisionEntry> divisions;
    std::vector<UnitEntry> units;
    Place place;
};
BOOST_DESCRIBE_STRUCT(SideEntry, (), (name, edge, doctrine, zone, divisions, units))

namespace {

Profile profile_of(const UnitEntry& entry, const RuleData& rules) {
    const Profile& type =
        rules.troops[choose_name("troop type", entry.troop, names_in(rules.troops))].second;
    Profile profile = resized(type, entry.size.value_or(type.size), rules);
    profile.clash = entry.clash.value_or(profile.clash);
    profile.sustained = entry.sustained.value_or(profile.sustained);
    profile.short_range = entry.short_range.value_or(profile.short_range);
    profile.long_range = entry.long_range.value_or(profile.long_range);
    profile.save = entry.save.value_or(profile.save);
    profile.stamina = entry.stamina.value_or(profile.stamina);
    profile.rules = entry.rules.value_or(profile.rules);
    profile.missile = entry.missile.value_or(profile.missile);
    return profile;
}

/// Refuses a bad entry.
void enlist(const UnitEntry& entry, const SideEntry& army, Side side, Setup& setup, State& state) {
    const Profile profile = profile_of(entry, *setup.rules);
    const std::string name = entry.name.value_or(profile.name);
    const Formation formation = entry.formation.value_or(profile.usual_formation());
    if (const auto objection = why_not_formation(profile, formation))
        throw InputError(objection->explain(name, ""));
    const auto listed =
        &choose_named("division", entry.division, army.divisions) - army.divisions.data();
    const DivisionId division = setup.commands[side][static_cast<std::size_t>(listed)];

    const auto id = static_cast<UnitId>(setup.musters.size());
    setup.musters.push_back({profile, side, division});
    setup.armies[side].push_back(id);
    setup.divisions[division].units.push_back(id);
    setup.names.add(side, name);
    state.roster.units.push_back({formation});
    state.stances.push_back({entry.at, entry.facing.value_or(setup.homeward[side].reversed())});

    const auto& [key, type] = type_of(profile, *setup.rules);
    Contender contender{setup.names.label(id),
                        differences(fighter_of(setup, id, {formation}), type, *setup.rules)};
    contender.arguments.push_back('=' + key);
    setup.contenders[side].push_back(std::move(contender));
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
        setup.divisions.push_back({entry.name,
                                   entry.commander.value_or(entry.name + " commander"),
                                   side,
                                   entry.leadership.value_or(setup.rules->command.leadership),
                                   {}});
    }
}

}  // namespace

Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules) {
    const auto file = from_tree<ScenarioFile<SideEntry>>(tree);
    Problems problems;
    const auto setup = std::make_shared<Setup>();
    lay_out(*setup, file, problems);
    setup->turn_limit = file.turns.value_or(rules->victory.turns);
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
    }
    // HC-47: each commander starts with the middle unit of his list.
    for (const DivisionMuster& division : setup->divisions) {
        state.roster.divisions.push_back(
            {division.units.empty() ? UnitId{} : division.units[division.units.size() / 2]});
    }
    Battle battle(setup, std::move(state));
    check_deployment(*setup, battle.field(), places, problems);
    problems.raise();
    return battle;
}

}  // namespace astragal::hail_caesar
