#include "rules/hail_caesar/authority.hpp"

#include <fmt/ranges.h>

#include "rules/hail_caesar/procedures.hpp"

namespace astragal::hail_caesar {
namespace {

std::optional<RuleId> free_move_on(Errand errand, const Setup& setup, const Roster& roster,
                                   UnitId id) {
    if (errand == Errand::personal) return std::nullopt;
    return free_move(setup.musters[id].profile, roster.units[id].formation,
                     errand == Errand::charge);
}

}  // namespace

Objection why_not_ready(const Setup& setup, const Roster& roster, UnitId id) {
    if (roster.units[id].deeds.has(Deed::ordered))
        return Refusal{"{unit} has already acted this turn", hc(46)};
    return why_not_free(setup, roster, id);
}

Objection why_no_order(const Setup& setup, const Roster& roster, UnitId id) {
    if (auto objection = why_not_ready(setup, roster, id)) return objection;
    const Division& division = roster.divisions[setup.musters[id].division];
    if (division.is_silent)
        return Refusal{"the commander of {unit} gives no more orders this turn", hc(32)};
    if (division.attacks > 0) return Refusal{"the commander of {unit} is in a fight", hc(47)};
    return std::nullopt;
}

Objection why_no_rally(const Setup& setup, const Roster& roster, UnitId id) {
    if (auto objection = why_no_order(setup, roster, id)) return objection;
    if (roster.units[id].casualties > 1) return std::nullopt;
    return Refusal{"{unit} has no casualty but its last to rally off", hc(34)};
}

void rally(const Setup& setup, Roster& roster, UnitId id, Log& log) {
    const int left = --roster.units[id].casualties;
    roster.units[id].deeds.remove(Deed::moved_shaken);
    log.note({hc(34)}, "{} rallies, and has {}.", setup.names.label(id),
             Count{left, "casualty", "casualties"});
}

Authority authority_of(const Setup& setup, const Clock& clock, const Roster& roster,
                       DivisionId division, Inches distance) {
    const DivisionMuster& muster = setup.divisions[division];
    const bool has_general = !roster.divisions[setup.commands[muster.side].front()].has_deputy;
    const bool is_deputy = roster.divisions[division].has_deputy;
    return {is_deputy ? std::string_view("The deputy") : muster.commander,
            muster.leadership + (is_deputy ? setup.rules->command.deputy.value : 0), distance,
            has_general && !clock.reroll_used};
}

Compliance roll_for(const Setup& setup, Clock& clock, Roster& roster, const Authority& commander,
                    std::span<const UnitId> units, Errand errand, Dice& dice, Log& log) {
    const Log::Mark start = log.mark();
    const Obedience result = give_order(commander, *setup.rules, dice, log);
    log.cite_since(start, result.moves, [&] { return order_call(commander); });

    Division& division = roster.divisions[setup.musters[units.front()].division];
    if (result.was_rerolled) clock.reroll_used = true;
    if (result.moves == 0 || errand == Errand::personal) division.is_silent = true;
    if (result.moves > 0 && errand == Errand::personal) division.commander_with = units.front();
    for (const UnitId id : units) roster.units[id].deeds.add(Deed::ordered);
    if (result.is_blunder) return {roll_blunder(commander.name, *setup.rules, dice, log), {}};

    Compliance compliance;
    for (const UnitId id : units) {
        if (result.moves > 0) {
            compliance.obedient.emplace_back(id, result.moves);
        } else if (const auto rule = free_move_on(errand, setup, roster, id)) {
            log.note({*rule}, "{} has its free move.", setup.names.label(id));
            compliance.obedient.emplace_back(id, 1);
        }
    }
    return compliance;
}

std::vector<Forecast> odds_of_order(const Setup& setup, const Roster& roster,
                                    const Authority& commander, std::span<const Need> needs,
                                    Errand errand) {
    if (errand == Errand::personal)
        return {{"The order, which has only to pass", order_call(commander), "failed"}};
    std::map<std::pair<int, bool>, std::vector<std::string_view>> sets;
    for (const auto& [id, moves] : needs) {
        const bool is_free = free_move_on(errand, setup, roster, id).has_value();
        sets[{moves, is_free}].emplace_back(setup.names.handle(id));
    }
    std::vector<Forecast> rolls;
    for (const auto& [terms, handles] : sets) {
        const auto [moves, is_free] = terms;
        Forecast roll{"The order", order_call(commander)};
        if (moves > 0) {
            roll.title += fmt::format(": {} {} {} to arrive", fmt::join(handles, ", "),
                                      handles.size() > 1 ? "need" : "needs", Count{moves, "move"});
            roll.call.arguments.push_back(fmt::format("needs={}", moves));
            if (errand == Errand::charge) roll.outcome = "enough-moves";
        } else if (sets.size() > 1) {
            roll.title += fmt::format(" to {}", fmt::join(handles, ", "));
        }
        if (is_free) roll.call.arguments.emplace_back("free-move=true");
        if (is_free && moves <= 1) roll.title += ", with a free move if it fails";
        rolls.push_back(std::move(roll));
    }
    return rolls;
}

}  // namespace astragal::hail_caesar
