#include "rules/successors/picture.hpp"

#include "rules/successors/charge.hpp"
#include "rules/successors/manoeuvre.hpp"
#include "rules/successors/shooting.hpp"

namespace astragal::successors {
namespace {

std::string figures_of(const Unit& unit, const Muster& muster) {
    std::string text = fmt::format("{}/{}", unit.figures, muster.figures);
    if (unit.wounds > 0) text += fmt::format(", {}", Count{unit.wounds, "wound"});
    return text;
}

std::string shape_of(const Fighter& unit, Formation formation) {
    if (unit.troop->is(Card::engine)) return formation == Formation::line ? "set up" : "limbered";
    return fmt::format("{} {}x{}", name_of(formation), unit.front_rank(), unit.ranks());
}

RosterEntry entry_of(const Setup& setup, const Roster& roster, UnitId id) {
    const Unit& unit = roster.units[id];
    const Muster& muster = setup.musters[id];
    const Troop& troop = *muster.troop;
    RosterEntry entry{.unit = id,
                      .side = muster.side,
                      .emblem = emblem_of(troop),
                      .division = "",
                      .profile = fmt::format("{}, {}; armour {}/{}", troop.name,
                                             shape_of(fighter_of(setup, id, unit), unit.formation),
                                             troop.armour.front.value, troop.armour.rear.value),
                      .strength = unit.is_present() ? unit.figures : 0,
                      .full_strength = muster.figures,
                      .losses = figures_of(unit, muster),
                      .is_present = unit.is_present(),
                      .fights = enemies_in(roster.contacts, id)};
    if (!unit.is_steady()) {
        entry.remarks.push_back(
            {name_of(unit.status), unit.is_present() ? Counter::fleeing : Counter::none});
    }
    if (unit.deeds.has(Deed::holding)) entry.remarks.push_back({"on hold", Counter::waiting});
    if (unit.kills_due > 0)
        entry.remarks.push_back({Harm::to(troop).count(unit.kills_due).text() + " to come off"});
    return entry;
}

std::vector<Range> ranges_of(const Battle& battle, UnitId id) {
    const Troop& troop = battle.troop(id);
    std::vector<Range> ranges{{"moves", move_of(battle, id)}};
    if (!troop.is(Card::engine)) ranges.push_back({"charges", charge_reach(battle, id)});
    if (troop.shoots()) {
        ranges.push_back(
            {"shoots", range_of(troop, false, battle.rules()), !troop.is_skirmisher()});
    }
    return ranges;
}

/// An arrow to the end of a move that waits for an answer.
std::optional<Mark> move_under_way(const Battle& battle) {
    const Agenda& agenda = battle.agenda();
    if (!agenda.halted && !agenda.charged) return std::nullopt;
    const Step& step = agenda.steps.back();
    const Vec from = battle.base(step.unit).front();
    const Vec to = (agenda.halted ? agenda.halted->to : step.to).at.vec();
    if (length(to - from) < least_move) return std::nullopt;
    const bool is_charge = agenda.charged || step.kind == Step::Kind::charge;
    return Mark{is_charge ? Mark::Kind::charge : Mark::Kind::order,
                battle.side_of(step.unit),
                {from, to},
                {},
                battle.name(step.unit) + (is_charge ? " is charging" : " is on the move")};
}

}  // namespace

Emblem emblem_of(const Troop& troop) {
    // In the order of Card.
    constexpr std::array emblems{Emblem::pikes,    Emblem::light_foot, Emblem::skirmishers,
                                 Emblem::warband,  Emblem::horse,      Emblem::elephants,
                                 Emblem::chariots, Emblem::engine};
    return troop.is_light_cavalry() ? Emblem::light_horse : emblems.at(index_of(troop.card));
}

Picture picture_of(const Setup& setup, const Roster& roster, std::span<const Stance> stances) {
    Picture picture{.measure = "figures", .phases = phases_of_a_turn<Phase>()};
    for (const Side side : both_sides) {
        Table& table = picture.rosters[side];
        table = {setup.sides[side], {"Unit", "Troops", "Figures", "Formation", "At", "State"}};
        for (const UnitId id : setup.armies[side]) {
            const RosterEntry& entry = picture.entries.emplace_back(entry_of(setup, roster, id));
            const Fighter unit = fighter_of(setup, roster, id);
            table.rows.push_back(
                {setup.names.label(id), setup.rules->key_of(*unit.troop), entry.losses,
                 entry.is_present ? shape_of(unit, roster.units[id].formation) : "",
                 entry.is_present && !stances.empty() ? stances[index_of(id)].text() : "",
                 entry.state(setup.names)});
        }
        const int lost = losses_of(setup, roster, side).percent();
        const int limit = setup.rules->victory.beaten_percent;
        picture.standing[side] = {fmt::format("{}% lost; beaten at {}%", lost, limit), lost, limit};
    }
    return picture;
}

Picture picture_of(const Battle& battle) {
    Picture picture = picture_of(battle.setup(), battle.roster(), battle.state().stances);
    for (const RosterEntry& entry : picture.entries) {
        if (!entry.is_present) continue;
        picture.pieces.push_back({battle.setup().names.handle(entry.unit), entry.side,
                                  battle.base(entry.unit), ranges_of(battle, entry.unit)});
    }
    if (auto mark = move_under_way(battle)) picture.marks.push_back(std::move(*mark));
    return picture;
}

}  // namespace astragal::successors
