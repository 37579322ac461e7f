#include "rules/hail_caesar/actions/attacks.hpp"

#include <bit>

#include "dice/stage.hpp"

namespace astragal::hail_caesar {
namespace {

Round round_of(const Engagement& engagement, const Fight& fight, std::size_t group) {
    return fight.verdict.is_first_round ? engagement.groups[group].round : Round::later;
}

// HC-27, HC-28
bool has_closed_ranks(const Engagement& engagement, const Fight& fight, std::size_t group) {
    return engagement.groups[group].closed_ranks &&
           engagement.groups[group].leader().profile.is_heavy_infantry() &&
           round_of(engagement, fight, group) != Round::charging &&
           !is_flanked(engagement, fight.forces[attacking], group);
}

// HC-53
Circumstances in_blows(const Engagement& engagement, const Fight& fight, Member own, Member enemy,
                       Circumstances asked) {
    if (asked.empty()) return {};
    const auto state_of = [&](Member member) {
        return conditions_of(engagement, fight, member.group)[member.unit];
    };
    const bool is_later = round_of(engagement, fight, own.group) == Round::later;
    const Moment moment{fight.verdict.is_first_round,
                        is_later ? fight.verdict.winner : Winner::none,
                        is_flanked(engagement, fight.forces[attacking], own.group)};
    Circumstances now = circumstances_of(engagement, own, state_of(own), enemy, moment);
    now.set(When::against_shaken,
            engagement.groups[enemy.group].units[enemy.unit].profile.is_shaken_by(
                state_of(enemy).casualties));
    return now & asked;
}

// HC-74
std::uint8_t sides_beset(const Engagement& engagement, const Fight& fight, std::size_t group) {
    if (!engagement.groups[group].leader().is_square()) return 0;
    if (group != engagement.defender()) return 1;
    const auto gone = static_cast<std::size_t>(std::popcount(fight.forces[attacking].gone));
    return static_cast<std::uint8_t>(engagement.defender() - gone);
}

Posture posture_of(const Engagement& engagement, const AskedInFight& asked, const Fight& fight,
                   std::size_t group) {
    const std::size_t target = group == engagement.defender()
                                   ? fight.forces[attacking].first_present()
                                   : engagement.defender();
    const Round round = round_of(engagement, fight, group);
    Posture posture{
        .group = static_cast<std::uint8_t>(group),
        .target = static_cast<std::uint8_t>(target),
        .round = round,
        .is_winning = round == Round::later && fight.verdict.winner == engagement.side_of(group),
        .is_flanked = is_flanked(engagement, fight.forces[attacking], group),
        .has_commander = !conditions_of(engagement, fight, group)[0].commander_fell,
        .has_closed_ranks = has_closed_ranks(engagement, fight, group),
        .has_target_closed_ranks = has_closed_ranks(engagement, fight, target),
        .nerve = conditions_of(engagement, fight, group)[0].nerve,
        .sides_beset = sides_beset(engagement, fight, group)};
    for (std::size_t at = 0; const Fighter& unit : engagement.groups[group].units) {
        const Condition state = conditions_of(engagement, fight, group)[at];
        posture.is_hampered[at] = unit.profile.is_shaken_by(state.casualties) || state.disordered;
        posture.of_striker[at] =
            in_blows(engagement, fight, {group, at}, {target, 0}, asked[group][at].striking);
        posture.of_target[at] =
            in_blows(engagement, fight, {target, 0}, {group, at}, asked[target][0].struck);
        ++at;
    }
    return posture;
}

Exchange exchange_of(const Engagement& engagement, const Posture& posture, std::size_t unit) {
    return {engagement.groups[posture.group].units[unit], posture.of_striker[unit],
            engagement.groups[posture.target].leader(), posture.of_target[unit], *engagement.rules};
}

bool has_spears(const Profile& unit) {
    return unit.has(Special::long_spear) || unit.has(Special::pike);
}

// HC-4, HC-42, HC-73, HC-75. However many things check a charge, it loses its bonus only once.
void add_for_charge(Modifiers& total, const Engagement& engagement, const Posture& posture) {
    const int bonus = engagement.rules->melee.charging;
    if (bonus == 0) return;
    total.push_back({"charging", bonus, hc(4)});
    if (charges_spears(engagement, posture.group, posture.target) &&
        !has_spears(engagement.groups[posture.group].leader().profile)) {
        total.push_back({"met by long spears or pikes", -bonus, hc(42)});
    } else if (charges_elephant(engagement, posture.group, posture.target)) {
        total.push_back({"horses shy at the elephant", -bonus, hc(73)});
    } else if (is_countercharged(engagement, posture.group, posture.target)) {
        total.push_back({"met by a countercharge", -bonus, hc(75)});
    }
}

// HC-4, HC-28, HC-54: what a fighting unit has and its supports have not.
void add_for_leader(Modifiers& total, const Engagement& engagement, const Posture& posture) {
    const MeleeData& rules = engagement.rules->melee;
    const Group& group = engagement.groups[posture.group];
    if (posture.round == Round::charging) add_for_charge(total, engagement, posture);
    total.add_if(posture.is_winning, {"won the last round", rules.winning, hc(4)});
    total.add_if(posture.is_flanked, {"engaged in flank or rear", rules.flank_or_rear, hc(5)});
    total.add_if(posture.has_closed_ranks, {"closed ranks", rules.closed_ranks, hc(28)});
    group.umpire.hits.add_to(total, hc(54));
}

// HC-5
Terms to_hit(const Engagement& engagement, const Posture& posture, std::size_t unit) {
    const MeleeData& rules = engagement.rules->melee;
    const Group& group = engagement.groups[posture.group];
    Terms terms;
    Modifiers& total = terms.modifiers;
    total.add_if(posture.is_hampered[unit],
                 {"shaken or disordered", rules.shaken_or_disordered, hc(5)});
    total.add_if(group.units[unit].formation == Formation::open,
                 {"in open order", rules.open_order, hc(5)});
    total.add_if(group.vantage.uphill, {"uphill", rules.uphill, hc(5)});
    if (unit == 0) add_for_leader(total, engagement, posture);
    exchange_of(engagement, posture, unit).add_to_hit(terms);
    return terms;
}

/// One unit's hits, with no more of its group's posture than sways their saves.
struct Wounds {
    std::uint8_t group;
    std::uint8_t unit;
    std::uint8_t target;
    bool has_target_closed_ranks;
    Circumstances of_striker, of_target;
    std::int16_t hits;
    std::int16_t saves_rerolled;
};

Wounds wounds_of(const Posture& posture, std::size_t unit, int hits = 0, Harm before = {}) {
    return {posture.group,
            static_cast<std::uint8_t>(unit),
            posture.target,
            posture.has_target_closed_ranks,
            posture.of_striker[unit],
            posture.of_target[unit],
            static_cast<std::int16_t>(hits),
            before.rerolled};
}

// HC-28, HC-54
Terms to_save(const Engagement& engagement, const Wounds& wounds) {
    const Group& target = engagement.groups[wounds.target];
    Terms terms;
    Exchange{engagement.groups[wounds.group].units[wounds.unit], wounds.of_striker, target.leader(),
             wounds.of_target, *engagement.rules}
        .add_to_save(terms);
    terms.modifiers.add_if(wounds.has_target_closed_ranks,
                           {"closed ranks", engagement.rules->saves.closed_ranks, hc(28)});
    target.umpire.saves.add_to(terms.modifiers, hc(54));
    return terms;
}

/// Gives the hits in all. No die is rolled a third time (HC-10).
int with_rerolls(const Fighter& unit, int count, int hits, int needs, const Modifiers& rerolls,
                 Dice& dice, Log& log) {
    const int again = std::min(count - hits, rerolls.total());
    if (again == 0) return hits;
    hits += dice.successes(again, needs, {unit.name, "hits again"});
    log.note({}, "{}: {} rolled again ({}): {} in all.", unit.name, Count{again, "miss", "misses"},
             ReasonsFor{rerolls}, Count{hits, "hit"})
        .with(dice.last())
        .citing(rerolls);
    return hits;
}

/// A fighting unit's own dice, what the log calls them, and the rule that gives them.
struct Allowance {
    int dice;
    const char* name;
    RuleId rule;
};

// HC-3, HC-39, HC-74
Allowance allowance_of(const Fighter& unit, const Posture& posture, const MeleeData& rules) {
    if (unit.formation == Formation::column) return {rules.column_dice, "in column", hc(39)};
    if (unit.is_square())
        return {std::min(rules.square_dice * posture.sides_beset, most_dice), "in square", hc(74)};
    if (posture.round == Round::later) return {unit.profile.sustained, "sustained", hc(3)};
    return {unit.profile.clash, "clash", hc(3)};
}

// HC-25, HC-72
int leader_hits(const Engagement& engagement, const Posture& posture, Dice& dice, Log& log) {
    const MeleeData& rules = engagement.rules->melee;
    const Group& group = engagement.groups[posture.group];
    const Fighter& unit = group.leader();
    const Allowance own = allowance_of(unit, posture, rules);
    const int extra = posture.has_commander ? group.commander : 0;
    const int count = exchange_of(engagement, posture, 0).dice(own.dice, log) + extra +
                      (posture.nerve == Nerve::eager ? rules.raw_eager_dice.value : 0);

    Terms terms = to_hit(engagement, posture, 0);
    const bool falters = posture.nerve == Nerve::falters;
    if (falters) terms.modifiers.clear();
    const int needs = falters ? 6 : score_to_hit(rules.hits_on, terms.modifiers);
    const int hits = dice.successes(count, needs, {unit.name, "hits"});
    if (log.is_heard()) {
        log.note(RuleIds{own.rule, hc(4)}
                     .add_if(unit.profile.size != Size::standard && own.rule == hc(3), hc(2))
                     .add_if(extra > 0, hc(25))
                     .add_if(posture.nerve != Nerve::usual, hc(72)),
                 "{}: {} ({}{}), hitting on {}+: {}.", unit.name, Count{count, "die", "dice"},
                 own.name, extra > 0 ? ", with a commander" : "", needs, Count{hits, "hit"})
            .with(dice.last())
            .with(terms.modifiers);
    }
    return with_rerolls(unit, count, hits, needs, terms.rerolls, dice, log);
}

/// Supports' hits are saved in one handful, unless special rules tell them apart. Gives the first
/// support whose hits are saved as this one's are.
std::size_t saved_with(const Engagement& engagement, const Posture& posture, std::size_t unit) {
    if (unit == 1) return unit;
    const Terms own = to_save(engagement, wounds_of(posture, unit));
    for (std::size_t other = 1; other < unit; ++other) {
        const Terms theirs = to_save(engagement, wounds_of(posture, other));
        if (theirs.modifiers == own.modifiers && theirs.rerolls == own.rerolls) return other;
    }
    return unit;
}

/// The hits in each handful of saves, at the place of its first support.
using SupportHits = std::array<std::uint8_t, 1 + room_for_supports>;

// HC-13, HC-39
SupportHits support_hits(const Engagement& engagement, const Posture& posture, Dice& dice,
                         Log& log) {
    const MeleeData& rules = engagement.rules->melee;
    const Group& group = engagement.groups[posture.group];
    SupportHits handfuls{};
    for (std::size_t at = 1; at < group.units.size(); ++at) {
        const Fighter& unit = group.units[at];
        const bool in_column = unit.formation == Formation::column;
        const int count =
            exchange_of(engagement, posture, at)
                .dice(in_column ? std::min<int>(unit.profile.short_range.support, rules.column_dice)
                                : unit.profile.short_range.support,
                      log);
        const Terms terms = to_hit(engagement, posture, at);
        const int needs = score_to_hit(rules.hits_on, terms.modifiers);
        const int hits = dice.successes(count, needs, {unit.name, "hits"});
        log.note(RuleIds{hc(13)}.add_if(in_column, hc(39)),
                 "{}: {} in support, hitting on {}+: {}.", unit.name, Count{count, "die", "dice"},
                 needs, Count{hits, "hit"})
            .with(dice.last())
            .with(terms.modifiers);
        handfuls.at(saved_with(engagement, posture, at)) += static_cast<std::uint8_t>(
            with_rerolls(unit, count, hits, needs, terms.rerolls, dice, log));
    }
    return handfuls;
}

Harm roll_saves(const Engagement& engagement, const Wounds& wounds, Dice& dice, Log& log) {
    return take_hits(engagement.groups[wounds.target].leader(), to_save(engagement, wounds),
                     wounds.hits, {0, wounds.saves_rerolled}, dice, log);
}

/// Adds one unit's hits that are not saved to the harm `before`.
Harm add_unsaved(const Frozen<Engagement>& engagement, const Posture& posture, std::size_t unit,
                 int hits, Harm before, Dice& dice, Log& log) {
    if (hits == 0) return before;
    const auto wounds = [&] { return wounds_of(posture, unit, hits, before); };
    return before.then(stage<roll_saves>(engagement, wounds, dice, log));
}

Harm leader_attack(const Frozen<Engagement>& engagement, const Posture& posture, Dice& dice,
                   Log& log) {
    const int hits = stage<leader_hits>(engagement, [&] { return posture; }, dice, log);
    return add_unsaved(engagement, posture, 0, hits, {0, posture.saves_rerolled}, dice, log);
}

Harm support_attack(const Frozen<Engagement>& engagement, const Posture& posture, Dice& dice,
                    Log& log) {
    const SupportHits hits = stage<support_hits>(engagement, [&] { return posture; }, dice, log);
    Harm harm{0, posture.saves_rerolled};
    for (std::size_t at = 1; at < hits.size(); ++at)
        harm = add_unsaved(engagement, posture, at, hits[at], harm, dice, log);
    return harm;
}

Harm group_attack(const Frozen<Engagement>& engagement, const Posture& posture, Dice& dice,
                  Log& log) {
    // Each half is told only what sways it, so that more of them are the same.
    const auto of_leader = [&] {
        Posture own = posture;
        own.is_hampered = {posture.is_hampered[0]};
        own.of_striker = {posture.of_striker[0]};
        own.of_target = {posture.of_target[0]};
        return own;
    };
    const Harm first = stage<leader_attack>(engagement, of_leader, dice, log);
    if (engagement->groups[posture.group].units.size() == 1) return first;
    const auto of_supports = [&] {
        Posture own = posture;
        own.round = Round::later;
        own.nerve = Nerve::usual;
        own.sides_beset = 0;
        own.is_winning = own.is_hampered[0] = false;
        own.of_striker[0] = own.of_target[0] = {};
        own.saves_rerolled = first.rerolled;
        return own;
    };
    return first.then(stage<support_attack>(engagement, of_supports, dice, log));
}

// HC-30. All but the last are one stage, so that the odds add one group's casualties at a time.
Harm joint_attack(const Frozen<Engagement>& engagement, Postures postures, Dice& dice, Log& log) {
    Posture last = std::exchange(postures.groups[--postures.count], {});
    if (postures.count == 0) return group_attack(engagement, last, dice, log);
    const Harm earlier = stage<joint_attack>(engagement, [&] { return postures; }, dice, log);
    log.note({hc(30)}, "{}: also fighting the same enemy.",
             engagement->groups[last.group].leader().name);
    last.saves_rerolled = earlier.rerolled;
    return earlier.then(stage<group_attack>(engagement, [&] { return last; }, dice, log));
}

}  // namespace

bool is_flanked(const Engagement& engagement, const Force& attackers, std::size_t group) {
    const std::size_t defender = engagement.defender();
    if (engagement.groups[group].leader().is_square()) return false;  // HC-74
    if (group != defender) return group == 0 && engagement.groups[defender].facing != Facing::front;
    for (std::size_t enemy = 0; enemy < defender; ++enemy) {
        if (!attackers.is_gone(enemy) && engagement.groups[enemy].facing != Facing::front)
            return true;
    }
    return false;
}

bool charges_spears(const Engagement& engagement, std::size_t group, std::size_t target) {
    const Group& charger = engagement.groups[group];
    return charger.round == Round::charging &&
           engagement.side_struck(group, target) == Facing::front &&
           has_spears(engagement.groups[target].leader().profile);
}

bool charges_elephant(const Engagement& engagement, std::size_t group, std::size_t target) {
    const Group& charger = engagement.groups[group];
    return charger.round == Round::charging && charger.leader().profile.is_mounted() &&
           engagement.groups[target].leader().profile.has(Special::elephant);
}

bool is_countercharged(const Engagement& engagement, std::size_t group, std::size_t target) {
    const Group& foot = engagement.groups[group];
    const Group& horse = engagement.groups[target];
    const auto charges_front = [](const Group& each) {
        return each.round == Round::charging && each.facing == Facing::front;
    };
    return charges_front(foot) && charges_front(horse) && horse.leader().profile.is_mounted() &&
           foot.leader().profile.is_infantry() && foot.leader().formation != Formation::open;
}

Postures postures_of(const Engagement& engagement, const AskedInFight& asked, const Fight& fight,
                     Side side) {
    Postures postures{};
    for (std::size_t group = 0; group < engagement.groups.size(); ++group) {
        const bool is_ours = (group == engagement.defender()) == (side == defending);
        if (!is_ours || fight.forces[attacking].is_gone(group)) continue;
        postures.groups[postures.count++] = posture_of(engagement, asked, fight, group);
    }
    return postures;
}

int attack(const Frozen<Engagement>& engagement, const Postures& postures, Dice& dice, Log& log) {
    return joint_attack(engagement, postures, dice, log).casualties;
}

}  // namespace astragal::hail_caesar
