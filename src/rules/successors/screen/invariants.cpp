#include "rules/successors/screen/battle.hpp"

namespace astragal::successors {
namespace {

/// Whatever is asked must be about the next step, and about units that are on the table.
bool is_in_order(const State& state) {
    const Agenda& agenda = state.agenda;
    const std::vector<UnitId>& intruders = state.clock.intruders;
    if (!agenda.halted && !agenda.charged) return agenda.steps.empty() || !intruders.empty();
    if (agenda.steps.empty()) return false;
    const Step& next = agenda.steps.back();
    if (!state.roster.units[next.unit].is_present()) return false;
    if (agenda.halted) return !agenda.charged && intruders == std::vector{next.unit};
    return intruders.empty() && next.kind == Step::Kind::impact && agenda.charged == next.other &&
           state.roster.units[next.other].is_steady();
}

}  // namespace

std::optional<std::string> misfit(const Setup& setup, const State& state) {
    if (auto why = misfit(setup, state.roster)) return why;
    const std::size_t count = setup.musters.size();
    if (state.stances.size() != count) return "the number of units is not the scenario's";
    const auto exists = [&](UnitId id) { return index_of(id) < count; };
    const auto is_of_units = [&](const Step& step) {
        return exists(step.unit) && exists(step.other);
    };
    if (!std::ranges::all_of(state.clock.intruders, exists) ||
        !std::ranges::all_of(state.agenda.steps, is_of_units) ||
        !exists(state.clock.last_ordered.value_or(UnitId{}))) {
        return "the turn's record names a unit that does not exist";
    }
    if (!is_in_order(state)) return "the move that is under way does not fit the position";
    return std::nullopt;
}

std::optional<std::string> fault_in(const Battle& battle) {
    if (auto fault = misfit(battle.setup(), battle.state())) return fault;
    for (const Side side : both_sides) {
        for (const UnitId id : battle.army(side)) {
            if (!battle.unit(id).is_present()) continue;
            const Base base = base_of(battle.fighter(id), battle.stance(id));
            if (auto fault = battle.misplaced(id, base)) return fault;
        }
    }
    for (const Contact& contact : battle.roster().contacts) {
        if (battle.are_friends(contact.attacker, contact.defender) &&
            battle.unit(contact.attacker).status != Status::berserk) {
            return fmt::format("{} is fighting a friend", battle.name(contact.attacker));
        }
    }
    return std::nullopt;
}

}  // namespace astragal::successors
