#include "rules/hail_caesar/actions/attacks.hpp"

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
           !is_flanked(engagement, fight, group);
}

Posture posture_of(const Engagement& engagement, const Fight& fight, std::size_t group) {
    const std::size_t target = group == engagement.defender()
                                   ? first_standing(fight.forces[attacking])
                                   : engagement.defender();
    const auto is_shaken = [&](std::size_t of, std::size_t unit) {
        return engagement.groups[of].units[unit].profile.is_shaken_by(
            conditions_of(engagement, fight, of)[unit].casualties);
    };
    const Round round = round_of(engagement, fight, group);
    Posture posture{
        .group = static_cast<std::uint8_t>(group),
        .target = static_cast<std::uint8_t>(target),
        .round = round,
        .is_winning = round == Round::later && fight.verdict.winner == engagement.side_of(group),
        .is_flanked = is_flanked(engagement, fight, group),
        .has_commander = !conditions_of(engagement, fight, group)[0].commander_fell,
        .has_closed_ranks = has_closed_ranks(engagement, fight, group),
        .is_hampered = {},
        .is_target_shaken = engagement.groups[target].leader().profile.has(Special::fanatic) &&
                            is_shaken(target, 0),
        .has_target_closed_ranks = has_closed_ranks(engagement, fight, target),
        .target_rerolls = 0};
    for (std::size_t unit = 0; unit < engagement.groups[group].units.size(); ++unit) {
        posture.is_hampered[unit] =
            is_shaken(group, unit) || conditions_of(engagement, fight, group)[unit].disordered;
    }
    return posture;
}

bool has_spears(const Profile& unit) {
    return unit.has(Special::long_spear) || unit.has(Special::pike);
}

// HC-5: what a supporting unit takes for itself, as a fighting unit does.
Modifiers own_to_hit(const Group& group, const Posture& posture, std::size_t unit,
                     const MeleeData& rules) {
    Modifiers total;
    total.add_if(posture.is_hampered[unit],
                 {"shaken or disordered", rules.shaken_or_disordered, hc(5)});
    total.add_if(group.units[unit].formation == Formation::open,
                 {"in open order", rules.open_order, hc(5)});
    total.add_if(group.vantage.uphill, {"uphill", rules.uphill, hc(5)});
    return total;
}

// HC-4, HC-5, HC-28, HC-42
Modifiers to_hit(const Engagement& engagement, const Posture& posture) {
    const MeleeData& rules = engagement.rules->melee;
    const Group& group = engagement.groups[posture.group];
    const bool charged = posture.round == Round::charging;
    const bool is_checked = charged && charges_spears(engagement, posture.group, posture.target) &&
                            !has_spears(group.leader().profile);
    Modifiers total = own_to_hit(group, posture, 0, rules);
    total.add_if(charged, {"charging", rules.charging, hc(4)});
    total.add_if(is_checked, {"met by long spears or pikes", -rules.charging, hc(42)});
    total.add_if(posture.is_winning, {"won the last round", rules.winning, hc(4)});
    total.add_if(posture.is_flanked, {"engaged in flank or rear", rules.flank_or_rear, hc(5)});
    total.add_if(posture.has_closed_ranks, {"closed ranks", rules.closed_ranks, hc(28)});
    return total;
}

// HC-28
Modifiers to_save(const Engagement& engagement, const Posture& posture) {
    const SaveData& rules = engagement.rules->saves;
    const Fighter& target = engagement.groups[posture.target].leader();
    Modifiers total =
        own_save_modifiers(target.profile, target.formation, posture.is_target_shaken, rules);
    total.add_if(posture.has_target_closed_ranks, {"closed ranks", rules.closed_ranks, hc(28)});
    return total;
}

// HC-3, HC-9, HC-10, HC-25, HC-39
int leader_hits(const Engagement& engagement, const Posture& posture, Dice& dice, Log& log) {
    const MeleeData& rules = engagement.rules->melee;
    const Group& group = engagement.groups[posture.group];
    const Fighter& unit = group.leader();
    const bool is_first = posture.round != Round::later;
    const bool in_column = unit.formation == Formation::column;
    const int stat = is_first ? unit.profile.clash : unit.profile.sustained;
    const int extra = posture.has_commander ? group.commander : 0;
    const int count = (in_column ? rules.column_dice.value : stat) + extra;

    const Modifiers modifiers = to_hit(engagement, posture);
    const int needs = score_to_hit(rules.hits_on, modifiers);
    int hits = dice.successes(count, needs, {unit.name, "hits"});
    log.note(RuleIds{in_column ? hc(39) : hc(3), hc(4)}
                 .add_if(unit.profile.size != Size::standard && !in_column, hc(2))
                 .add_if(extra > 0, hc(25)),
             "{}: {} ({}{}), hitting on {}+: {}.", unit.name, Count{count, "die", "dice"},
             in_column ? "in column" : (is_first ? "clash" : "sustained"),
             extra > 0 ? ", with a commander" : "", needs, Count{hits, "hit"})
        .with(dice.last())
        .with(modifiers);

    const bool is_wild = is_first && !group.wild_spent && unit.profile.has(Special::wild_fighters);
    const int wild = is_wild ? rules.wild_rerolls.value : 0;
    const int tough = unit.profile.has(Special::tough_fighters) ? rules.tough_rerolls.value : 0;
    if (const int again = std::min(count - hits, wild + tough); again > 0) {
        hits += dice.successes(again, needs, {unit.name, "hits again"});
        log.note(RuleIds{}.add_if(wild > 0, hc(9)).add_if(again > wild, hc(10)),
                 "{}: {} rolled again: {} in all.", unit.name, Count{again, "miss", "misses"},
                 Count{hits, "hit"})
            .with(dice.last());
    }
    return hits;
}

// HC-13, HC-39
int support_hits(const Engagement& engagement, const Posture& posture, Dice& dice, Log& log) {
    const MeleeData& rules = engagement.rules->melee;
    const Group& group = engagement.groups[posture.group];
    int total = 0;
    for (std::size_t at = 1; at < group.units.size(); ++at) {
        const Fighter& unit = group.units[at];
        const Modifiers modifiers = own_to_hit(group, posture, at, rules);
        const int needs = score_to_hit(rules.hits_on, modifiers);
        const bool in_column = unit.formation == Formation::column;
        const int count = in_column ? std::min<int>(unit.profile.short_range, rules.column_dice)
                                    : unit.profile.short_range.value;
        const int hits = dice.successes(count, needs, {unit.name, "hits"});
        log.note(RuleIds{hc(13)}.add_if(in_column, hc(39)),
                 "{}: {} in support, hitting on {}+: {}.", unit.name, Count{count, "die", "dice"},
                 needs, Count{hits, "hit"})
            .with(dice.last())
            .with(modifiers);
        total += hits;
    }
    return total;
}

// HC-8, HC-43
Harm leader_attack(const Engagement& engagement, const Posture& posture, Dice& dice, Log& log) {
    const SaveData& rules = engagement.rules->saves;
    const Profile& unit = engagement.groups[posture.group].leader().profile;
    const Fighter& target = engagement.groups[posture.target].leader();
    const int hits = stage<leader_hits>(engagement, [&] { return posture; }, dice, log);
    Modifiers modifiers = to_save(engagement, posture);
    modifiers.add_if(posture.round != Round::later && unit.has(Special::pilum),
                     {"against pila", rules.pilum, hc(8)});
    modifiers.add_if(
        posture.round == Round::charging && (unit.has(Special::lance) || unit.has(Special::kontos)),
        {"against lances", rules.lance, hc(43)});
    return take_hits(target.name, target.profile.save, modifiers, hits, {0, posture.target_rerolls},
                     dice, log);
}

Harm support_attack(const Engagement& engagement, const Posture& posture, Dice& dice, Log& log) {
    const Fighter& target = engagement.groups[posture.target].leader();
    const int hits = stage<support_hits>(engagement, [&] { return posture; }, dice, log);
    return take_hits(target.name, target.profile.save, to_save(engagement, posture), hits,
                     {0, posture.target_rerolls}, dice, log);
}

Harm group_attack(const Engagement& engagement, const Posture& posture, Dice& dice, Log& log) {
    // Each half is told only what sways it, so that more of them are the same.
    const auto of_leader = [&] {
        Posture own = posture;
        own.is_hampered = {posture.is_hampered[0]};
        return own;
    };
    const Harm first = stage<leader_attack>(engagement, of_leader, dice, log);
    const auto of_supports = [&] {
        Posture own = posture;
        own.round = Round::later;
        own.is_winning = own.is_hampered[0] = false;
        own.target_rerolls = static_cast<std::uint8_t>(first.rerolls);
        return own;
    };
    const Harm second = stage<support_attack>(engagement, of_supports, dice, log);
    return {static_cast<std::int16_t>(first.casualties + second.casualties), second.rerolls};
}

}  // namespace

bool is_flanked(const Engagement& engagement, const Fight& fight, std::size_t group) {
    const std::size_t defender = engagement.defender();
    if (group != defender) return group == 0 && engagement.groups[defender].facing != Facing::front;
    for (std::size_t enemy = 0; enemy < defender; ++enemy) {
        if (!conditions_of(engagement, fight, enemy)[0].gone &&
            engagement.groups[enemy].facing != Facing::front)
            return true;
    }
    return false;
}

bool charges_spears(const Engagement& engagement, std::size_t group, std::size_t target) {
    const Group& charger = engagement.groups[group];
    return charger.round == Round::charging && charger.facing == Facing::front &&
           has_spears(engagement.groups[target].leader().profile);
}

Postures postures_of(const Engagement& engagement, const Fight& fight, Side side) {
    Postures postures{};
    for (std::size_t group = 0; group < engagement.groups.size(); ++group) {
        const bool is_ours = (group == engagement.defender()) == (side == defending);
        if (!is_ours || conditions_of(engagement, fight, group)[0].gone) continue;
        postures.groups[postures.count++] = posture_of(engagement, fight, group);
    }
    return postures;
}

// HC-30
int attack(const Engagement& engagement, const Postures& postures, Dice& dice, Log& log) {
    Harm total =
        unharmed(engagement.groups[postures.groups[0].target].leader().profile, *engagement.rules);
    for (Posture posture : std::span(postures.groups).first(postures.count)) {
        if (posture.group != postures.groups[0].group) {
            log.note({hc(30)}, "{}: also fighting the same enemy.",
                     engagement.groups[posture.group].leader().name);
        }
        posture.target_rerolls = static_cast<std::uint8_t>(total.rerolls);
        const Harm harm = stage<group_attack>(engagement, [&] { return posture; }, dice, log);
        total = {static_cast<std::int16_t>(total.casualties + harm.casualties), harm.rerolls};
    }
    return total.casualties;
}

}  // namespace astragal::hail_caesar
