#include "rules/hail_caesar/actions/command_rolls.hpp"

namespace astragal::hail_caesar {
namespace {

bool can_sway_orders(const SpecialSet& held, const Specials& specials) {
    bool can = held.has(Special::marauders);
    held.for_each([&](SpecialId id) {
        const std::vector<SpecialEffect>& effects = specials.all()[index_of(id)].effects;
        can = can || std::ranges::count(effects, index_of(On::order), &SpecialEffect::roll) > 0;
    });
    return can;
}

int steps_in(Inches distance, const CommandData& rules) {
    return std::max(distance - tolerance, 0_in).ticks / rules.distance_step.ticks;
}

Obedience roll_once(const Commander& commander, const Modifiers& modifiers, bool may_blunder,
                    const CommandData& rules, Dice& dice, Log& log) {
    const int needs = commander.leadership + modifiers.total();
    const int score = dice.total(2, {commander.name, may_blunder ? "an order" : "an evasion"});

    Obedience result{.is_blunder = may_blunder && score >= rules.blunder_on};
    if (const int under = needs - score; under >= 0 && !result.is_blunder) {
        result.is_bare = under == 0;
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

void describe_condition(FactList& facts, Circumstances& now, When when, const char* help) {
    bool holds = now.has(when);
    facts.flag(name_of(when), holds, help);
    now.set(when, holds);
}

}  // namespace

LeadershipTest LeadershipTest::of(const Forces& forces, UnitId id, Rank rank, Inches distance,
                                  Gait gait) {
    const SpecialSet& held = forces.profile(id).rules;
    if (!can_sway_orders(held, forces.rules().specials))
        return {forces.commander_of(id, rank), distance};
    return {forces.commander_of(id, rank), distance, held, forces.on_the_move(id, gait)};
}

void LeadershipTest::describe(FactList& facts, const RuleData& rules) {
    facts
        .number("leadership", commander.leadership, "the commander's",
                {0, Leadership::most + Bonus::most}, rules.command.leadership.value)
        .length("distance", distance, "from him to the furthest unit ordered", 0_in)
        .special_rules(held, rules.specials);
    describe_condition(facts, now, When::shaken, "the unit is shaken, should a special rule ask");
    describe_condition(facts, now, When::open_order, "it is in open order, should one ask");
    umpire.describe(facts, "to the leadership");
}

Modifiers LeadershipTest::modifiers(const RuleData& rules) const {
    Modifiers all;
    all.add_if(!held.has(Special::marauders),
               {"distance", steps_in(distance, rules.command) * rules.command.each_step, hc(32)});
    rules.specials.add_to(all, On::order, held, now);
    umpire.add_to(all, hc(54));
    return all;
}

Modifiers LeadershipTest::rerolls(const RuleData& rules) const {
    Modifiers all;
    rules.specials.add_rerolls(all, On::order, held, now);
    return all;
}

Obedience LeadershipTest::resolve(bool may_blunder, const RuleData& rules, Dice& dice,
                                  Log& log) const {
    if (held.has(Special::marauders) && steps_in(distance, rules.command) > 0)
        log.note({hc(67)}, "Marauders take no penalty for distance.");
    const Modifiers all = modifiers(rules);
    Obedience result = roll_once(commander, all, may_blunder, rules.command, dice, log);
    if (!result.is_plain_failure()) return result;

    const Modifiers own = rerolls(rules);
    if (own.total() > 0) {
        log.note({}, "It is rolled again ({}).", ReasonsFor{own}).citing(own);
    } else if (commander.may_reroll) {
        log.note({hc(32)}, "The general has it rolled again.");
    } else {
        return result;
    }
    result = roll_once(commander, all, may_blunder, rules.command, dice, log);
    result.was_rerolled = own.total() <= 0;
    return result;
}

std::optional<RuleId> free_move_by(const SpecialSet& held, Gait gait) {
    if (held.has(Special::drilled)) return hc(29);
    if (gait == Gait::charging && held.has(Special::eager)) return hc(41);
    if (gait == Gait::charging && held.has(Special::frenzied_charge)) return hc(71);
    return std::nullopt;
}

Obedience OrderRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Obedience result = test.resolve(true, rules, dice, log);
    note_own_moves(result, log);
    return result;
}

int OrderRoll::moves_after(const Obedience& result) const {
    if (obeys(result)) return frenzied_moves.value_or(result.moves);
    return free_move && !result.is_blunder ? 1 : 0;
}

void OrderRoll::note_own_moves(const Obedience& result, Log& log) const {
    const int moves = moves_after(result);
    if (obeys(result)) {
        if (moves != result.moves)
            log.note({hc(71)}, "{} is frenzied, and has {}.", unit, Count{moves, "move"});
        return;
    }
    if (result.is_bare) log.note({hc(66)}, "{} is militia, and gets no move from that.", unit);
    if (moves > 0) log.note({*free_move}, "{} has its free move.", unit);
}

Heading OrderRoll::heading() {
    return {"order", "A commander's order, and the moves that it gives.",
            "leadership=8 distance=15",
            "The unit's rules tick free-move, militia and frenzied for it."};
}

void OrderRoll::describe(FactList& facts, const RuleData& rules) {
    test.describe(facts, rules);
    describe_condition(facts, test.now, When::charging, "the order is to charge");
    const Gait gait = test.now.has(When::charging) ? Gait::charging : Gait::ordinary;
    bool is_frenzied = frenzied_moves.has_value();
    facts.flag("reroll", test.commander.may_reroll, "the general's re-roll is still to be had")
        .flag("militia", is_militia, "a roll that equals the leadership gives it no move",
              test.held.has(Special::militia))
        .flag("frenzied", is_frenzied, "it makes a frenzied charge",
              gait == Gait::charging && test.held.has(Special::frenzied_charge));
    if (is_frenzied) frenzied_moves = rules.command.frenzied_moves.value;

    const std::optional<RuleId> usual = is_frenzied ? hc(71) : free_move_by(test.held, gait);
    bool has_free_move = free_move.has_value();
    facts
        .flag("free-move", has_free_move,
              "the unit is drilled, or has a free move for another reason", usual.has_value())
        .number("needs", needs, "the moves that it takes to arrive", {1, most_moves});
    if (has_free_move && !free_move) free_move = usual.value_or(hc(29));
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

Heading EvasionRoll::heading() {
    return {"evade", "The moves that an evader makes.", "leadership=8 needs=2"};
}

void EvasionRoll::describe(FactList& facts, const RuleData& rules) {
    test.describe(facts, rules);
    facts.number("needs", needs, "the moves that take it out of reach", {1, most_moves});
}

std::vector<Outcome> EvasionRoll::outcomes(const RuleData& /*rules*/) const {
    std::vector<Outcome> all{{"moves"}};
    if (needs) all.push_back({"escapes", ValueKind::flag});
    return all;
}

int EvasionRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const int moves = std::max(test.resolve(false, rules, dice, log).moves, 1);
    log.note({hc(36)}, "{} has {} to evade with.", unit, Count{moves, "move"});
    return moves;
}

Values EvasionRoll::values(int moves) const {
    Values all{moves};
    if (needs) all.push_back(moves >= *needs ? 1 : 0);
    return all;
}

Mishap BlunderRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    constexpr std::array ways{"to the rear, in haste", "back",    "to the left",
                              "to the right",          "forward", "forward, charging if they can"};
    Modifiers modifiers;
    umpire.add_to(modifiers, hc(54));
    const int face =
        std::clamp(dice.total(1, {commander, "the blunder"}) + modifiers.total(), 1, 6);
    const Blunder blunder = rules.command.blunders.at(static_cast<std::size_t>(face - 1));
    log.note({hc(33)}, "The blunder sends the troops {}.", ways.at(index_of(blunder)))
        .with(dice.last())
        .with(modifiers);
    if (blunder != Blunder::charge) {
        return {blunder, blunder == Blunder::flee ? rules.command.flee_moves.value : 1};
    }
    const int moves = (dice.total(1, {commander, "the moves forward, halved"}) + 1) / 2;
    log.note({hc(33)}, "They go {}.", Count{moves, "move"}).with(dice.last());
    return {blunder, moves};
}

}  // namespace astragal::hail_caesar
