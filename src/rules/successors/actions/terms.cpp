#include "rules/successors/actions/terms.hpp"

namespace astragal::successors {
namespace {

int count_with(int usual, const Modifiers& modifiers) {
    return std::clamp(usual + modifiers.total(), 0, std::max(usual, most_figures));
}

double chance_of(int needs) {
    return (Score::most - needs) / 6.0;
}

}  // namespace

Circumstances against(const Troop& enemy) {
    Circumstances now;
    now.set(When::against_infantry, enemy.is_infantry());
    now.set(When::against_phalanx, enemy.is(Card::phalanx));
    now.set(When::against_cavalry, enemy.is(Card::cavalry));
    now.set(When::against_light_troops, enemy.is_light());
    now.set(When::against_elephants, enemy.is(Card::elephant));
    now.set(When::against_chariots, enemy.is(Card::chariot));
    now.set(When::against_artillery, enemy.is(Card::engine));
    return now;
}

void Terms::add_attackers(const Troop& troop, Circumstances now, const RuleData& rules) {
    rules.specials.add_to(dice, On::dice, troop.rules, now);
    rules.specials.add_to(hit, On::hit, troop.rules, now);
    rules.specials.add_rerolls(rerolls, On::hit, troop.rules, now);
    rules.specials.add_to(kills, On::kills, troop.rules, now);
}

void Terms::add_victims(const Troop& troop, Circumstances now, const RuleData& rules) {
    rules.specials.add_to(dice, On::enemy_dice, troop.rules, now);
    rules.specials.add_to(hit, On::enemy_hit, troop.rules, now);
    rules.specials.add_rerolls(rerolls, On::enemy_hit, troop.rules, now);
    rules.specials.add_to(kills, On::enemy_kills, troop.rules, now);
}

int Terms::count(std::string_view who, int usual, Log& log) const {
    if (dice.empty()) return usual;
    const int count = count_with(usual, dice);
    log.note({}, "{} rolls {} in place of {}.", who, Count{count, "die", "dice"}, usual).with(dice);
    return count;
}

Scored Terms::roll_modified(std::string_view who, Throw usual, Harm harm, Dice& thrown,
                            Log& log) const {
    const Throw first{count(who, usual.count, log), score_with(usual.needs, hit)};
    if (!hit.empty())
        log.note({}, "{} needs {}+ in place of {}+.", who, first.needs, usual.needs).with(hit);
    const int scored = thrown.successes(first.count, first.needs, harm.rolled_by(who));

    const Throw again{std::min(rerolls.total(), first.count - scored), first.needs};
    if (again.count == 0) return {first, scored};
    log.note({}, "{} scores {} with {}, and rolls {} again ({}).", who, scored,
             Count{first.count, "die", "dice"}, Count{again.count, "miss", "misses"},
             ReasonsFor{rerolls})
        .with(thrown.last())
        .citing(rerolls);
    return {again, thrown.successes(again.count, again.needs, harm.rolled_again_by(who)), scored};
}

double Terms::worth(Throw usual) const {
    const double chance = chance_of(score_with(usual.needs, hit));
    const double first = count_with(usual.count, dice);
    const double again = std::min<double>(rerolls.total(), first * (1 - chance));
    return (first + again) * chance + kills.total() - usual.count * chance_of(usual.needs);
}

}  // namespace astragal::successors
