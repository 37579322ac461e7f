#pragma once

#include "dice/rounds/fight_solver.hpp"
#include "game/procedure.hpp"

// What a calculation needs if it is a fight of many rounds. It lists one Reading for each of its
// outcomes, and takes both its `values` and its `solver` from those.

namespace astragal {

template <class AnyForce, class Verdict>
Values values_from(const std::vector<rounds::Reading>& readings,
                   const rounds::Fought<AnyForce, Verdict>& fought) {
    Values values;
    for (const rounds::Reading& reading : readings) values.push_back(reading.from(fought));
    return values;
}

/// `make_rules` gives the fight's RoundRules for a Log. It must own the facts that they refer to.
template <std::invocable<Log&> MakeRules>
std::shared_ptr<const Solver> solver_for(MakeRules make_rules, int most_rounds,
                                         std::vector<rounds::Reading> readings) {
    const auto make_packed = [make_rules = std::move(make_rules)] {
        static Log unheard;  // Nothing is ever written to it.
        using Made = std::invoke_result_t<MakeRules, Log&>;
        return std::make_unique<rounds::PackedRulesOf<Made>>(make_rules(unheard));
    };
    return rounds::fight_solver(make_packed, most_rounds, std::move(readings));
}

}  // namespace astragal
