#pragma once

#include <memory>

#include "game/fact_list.hpp"
#include "game/procedure.hpp"

// The dice of an action, on facts that need no game: troops by value, and what the ground says.
// An action fills those in from its roster, and the calculator parses them.

namespace astragal {

/// How the calculator lists a calculation.
struct Heading {
    std::string name;
    std::string summary;
    std::string example{};  ///< Arguments that run.
    std::string notes{};
    std::vector<Choice> choices{};
};

/// A calculation is a struct of facts with the members below. It may also have these:
///
///     void check(const Data&) const;            Refuses facts that make no sense together.
///     void note_idle(const Data&, Log&) const;  Points out facts that change nothing.
///     Values values(const Result&) const;       If the result is not one number, flag or enum.
template <class Facts, class Data>
concept Calculation =
    std::copyable<Facts> && requires(Facts facts, const Facts& settled, FactList& list,
                                     const Data& rules, Dice& dice, Log& log) {
        { settled.heading() } -> std::same_as<Heading>;
        facts.describe(list, rules);
        { settled.outcomes(rules) } -> std::same_as<std::vector<Outcome>>;
        settled.resolve(rules, dice, log);
    };

template <class Facts, class Result>
Values values_of(const Facts& facts, const Result& result) {
    if constexpr (requires { &Facts::values; }) {
        return facts.values(result);
    } else if constexpr (std::same_as<Result, Values>) {
        return result;
    } else {
        return {static_cast<int>(result)};
    }
}

/// The calculator's entry for a calculation. `blank` has whatever no argument sets.
template <class Data, Calculation<Data> Facts>
Procedure procedure_for(const Facts& blank, const std::shared_ptr<const Data>& rules) {
    const auto prepare = [blank, rules](const Arguments& given) {
        // The facts refer to names that the arguments hold.
        const auto arguments = std::make_shared<const Arguments>(given);
        Facts facts = blank;
        FactList list(*arguments);
        facts.describe(list, *rules);
        if constexpr (requires { &Facts::check; }) facts.check(*rules);
        const auto run = [facts, rules, arguments](Dice& dice, Log& log) {
            if constexpr (requires { &Facts::note_idle; }) {
                if (log.is_heard()) facts.note_idle(*rules, log);
            }
            return values_of(facts, facts.resolve(*rules, dice, log));
        };
        return Situation{facts.outcomes(*rules), run};
    };
    Heading heading = blank.heading();
    return {std::move(heading.name),
            std::move(heading.summary),
            std::move(heading.example),
            gather<Parameter>([&](FactList& list) { Facts(blank).describe(list, *rules); }),
            prepare,
            std::move(heading.notes),
            std::move(heading.choices)};
}

/// What to type into the calculator for these facts.
template <class Data, Calculation<Data> Facts>
Call call_for(Facts facts, const Data& rules) {
    const auto stated = gather<StatedFact>([&](FactList& list) { facts.describe(list, rules); });
    return {facts.heading().name, words_for(stated)};
}

/// Rolls it in a game. The log is told the call that works it out again.
template <class Data, Calculation<Data> Facts>
auto roll(const Facts& facts, const Data& rules, Dice& dice, Log& log) {
    const Log::Mark start = log.mark();
    const auto result = facts.resolve(rules, dice, log);
    if (log.has_notes_since(start))
        log.cite_since(start, values_of(facts, result)[0], [&] { return call_for(facts, rules); });
    return result;
}

}  // namespace astragal
