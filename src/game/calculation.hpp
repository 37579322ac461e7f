#pragma once

#include <memory>
#include <tuple>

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
///     void describe(FactList&, const Data&);    Lists its facts, if it has any.
///     void check(const Data&) const;            Refuses facts that make no sense together.
///     void note_idle(const Data&, Log&) const;  Points out facts that change nothing.
///     Values values(const Result&) const;       If the result is not one number, flag or enum.
///     std::shared_ptr<const Solver> solver(const Data&) const;    For a fight of many rounds.
template <class Facts, class Data>
concept Calculation =
    std::copyable<Facts> && requires(const Facts& facts, const Data& rules, Dice& dice, Log& log) {
        { facts.heading() } -> std::same_as<Heading>;
        { facts.outcomes(rules) } -> std::same_as<std::vector<Outcome>>;
        facts.resolve(rules, dice, log);
    };

/// For a calculation or an action.
template <class Facts, class Context>
void list_facts(Facts& facts, FactList& list, const Context& context) {
    if constexpr (requires { &Facts::describe; }) facts.describe(list, context);
}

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

/// The calculator's entry for a calculation. `blank` has whatever no argument sets. With `words`,
/// it may lack parameters that those do not name.
template <class Data, Calculation<Data> Facts>
Procedure procedure_for(Heading heading, const Facts& blank,
                        const std::shared_ptr<const Data>& rules, FactList::Words words) {
    struct Prepared {
        std::shared_ptr<const Data> rules;
        Arguments arguments;  ///< The facts refer to names that it holds.
        Facts facts;

        void note_idle([[maybe_unused]] Log& log) const {
            if constexpr (requires { &Facts::note_idle; }) facts.note_idle(*rules, log);
        }
    };
    const auto prepare = [blank, rules](const Arguments& given) {
        const auto prepared = std::make_shared<Prepared>(Prepared{rules, given, blank});
        Facts& facts = prepared->facts;
        FactList list(prepared->arguments);
        list_facts(facts, list, *rules);
        if constexpr (requires { &Facts::check; }) facts.check(*rules);
        const std::shared_ptr<const Prepared> it = prepared;
        const auto run = [it](Dice& dice, Log& log) {
            if (log.is_heard()) it->note_idle(log);
            return values_of(it->facts, it->facts.resolve(*it->rules, dice, log));
        };
        Situation situation{facts.outcomes(*rules), run, [it](Log& log) { it->note_idle(log); }};
        if constexpr (requires { &Facts::solver; }) situation.solver = facts.solver(*rules);
        return situation;
    };
    Facts unread = blank;
    std::vector<Parameter> parameters;
    FactList form(parameters, words);
    list_facts(unread, form, *rules);
    return {std::move(heading.name),
            std::move(heading.summary),
            std::move(heading.example),
            std::move(parameters),
            prepare,
            std::move(heading.notes),
            std::move(heading.choices)};
}

/// The entries for all the `blanks`, or for `only` the one of that name.
template <class Data, Calculation<Data>... Facts>
std::vector<Procedure> procedures_for(const std::tuple<Facts...>& blanks,
                                      const std::shared_ptr<const Data>& rules,
                                      std::optional<std::string_view> only,
                                      FactList::Words words = {}) {
    std::vector<Procedure> procedures;
    const auto add = [&](const auto& blank) {
        Heading heading = blank.heading();
        if (!only || same_name(*only, heading.name))
            procedures.push_back(procedure_for(std::move(heading), blank, rules, words));
    };
    std::apply([&](const Facts&... blank) { (add(blank), ...); }, blanks);
    return procedures;
}

/// What to type into the calculator for these facts.
template <class Data, Calculation<Data> Facts>
Call call_for(Facts facts, const Data& rules) {
    const auto stated = gather<StatedFact>([&](FactList& list) { list_facts(facts, list, rules); });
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

/// The same, for a roll whose odds are shown beforehand under `title`. Its facts must not depend on
/// dice that the action has rolled already.
template <class Data, Calculation<Data> Facts>
auto roll(std::string_view title, const Facts& facts, const Data& rules, Dice& dice, Log& log) {
    log.foresee([&] { return Forecast{std::string(title), call_for(facts, rules)}; });
    return roll(facts, rules, dice, log);
}

}  // namespace astragal
