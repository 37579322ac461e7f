#include "rules/hail_caesar/screen/battle.hpp"

namespace astragal::hail_caesar {

std::optional<std::string> misfit(const Setup& setup, const State& state) {
    if (auto why = misfit(setup, state.roster)) return why;
    if (state.stances.size() != setup.musters.size())
        return "the number of units is not the scenario's";
    const auto is_unit = [&](UnitId id) { return index_of(id) < setup.musters.size(); };
    for (const Question& question : state.clock.questions) {
        if (!is_unit(question.unit) || !is_unit(question.other) ||
            !std::ranges::all_of(question.supports, is_unit) ||
            (question.contact && !is_between_enemies(setup, state.roster, *question.contact))) {
            return "a question names a unit that does not exist";
        }
    }
    return std::nullopt;
}

std::optional<std::string> fault_in(const Battle& battle) {
    if (auto fault = misfit(battle.setup(), battle.state())) return fault;
    for (const Side side : both_sides) {
        for (const UnitId id : battle.army(side)) {
            if (!battle.is_present(id)) continue;
            const Base base = base_of(battle.profile(id), battle.unit(id).formation,
                                      battle.stance(id), battle.rules());
            if (auto fault = battle.misplaced(id, base)) return fault;
        }
    }
    return std::nullopt;
}

}  // namespace astragal::hail_caesar
