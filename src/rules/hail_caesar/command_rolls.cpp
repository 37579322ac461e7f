#include "rules/hail_caesar/command_rolls.hpp"

namespace astragal::hail_caesar {
namespace {

Obedience roll_order(const Authority& commander, const CommandData& rules, Dice& dice, Log& log) {
    const Inches beyond_first = std::max(commander.distance - tolerance, 0_in);
    Modifiers modifiers;
    const int steps = beyond_first.ticks / rules.distance_step.ticks;
    modifiers.add_if(true, {"distance", steps * rules.each_step, hc(32)});
    const int needs = commander.leadership + modifiers.total();
    const int score = dice.total(2, {commander.name, "an order"});

    Obedience result{.is_blunder = score == 12};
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

Obedience give_order(const Authority& commander, const RuleData& rules, Dice& dice, Log& log) {
    const Obedience first = roll_order(commander, rules.command, dice, log);
    if (first.moves > 0 || first.is_blunder || !commander.may_reroll) return first;
    log.note({hc(32)}, "The general has it rolled again.");
    Obedience second = roll_order(commander, rules.command, dice, log);
    second.was_rerolled = true;
    return second;
}

std::optional<RuleId> free_move(const Profile& unit, Formation formation, bool is_charge) {
    if (unit.has(Special::drilled)) return hc(29);
    if (formation == Formation::column || formation == Formation::testudo) return hc(39);
    if (formation == Formation::wedge) return hc(40);
    if (is_charge && unit.has(Special::eager)) return hc(41);
    return std::nullopt;
}

Mishap roll_blunder(std::string_view name, const RuleData& rules, Dice& dice, Log& log) {
    constexpr std::array ways{"to the rear, in haste", "back",    "to the left",
                              "to the right",          "forward", "forward, charging if they can"};
    const int face = dice.total(1, {name, "the blunder"});
    const Blunder blunder = rules.command.blunders.at(static_cast<std::size_t>(face - 1));
    log.note({hc(33)}, "The blunder sends the troops {}.", ways.at(index_of(blunder)))
        .with(dice.last());
    if (blunder != Blunder::charge) {
        return {blunder, blunder == Blunder::flee ? rules.command.flee_moves.value : 1};
    }
    const int moves = (dice.total(1, {name, "the moves forward, halved"}) + 1) / 2;
    log.note({hc(33)}, "They go {}.", Count{moves, "move"}).with(dice.last());
    return {blunder, moves};
}

bool is_disordered_by_passing(std::string_view name, const RuleData& rules, Dice& dice, Log& log) {
    const int needs = rules.command.passing_disorders + 1;
    const bool is_disordered = dice.successes(1, needs, {name, "keeps its order"}) == 0;
    log.note({hc(29)}, "{} passes through friends{}.", name,
             is_disordered ? ", and is disordered" : " in good order")
        .with(dice.last());
    return is_disordered;
}

bool recovers_order(std::string_view name, const RuleData& rules, Dice& dice, Log& log) {
    const bool recovers =
        dice.successes(1, rules.command.elite_recovers_on, {name, "recovers"}) > 0;
    log.note({hc(41)}, "{} is elite, {}.", name,
             recovers ? "and recovers its order" : "but stays disordered")
        .with(dice.last());
    return recovers;
}

}  // namespace astragal::hail_caesar
