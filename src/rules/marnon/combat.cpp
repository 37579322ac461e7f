#include "rules/marnon/combat.hpp"

#include <numbers>

#include "base/text.hpp"

namespace astragal::marnon {
namespace {

/// Of the dice that would kill, only so many as there are `figures` do.
std::string toll_text(const Log& log, int deadly, int figures) {
    if (!log.is_heard()) return {};
    if (deadly <= figures) return fmt::format("{} killed", deadly);
    return fmt::format("{} killed, with {} to spare", figures, Count{deadly - figures, "hit"});
}

// MA-1, MA-2
int strike(const Fighters& side, const Fighters& enemy, const Parties& parties,
           const RuleData& rules, Dice& dice, Log& log) {
    if (side.figures == 0) return 0;
    Modifiers modifiers;
    modifiers.add_if(side.is_unformed, {"unformed", rules.kills.unformed, ma(2)});
    const int needed = score_to_kill(enemy.armour, rules) - modifiers.total();
    const RuleIds cited = RuleIds{ma(1)}.add(parties.rules);
    if (needed > 6) {
        log.note(cited, "{} would need {} to kill, and cannot harm {}.", parties.who, needed,
                 parties.whom)
            .with(modifiers);
        return 0;
    }
    const int kills = dice.successes(side.figures, needed, {parties.who, "kills"});
    log.note(cited, "{} strikes {} with {}, needing {}: {}.", parties.who, parties.whom,
             Count{side.figures, "figure"}, needed, toll_text(log, kills, enemy.strength))
        .with(dice.last())
        .with(modifiers);
    return std::min(kills, enemy.strength);
}

void add_arguments(Call& call, std::string_view role, const Fighters& side, const Fighters& enemy) {
    call.arguments.push_back(fmt::format("{}.figures={}", role, side.figures));
    call.arguments.push_back(fmt::format("{}.armour={}", role, name_of(side.armour)));
    if (side.is_unformed) call.arguments.push_back(fmt::format("{}.unformed=true", role));
    if (side.strength < enemy.figures)
        call.arguments.push_back(fmt::format("{}.strength={}", role, side.strength));
}

}  // namespace

int score_to_kill(Armour armour, const RuleData& rules) {
    return std::array{rules.kills.unarmoured, rules.kills.half, rules.kills.full}.at(
        index_of(armour));
}

Call Volley::call() const {
    Call call{"shoot",
              {"weapon=" + name_of(weapon), "armour=" + name_of(armour),
               "distance=" + Decimal{distance.ticks}.text()}};
    if (weapon == Weapon::bow) call.arguments.push_back(fmt::format("figures={}", figures));
    if (height > 0_in) call.arguments.push_back("height=" + Decimal{height.ticks}.text());
    if (has_cover) call.arguments.emplace_back("cover=true");
    if (targets <= most_figures) call.arguments.push_back(fmt::format("targets={}", targets));
    return call;
}

bool is_in_range(Weapon weapon, Inches range, const RuleData& rules) {
    return is_within(rules.of(weapon).least, range) && is_within(range, rules.of(weapon).reach);
}

int shoot(const Volley& volley, const Parties& parties, const RuleData& rules, Dice& dice,
          Log& log) {
    const WeaponData& weapon = rules.of(volley.weapon);
    const bool is_bow = volley.weapon == Weapon::bow;
    RuleIds cited = RuleIds{ma(1)}.add_if(!is_bow, ma(3)).add(parties.rules);
    cited.add_if(volley.height > 0_in, ma(30));
    if (!is_in_range(volley.weapon, volley.range(), rules)) {
        log.note(cited, "At {}, {} is out of the reach of a {}.", volley.range(), parties.whom,
                 name_of(volley.weapon));
        return 0;
    }

    // MA-31
    const bool is_above_full = volley.has_cover && volley.armour == Armour::full;
    const auto armour =
        static_cast<Armour>(index_of(volley.armour) + (volley.has_cover && !is_above_full ? 1 : 0));
    const int needed = score_to_kill(armour, rules);

    const Log::Mark start = log.mark();
    int kills = dice.successes(weapon.dice * (is_bow ? volley.figures : 1), needed,
                               {parties.who, is_above_full ? "hits" : "kills"});
    log.note(cited.add_if(volley.has_cover, ma(31)), "{} shoots {} at {}{}, needing {}: {}.",
             parties.who, volley.range(), parties.whom, volley.has_cover ? " in cover" : "", needed,
             is_above_full ? Count{kills, "hit"}.text() : toll_text(log, kills, volley.targets))
        .with(dice.last());
    if (is_above_full && kills > 0) {
        kills = dice.successes(kills, rules.kills.above_full, {parties.who, "kills"});
        log.note({ma(31)}, "In full armour and in cover, a man who is hit dies only on {}: {}.",
                 rules.kills.above_full.value, toll_text(log, kills, volley.targets))
            .with(dice.last());
    }
    kills = std::min(kills, volley.targets);
    log.cite_since(start, kills, [&] { return volley.call(); });
    return kills;
}

Call Impact::call() const {
    Call call{"impact", {fmt::format("figures={}", figures)}};
    if (is_foul) call.arguments.emplace_back("foul=true");
    return call;
}

int figures_in_circle(bool is_line, const RuleData& rules) {
    // MA-38: a figure stands on a square inch.
    const double across = rules.impact.circle.value();
    return std::max(1, static_cast<int>(is_line ? across : std::numbers::pi * across * across / 4));
}

bool lands(const Impact& impact, const Parties& parties, const RuleData& rules, Dice& dice,
           Log& log) {
    const bool hits = dice.successes(1, rules.impact.hits, {parties.who, "hits"}) > 0;
    const RuleIds cited = RuleIds{ma(3)}.add_if(impact.is_foul, ma(27)).add(parties.rules);
    const char* missile = impact.is_foul ? "hot sand and lime" : "a stone";
    if (!hits) {
        log.note(cited, "{} aims {} at {}, and misses.", parties.who, missile, parties.whom);
    } else if (impact.figures == 0) {
        log.note(cited, "{} aims {} at {}, and hits.", parties.who, missile, parties.whom);
    } else {
        log.note(cited, "{} aims {} at {}, and hits: {} killed{}.", parties.who, missile,
                 parties.whom, impact.figures, impact.is_foul ? ", and any others unformed" : "");
    }
    log.with(dice.last()).cite(hits ? 1 : 0, [&] { return impact.call(); });
    return hits;
}

Call Melee::call() const {
    Call call{"melee", {}};
    add_arguments(call, "attacker", attacker, defender);
    add_arguments(call, "defender", defender, attacker);
    return call;
}

Slain fight(const Melee& melee, const Parties& parties, const RuleData& rules, Dice& dice,
            Log& log) {
    if (melee.attacker.figures + melee.defender.figures == 0) {
        log.note({ma(1)}, "Nobody in {} or {} can strike.", parties.who, parties.whom);
        return {};
    }
    const Log::Mark start = log.mark();
    Slain slain;
    slain.defenders = strike(melee.attacker, melee.defender, parties, rules, dice, log);
    slain.attackers = strike(melee.defender, melee.attacker,
                             {parties.whom, parties.who, parties.rules}, rules, dice, log);
    log.cite_since(start, slain.defenders, [&] { return melee.call(); });
    return slain;
}

bool must_test(int figures, int at_start, const RuleData& rules) {
    return (at_start - figures) * rules.morale.one_in >= at_start;
}

bool flees(std::string_view who, const RuleData& rules, Dice& dice, Log& log) {
    const int roll = dice.total(2, {who, "morale"});
    const bool is_broken = roll <= rules.morale.flees;
    log.note({ma(2)}, "{} tests its morale, needing {}: it rolls {} and {}.", who,
             rules.morale.flees + 1, roll, is_broken ? "flees" : "stands")
        .with(dice.last())
        .cite(is_broken ? 1 : 0, [] { return Call{"morale", {}}; });
    return is_broken;
}

Ladders Ladders::manned(int count, int figures, const RuleData& rules) {
    return {count, std::min(figures, count * rules.walls.on_a_ladder)};
}

Call Ladders::call() const {
    return {"repel", {fmt::format("ladders={}", count), fmt::format("men={}", men)}};
}

Ladders repel(const Ladders& ladders, const Parties& parties, const RuleData& rules, Dice& dice,
              Log& log) {
    if (ladders.count == 0) {
        log.note({ma(29)}, "{} has nothing to push off.", parties.who);
        return {};
    }
    const Log::Mark start = log.mark();
    Ladders fallen;
    const auto push_at = [&](int count, int men_on_each) {
        if (count == 0) return;
        const int pushed = dice.successes(count, rules.walls.pushed, {parties.who, "pushes off"});
        log.note({ma(29)}, "{} tries to push off {} of {}, with {} on {}: {} down.", parties.who,
                 Count{count, "ladder or rope", "ladders or ropes"}, parties.whom,
                 Count{men_on_each, "man", "men"}, count == 1 ? "it" : "each", pushed)
            .with(dice.last());
        fallen.count += pushed;
        fallen.men += pushed * men_on_each;
    };
    // Those with a man more are rolled apart, so that the dice tell which of them fall.
    const int fuller = ladders.men % ladders.count;
    push_at(fuller, ladders.men / ladders.count + 1);
    push_at(ladders.count - fuller, ladders.men / ladders.count);
    log.cite_since(start, fallen.count, [&] { return ladders.call(); });
    return fallen;
}

int catch_weapons(int weapons, const Parties& parties, const RuleData& rules, Dice& dice,
                  Log& log) {
    const int caught = dice.successes(weapons, rules.walls.caught, {parties.who, "catches"});
    log.note({ma(28)}, "{} lowers a ram catcher over {} of {}: {} caught.", parties.who,
             Count{weapons, "weapon"}, parties.whom, caught)
        .with(dice.last())
        .cite(caught, [&] { return call_to_catch(weapons); });
    return caught;
}

Call call_to_catch(int weapons) {
    return {"catch", {fmt::format("weapons={}", weapons)}};
}

}  // namespace astragal::marnon
