#include <ranges>

#include "field/deployment.hpp"
#include "rules/classical_hack/screen/race.hpp"
#include "rules/classical_hack/setup/contenders.hpp"
#include "rules/classical_hack/setup/entries.hpp"
#include "rules/classical_hack/setup/setup.hpp"

namespace astragal::classical_hack {

namespace {

constexpr std::size_t most_works = 200;
Inches usual_thickness(Work kind, const Thicknesses& data) {
    return std::array{data.wall,  data.tower, data.gate, data.boom,
                      data.ditch, data.ramp,  data.beach}
        .at(index_of(kind));
}

void note_own_values(const ListedUnit& entry, Defaults& defaults) {
    const auto note = [&](const char* key, const auto& value) {
        defaults.note(fmt::format("troops.{}.{}", canonical(entry.troop), key), value.has_value());
    };
    note("figures", entry.figures);
    note("order", entry.order);
    note("weapon", entry.weapon);
    note("traits", entry.traits);
    note("holds", entry.holds);
    note("rules", entry.rules);
}

/// Turns a scenario's entries into musters and a starting state.
class Mustering {
public:
    Mustering(Setup& setup, Problems& problems) : setup_(&setup), problems_(&problems) {}

    void add(const UnitEntry& entry, Side side) {
        const Muster muster = muster_for(entry, side, *setup_->rules);
        const std::string name = entry.name.value_or(muster.troop->name);
        note_own_values(entry, setup_->defaults);
        if (muster.is(Kind::fugitives)) {
            if (entry.at || entry.on)
                refuse("{}: fugitives start on their road, so leave out `at` and `on`", name);
            if (side != setup_->race.garrison)
                refuse("{}: only the side with the race has fugitives", name);
        } else if (entry.at.has_value() == entry.on.has_value()) {
            refuse("{}: give either `at` or `on`", name);
        } else if (!entry.on && (muster.is(Kind::commander) || muster.has(Trait::battery))) {
            refuse("{}: it must be `on` a {}", name,
                   muster.is(Kind::commander) ? "unit (CH-41)" : "tower (CH-28)");
        }
        const UnitId id = enlist(
            muster,
            {.figures = muster.figures_brought(),
             .ladders = entry.ladders.value_or(false),
             .fascines = entry.fascines ? entry.fascines->value : 0},
            {entry.at.value_or(Point{}), entry.facing.value_or(setup_->homeward[side].reversed())},
            entry.place);
        setup_->names.add(side, name);
        setup_->special_rules.push_back(muster.rules());
        setup_->unenforced.push_back(entry.unenforced);
        setup_->armies[side].push_back(id);
        auto arguments = match_up_arguments(muster, setup_->nations[side], *setup_->rules);
        if (!arguments.empty())
            setup_->contenders[side].push_back({setup_->names.label(id), std::move(arguments)});
        if (muster.is(Kind::fugitives)) setup_->race.fugitives.push_back(id);
        if (entry.on) riders_.emplace_back(id, &entry);
    }

    void add(const WorkEntry& entry, Side side) {
        const Footprint footprint =
            footprint_of(entry, usual_thickness(entry.kind, setup_->rules->works));
        if ((entry.compound || entry.fenders) && !is_masonry(entry.kind))
            refuse("{}: only a wall, tower or gate has fenders, or is part of the compound",
                   entry.name);
        if (entry.compound && side != setup_->race.garrison)
            refuse("{}: the compound belongs to the side with the race (CH-36)", entry.name);
        if (entry.built && (entry.kind != Work::ramp || *entry.built > footprint.depth))
            refuse("{}: `built` is for a ramp, and no more than its length", entry.name);
        setup_->works.push_back(enlist(
            {.work = entry.kind,
             .side = side,
             .width = footprint.width,
             .depth = footprint.depth,
             .is_objective = entry.compound.value_or(false)},
            {.fenders = entry.fenders.value_or(false), .progress = entry.built.value_or(0_in)},
            footprint.stance, entry.place));
        setup_->names.add_work(side, entry.name);
    }

    /// Once every piece has been added.
    void seat_riders() {
        for (const auto& rider : riders_) {
            const UnitId id = rider.first;
            const UnitEntry* entry = rider.second;
            problems_->attempt(entry->place, [&] {
                const UnitId carrier = setup_->names.find(*entry->on, setup_->musters[id].side);
                const Forces forces{*setup_, state_.clock, state_.roster};
                if (const auto objection = forces.why_no_place(id, carrier))
                    objection->raise(id, setup_->names);
                state_.roster.units[id].on = carrier;
                state_.stances[id] = {state_.stances[carrier].at,
                                      entry->facing.value_or(state_.stances[carrier].facing)};
            });
        }
    }

    /// The first that is listed leads.
    void line_up_fugitives() {
        Inches along;
        for (const UnitId id : setup_->race.fugitives | std::views::reverse) {
            along = along + setup_->musters[id].depth * 0.75;
            state_.roster.units[id].progress = along;
            state_.stances[id] = stance_on_route(*setup_, id, along);
            along = along + setup_->musters[id].depth * 0.75;
        }
    }

    [[nodiscard]] State& state() { return state_; }
    [[nodiscard]] const PerUnit<Place>& places() const { return places_; }

private:
    UnitId enlist(const Muster& muster, const Unit& unit, Stance stance, const Place& place) {
        const auto id = static_cast<UnitId>(setup_->musters.size());
        setup_->pieces.push_back(id);
        setup_->musters.push_back(muster);
        state_.roster.units.push_back(unit);
        state_.stances.push_back(stance);
        places_.push_back(place);
        return id;
    }

    Setup* setup_;
    Problems* problems_;
    State state_;
    PerUnit<Place> places_;
    std::vector<std::pair<UnitId, const UnitEntry*>> riders_;
};

/// Refuses at once if there is no race to run.
const RaceEntry& read_race(Setup& setup, const ScenarioFile<SideEntry>& file, Problems& problems) {
    if (file.sides.front().race.has_value() == file.sides.back().race.has_value()) {
        problems.add(file.place, "just one side, the city's, must have a `race`");
        problems.raise();
    }
    Race& race = setup.race;
    race.garrison = file.sides.front().race ? Side::first : Side::second;
    const RaceEntry& entry = *file.sides[index_of(race.garrison)].race;
    race.signal = entry.signal.value_or(Signal::breach_or_landing);
    race.city = make_outline(entry.city, file.table, entry.place, problems);
    problems.attempt(entry.place, [&] {
        const Road& road = choose_named("road", entry.road, setup.terrain.roads);
        race.road_width = road.width;
        race.route.points.push_back(road.legs.front().centre * 2 - road.legs.front().front());
        for (const Base& leg : road.legs) race.route.points.push_back(leg.front());
    });
    problems.raise();
    return entry;
}

void check_places(const Battle& battle, const PerUnit<Place>& places, Problems& problems) {
    for (const UnitId id : battle.setup().pieces) {
        const Base& base = battle.base(id);
        const auto& zone = battle.setup().zones[battle.side_of(id)];
        if (battle.muster(id).work) {
            if (!battle.terrain().is_on_table(base))
                problems.add(places[id], "{} is partly off the table", battle.name(id));
        } else if (battle.unit(id).on) {
            continue;
        } else if (const auto objection = battle.why_no_room(id, base)) {
            problems.add(places[id], "{}; it is {} wide and {} deep",
                         objection->explain(battle.name(id), battle.name(objection->other)),
                         battle.muster(id).width, battle.muster(id).depth);
        } else if (zone && !zone->contains(base)) {
            problems.add(places[id], "{} starts outside its side's zone", battle.name(id));
        }
    }
}

}  // namespace

Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules) {
    const auto file = from_tree<ScenarioFile<SideEntry>>(tree);
    Problems problems;
    const auto setup = std::make_shared<Setup>();
    lay_out(*setup, file, problems, siege_grounds);
    setup->turn_limit = setup->defaults.unless(file.turns, rules->victory.turns, "victory.turns");
    setup->rules = std::move(rules);
    const RaceEntry& race = read_race(*setup, file, problems);

    Mustering mustering(*setup, problems);
    for (const Side side : both_sides) {
        const SideEntry& army = file.sides[index_of(side)];
        problems.attempt({}, [&] { setup->nations[side] = setup->rules->army_called(army.army); });
        mustering.state().roster.fenders[side] = army.fenders ? army.fenders->value : 0;
        for (const UnitEntry& entry : army.units)
            problems.attempt(entry.place, [&] { mustering.add(entry, side); });
    }
    for (const Side side : both_sides) {
        const SideEntry& army = file.sides[index_of(side)];
        if (army.works.size() > most_works)
            problems.add(army.place, "{} has {} works; the limit is {}", army.name,
                         army.works.size(), most_works);
        for (const WorkEntry& entry : army.works)
            problems.attempt(entry.place, [&] { mustering.add(entry, side); });
    }
    if (setup->race.fugitives.empty())
        problems.add(race.place, "the race has no fugitives to run it");
    problems.raise();
    mustering.seat_riders();
    mustering.line_up_fugitives();
    problems.raise();

    Battle battle(setup, mustering.state());
    check_places(battle, mustering.places(), problems);
    for (const std::string& why : why_unwinnable(battle)) problems.add(race.place, "{}", why);
    problems.raise();
    return battle;
}

}  // namespace astragal::classical_hack
