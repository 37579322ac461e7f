#include "rules/successors/actions/shoot.hpp"
#include "rules/successors/model/roster_picture.hpp"
#include "rules/successors/screen/charge.hpp"
#include "rules/successors/screen/manoeuvre.hpp"

namespace astragal::successors {
namespace {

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
