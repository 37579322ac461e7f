#pragma once

#include "dice/average_dice.hpp"
#include "game/calculation.hpp"
#include "game/refusal.hpp"

// An action is a charge, a shot, a melee or a test: a struct of facts, written once. The screen
// measures the facts and calls `check` and `perform`. A real table asks for them, through a Duty.

namespace astragal {

/// An action has a `verb` and a `title`, the `unit` and `target` that it is about (both, the first
/// or neither), and its other facts. `resolve` makes its rolls, changes the roster, and returns
/// what must move. The rest are optional. `Forces` is the rule set's view of its setup and roster,
/// and `Scene` is the same with dice, a log and leave to change the roster.
///
///     bool applies(const Forces&) const;           False if it is of no use for these units.
///     Objection check_units(const Forces&) const;  What bars it, wherever they stand.
///     Objection check_turn(const Forces&) const;   Why this is not its time.
///     void describe(FactList&, const Forces&);     Lists its other facts.
///     Objection check_facts(const Forces&) const;  What bars it, given those.
///     auto for_odds() const;                       The action whose rolls are shown beforehand.
///     static constexpr auto also = "...";          Another verb for it.
///
/// An umpire may overrule `check_turn`, and neither of the other checks.
template <class Facts>
concept Action = std::copyable<Facts> && requires {
    { Facts::verb } -> std::convertible_to<const char*>;
    { Facts::title } -> std::convertible_to<const char*>;
};

template <Action Facts>
inline constexpr std::size_t unit_count = requires { &Facts::target; } ? 2
                                          : requires { &Facts::unit; } ? 1
                                                                       : 0;

template <Action Facts>
UnitId subject_of(const Facts& facts) {
    if constexpr (unit_count<Facts> > 0) return facts.unit;
    return {};
}

// Each optional member is looked for by name, so one of the wrong form does not compile.

template <Action Facts, class Forces>
Objection check_units(const Facts& facts, const Forces& forces) {
    if constexpr (requires { &Facts::check_units; }) return facts.check_units(forces);
    return std::nullopt;
}

template <Action Facts, class Forces>
Objection check_turn(const Facts& facts, const Forces& forces) {
    if constexpr (requires { &Facts::check_turn; }) return facts.check_turn(forces);
    return std::nullopt;
}

template <Action Facts, class Forces>
Objection check_facts(const Facts& facts, const Forces& forces) {
    if constexpr (requires { &Facts::check_facts; }) return facts.check_facts(forces);
    return std::nullopt;
}

/// Why it is not allowed, if it is not.
template <Action Facts, class Forces>
Objection check(const Facts& facts, const Forces& forces) {
    if (const Objection objection = check_units(facts, forces)) return objection;
    if (const Objection objection = check_turn(facts, forces)) return objection;
    return check_facts(facts, forces);
}

/// What an umpire would type for it.
template <Action Facts, class Forces>
std::string entry_for(Facts facts, const Forces& forces) {
    std::string entry = Facts::verb;
    if constexpr (unit_count<Facts> > 0) entry += ' ' + forces.names().handle(facts.unit);
    if constexpr (unit_count<Facts> > 1) entry += ' ' + forces.names().handle(facts.target);
    const auto describe = [&](FactList& list) { list_facts(facts, list, forces); };
    for (const std::string& word : words_for(gather<StatedFact>(describe))) entry += ' ' + word;
    return entry;
}

/// Resolves an action on screen. `log` is the scene's.
template <Action Facts, class Scene>
auto perform(const Facts& facts, Scene&& scene, Log& log) {
    Witness* const witness = log.witness();
    if (witness == nullptr) return facts.resolve(scene);
    witness->before_action(entry_for(facts, scene));
    if constexpr (std::is_void_v<decltype(facts.resolve(scene))>) {
        facts.resolve(scene);
        witness->after_action();
    } else {
        auto result = facts.resolve(scene);
        witness->after_action();
        return result;
    }
}

/// The rolls that `play` foresees when it is run with average dice. It should play on a copy.
template <class Play>
std::vector<Forecast> forecast_of(Play play) {
    std::vector<Forecast> forecasts;
    AverageDice dice;
    Log log(forecasts);
    play(dice, log);
    return forecasts;
}

}  // namespace astragal
