#include "rules/hail_caesar/actions/command_rolls.hpp"

namespace astragal::hail_caesar {
namespace {

Obedience roll_order(const Commander& commander, Inches distance, const CommandData& rules,
                     Dice& dice, Log& log) {
    const Inches beyond_first = std::max(distance - tolerance, 0_in);
    Modifiers modifiers;
    const int steps = beyond_first.ticks / rules.distance_step.ticks;
    modifiers.add_if(true, {"distance", steps * rules.each_step, hc(32)});
    const int needs = commander.leadership + modifiers.total();
    const int score = dice.total(2, {commander.name, "an order"});

    Obedience result{.is_blunder = score >= rules.blunder_on};
    if (const int under = needs - score; under >= 0 && !result.is_blunder) {
        result.moves = 1 + (under >= rules.under_for_two_moves ? 1 : 0) +
                       (under >= rules.under_for_three_moves ? 1 : 0);
    }
    constexpr std::array verdicts{"it fails", "one move", "two moves", "three moves"};
    log.note({result.is_blunder ? hc(33) : hc(32)}, "{} rolls {} against {}: {}.", commander.name,
             score, needs,
             result.is_blunder ? "a blunder" : verdicts.at(static_cast<std::size_t>(result.moves)))
        .with(dice.last())
        .with(modifiers);
    return result;
}

}  // namespace

Obedience OrderRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    Obedience result = roll_order(commander, distance, rules.command, dice, log);
    if (result.is_plain_failure() && commander.may_reroll) {
        log.note({hc(32)}, "The general has it rolled again.");
        result = roll_order(commander, distance, rules.command, dice, log);
        result.was_rerolled = true;
    }
    note_free_move(result, log);
    return result;
}

void OrderRoll::note_free_move(const Obedience& result, Log& log) const {
    if (moves_after(result) > result.moves) log.note({*free_move}, "{} has its free move.", unit);
}

Heading OrderRoll::heading() {
    return {"order", "A commander's order, and the moves that it gives.",
            "leadership=8 distance=15"};
}

void OrderRoll::describe(FactList& facts, const RuleData& rules) {
    bool has_free_move = free_move.has_value();
    facts
        .number("leadership", commander.leadership, "the commander's",
                {0, Leadership::most + Bonus::most}, rules.command.leadership.value)
        .length("distance", distance, "from him to the furthest unit ordered", 0_in)
        .flag("reroll", commander.may_reroll, "the general's re-roll is still to be had")
        .flag("free-move", has_free_move,
              "the unit is drilled, or has a free move for another reason")
        .number("needs", needs, "the moves that it takes to arrive", {1, most_moves});
    if (has_free_move && !free_move) free_move = hc(29);
}

std::vector<Outcome> OrderRoll::outcomes(const RuleData& /*rules*/) const {
    std::vector<Outcome> all{{"moves"}, {"failed", ValueKind::flag}, {"blunder", ValueKind::flag}};
    if (needs) all.push_back({"enough-moves", ValueKind::flag});
    return all;
}

Values OrderRoll::values(const Obedience& result) const {
    Values all{moves_after(result), result.moves == 0 ? 1 : 0, result.is_blunder ? 1 : 0};
    if (needs) all.push_back(moves_after(result) >= *needs ? 1 : 0);
    return all;
}

Mishap BlunderRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    constexpr std::array ways{"to the rear, in haste", "back",    "to the left",
                              "to the right",          "forward", "forward, charging if they can"};
    const int face = dice.total(1, {commander, "the blunder"});
    const Blunder blunder = rules.command.blunders.at(static_cast<std::size_t>(face - 1));
    log.note({hc(33)}, "The blunder sends the troops {}.", ways.at(index_of(blunder)))
        .with(dice.last());
    if (blunder != Blunder::charge) {
        return {blunder, blunder == Blunder::flee ? rules.command.flee_moves.value : 1};
    }
    const int moves = (dice.total(1, {commander, "the moves forward, halved"}) + 1) / 2;
    log.note({hc(33)}, "They go {}.", Count{moves, "move"}).with(dice.last());
    return {blunder, moves};
}

}  // namespace astragal::hail_caesar
