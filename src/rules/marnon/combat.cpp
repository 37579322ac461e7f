#include "rules/marnon/combat.hpp"

#include <numbers>

#include "base/text.hpp"

namespace astragal::marnon {
namespace {

int score_to_kill(Armour armour, const RuleData& rules) {
    return std::array{rules.kills.unarmoured, rules.kills.half, rules.kills.full}.at(
        index_of(armour));
}

// MA-1, MA-2
int strike(const Fighters& side, Armour enemy, const Parties& parties, const RuleData& rules,
           Dice& dice, Log& log) {
    if (side.figures == 0) return 0;
    Modifiers modifiers;
    modifiers.add_if(side.is_unformed, {"unformed", rules.kills.unformed, ma(2)});
    const int needed = score_to_kill(enemy, rules) - modifiers.total();
    const RuleIds cited = RuleIds{ma(1)}.add(parties.rules);
    if (needed > 6) {
        log.note(cited, "{} would need {} to kill, and cannot harm {}.", parties.who, needed,
                 parties.whom)
            .with(modifiers);
        return 0;
    }
    const int kills = dice.successes(side.figures, needed, {parties.who, "kills"});
    log.note(cited, "{} strikes {} with {}, needing {}: {} killed.", parties.who, parties.whom,
             Count{side.figures, "figure"}, needed, kills)
        .with(dice.last())
        .with(modifiers);
    return kills;
}

void add_arguments(Call& call, std::string_view role, const Fighters& side) {
    call.arguments.push_back(fmt::format("{}.figures={}", role, side.figures));
    call.arguments.push_back(fmt::format("{}.armour={}", role, name_of(side.armour)));
    if (side.is_unformed) call.arguments.push_back(fmt::format("{}.unformed=true", role));
}

}  // namespace

Call Volley::call() const {
    Call call{"shoot",
              {"weapon=" + name_of(weapon), "armour=" + name_of(armour),
               "distance=" + Decimal{distance.ticks}.text()}};
    if (weapon == Weapon::bow) call.arguments.push_back(fmt::format("figures={}", figures));
    if (height > 0_in) call.arguments.push_back("height=" + Decimal{height.ticks}.text());
    if (has_cover) call.arguments.emplace_back("cover=true");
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
    log.note(cited.add_if(volley.has_cover, ma(31)), "{} shoots {} at {}{}, needing {}: {} {}.",
             parties.who, volley.range(), parties.whom, volley.has_cover ? " in cover" : "", needed,
             kills, is_above_full ? "hit" : "killed")
        .with(dice.last());
    if (is_above_full && kills > 0) {
        kills = dice.successes(kills, rules.kills.above_full, {parties.who, "kills"});
        log.note({ma(31)},
                 "In full armour and in cover, a man who is hit dies only on {}: {} killed.",
                 rules.kills.above_full.value, kills)
            .with(dice.last());
    }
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
                 parties.whom, impact.figures, impact.is_foul ? ", and the rest unformed" : "");
    }
    log.with(dice.last()).cite(hits ? 1 : 0, [&] { return impact.call(); });
    return hits;
}

Call Melee::call() const {
    Call call{"melee", {}};
    add_arguments(call, "attacker", attacker);
    add_arguments(call, "defender", defender);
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
    slain.defenders = strike(melee.attacker, melee.defender.armour, parties, rules, dice, log);
    slain.attackers = strike(melee.defender, melee.attacker.armour,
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

int repel(int ladders, const Parties& parties, const RuleData& rules, Dice& dice, Log& log) {
    const int pushed = dice.successes(ladders, rules.walls.pushed, {parties.who, "pushes off"});
    log.note({ma(29)}, "{} tries to push off {} of {}: {} down.", parties.who,
             Count{ladders, "ladder or rope", "ladders or ropes"}, parties.whom, pushed)
        .with(dice.last())
        .cite(pushed, [&] { return call_to_repel(ladders); });
    return pushed;
}

Call call_to_repel(int ladders) {
    return {"repel", {fmt::format("ladders={}", ladders)}};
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
