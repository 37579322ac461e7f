#include "rules/marnon/model/jobs.hpp"
#include "rules/marnon/screen/deployment.hpp"
#include "rules/marnon/screen/ground.hpp"
#include "rules/marnon/screen/objections.hpp"
#include "rules/marnon/setup/entries.hpp"
#include "rules/marnon/setup/setup.hpp"

namespace astragal::marnon {
namespace {

constexpr std::size_t most_works = 100;
constexpr std::size_t most_units = 100;

void read_calendar(Setup& setup, const SiegeFile& file, Problems& problems) {
    using namespace std::chrono;
    constexpr year any_common_year{1301};
    const CalendarEntry& calendar = file.calendar;
    const year_month_day first =
        any_common_year / calendar.month.value / (calendar.day ? calendar.day->value : 1);
    if (!first.ok())
        problems.add(calendar.place, "calendar: month {} has no such day", calendar.month.value);
    if (file.turns && calendar.days)
        problems.add(calendar.place, "give `turns` or `calendar.days`, not both");
    setup.first_day = first;
    setup.region = calendar.region.value_or(Region::lowland);
    setup.defaults.note("victory.days", file.turns || calendar.days);
    const int days = calendar.days.value_or(setup.rules->victory.days);
    setup.turn_limit = file.turns ? file.turns->value : days * setup.rules->day.turns();
}

/// Refuses at once if there is no castle, or no camp.
void read_sides(Setup& setup, const SiegeFile& file, Problems& problems) {
    if (file.sides.front().works.empty() == file.sides.back().works.empty())
        problems.add(file.place, "just one side, the garrison, must have `works`");
    setup.garrison = file.sides.front().works.empty() ? Side::second : Side::first;
    for (const Side side : both_sides) {
        const SideEntry& entry = file.sides[index_of(side)];
        const bool is_garrison = side == setup.garrison;
        if (entry.zone.empty()) {
            problems.add(entry.place, "{} needs a `zone`: {}", entry.name,
                         is_garrison ? "the ground within its walls" : "its camp");
        }
        if (entry.works.size() > most_works || entry.units.size() > most_units)
            problems.add(entry.place, "a side may have {} units and {} works", most_units,
                         most_works);
        if (entry.relief && !is_garrison)
            problems.add(entry.place, "only the garrison can have `relief` (MA-18)");
        if (is_garrison) setup.relief = entry.relief;
        setup.budgets[side] = entry.budget ? entry.budget->value : 0;
        setup.has_water[side] = entry.water.value_or(true);
    }
    problems.raise();
    if (setup.zones[setup.besiegers()]->contains(setup.zones[setup.garrison]->label_point())) {
        problems.add(
            file.sides[index_of(setup.besiegers())].place,
            "the besiegers' `zone` takes in the castle; to camp all round it, draw a horseshoe");
    }
    problems.raise();
}

void name_engines(Setup& setup) {
    for (std::size_t index = 0; index < most_engines; ++index) {
        setup.names.add_engine();
        const std::string& handle =
            setup.names.handle(static_cast<UnitId>(setup.first_engine() + index));
        auto& labels = setup.engine_labels.emplace_back();
        for (const Machine machine : every<Machine>)
            labels.at(index_of(machine)) = fmt::format("{} ({})", handle, words_for(machine));
    }
}

/// No unit is on the table yet.
State empty_state(const Setup& setup) {
    State state;
    state.open.calendar.acting = setup.besiegers();
    for (const Muster& muster : setup.musters)
        state.open.units.push_back({muster.figures_brought(), Fate::fled});
    for (const Fortification& work : setup.works) state.open.depths.emplace_back(work.spots.size());
    for (Secrets& secrets : state.secrets) {
        secrets.jobs.resize(setup.musters.size());
        secrets.ordered_in.resize(setup.musters.size());
    }
    return state;
}

void place_unit(const Setup& setup, State& state, UnitId id, const UnitEntry& entry) {
    const Siege siege(setup, state.open);
    Unit& unit = state.open.units[id];
    if (entry.at.has_value() == entry.on.has_value())
        refuse("{}: give either `at` or `on`", entry.name);
    if (entry.at) {
        unit.stance = {*entry.at,
                       entry.facing.value_or(setup.homeward[siege.side_of(id)].reversed())};
        siege.require(id, why_not_deploy(siege, id, unit.stance));
    } else {
        const UnitId work = setup.names.find(*entry.on, setup.garrison);
        unit.stance = {Point::at(setup.keep)};
        siege.require(id, why_not(siege, id, {Errand::man, work}));
        unit.stance = *place_on(siege, id, work, siege.work(work).base.centre, false);
        unit.on = work;
    }
    unit.fate = Fate::present;
    unit.is_hidden = hides_unbidden(siege, id);
}

}  // namespace

Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules) {
    const auto file = from_tree<SiegeFile>(tree);
    Problems problems;
    const auto setup = std::make_shared<Setup>();
    setup->rules = std::move(rules);
    setup->has_secrets = true;
    lay_out(*setup, file, problems, castle_grounds);
    read_calendar(*setup, file, problems);
    read_sides(*setup, file, problems);

    PerUnit<const UnitEntry*> entries;
    for (const Side side : both_sides) {
        for (const UnitEntry& entry : file.sides[index_of(side)].units) {
            setup->armies[side].push_back(static_cast<UnitId>(entries.size()));
            setup->musters.push_back({side, entry.figures});
            problems.attempt(entry.place, [&] { setup->musters.back() = entry.muster(side); });
            setup->special_rules.push_back({});
            problems.attempt({}, [&] {
                setup->special_rules.back() = setup->rules->specials.set_of(entry.rules);
            });
            setup->unenforced.push_back(entry.unenforced);
            setup->names.add(side, entry.name);
            entries.push_back(&entry);
        }
    }
    raise_castle(*setup, file.sides[index_of(setup->garrison)].works, problems);
    name_engines(*setup);

    State state = empty_state(*setup);
    for (const Side side : both_sides) {
        for (const UnitId id : setup->armies[side])
            problems.attempt(entries[id]->place,
                             [&] { place_unit(*setup, state, id, *entries[id]); });
    }
    problems.raise();
    return {setup, std::move(state)};
}

}  // namespace astragal::marnon
