#include "rules/hail_caesar/actions/volley.hpp"

#include "rules/hail_caesar/actions/saves.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-53
Circumstances in_shot(const Fighter& unit, const Fighter& enemy, const Aim& aim, bool is_to_front,
                      const RuleData& rules) {
    if (unit.profile.rules.empty()) return {};
    Circumstances now = unit.circumstances() | enemy.as_enemy() | Circumstances{When::shooting};
    now.set(When::against_shaken, enemy.is_shaken());
    now.set(When::to_front, is_to_front);
    now.set(When::short_range, is_within(aim.range, rules.shooting.short_range));
    now.set(When::closing_shots, aim.closing);
    return now;
}

// HC-74, HC-76
bool strikes_front(const Fighter& target, const Aim& aim) {
    return aim.at_front || target.is_square() || target.formation == Formation::testudo;
}

// HC-27, HC-36, HC-38
Terms to_hit(const Exchange& shot, const Aim& aim) {
    const ShootingData& rules = shot.rules.shooting;
    Terms terms;
    Modifiers& total = terms.modifiers;
    total.add_if(shot.striker.is_shaken() || shot.striker.disordered,
                 {"shaken or disordered", rules.shaken_or_disordered, hc(38)});
    total.add_if(!is_within(aim.range, rules.far_range), {"at long range", rules.far, hc(38)});
    total.add_if(shot.target.formation == Formation::open || aim.obscured,
                 {"target in open order or obscured", rules.open_or_obscured, hc(38)});
    total.add_if(shot.target.profile.is_heavy_infantry() && strikes_front(shot.target, aim),
                 {"heavy infantry from the front", rules.heavy_infantry, hc(27)});
    total.add_if(aim.closing, {"closing shots", rules.closing, hc(36)});
    shot.add_to_hit(terms);
    aim.hits.add_to(total, hc(54));
    return terms;
}

// HC-57, HC-58, HC-59. It comes after the rest, since a crossbow limits what they add up to.
void add_for_missile(Modifiers& total, const Exchange& shot, Inches range) {
    const SaveData& rules = shot.rules.saves;
    const Missile missile = shot.striker.profile.missile;
    const int needs = shot.target.profile.save.needs - total.total();
    total.add_if(missile == Missile::sling && is_within(range, shot.rules.shooting.short_range),
                 {"against slings at short range", rules.sling, hc(57)});
    total.add_if(missile == Missile::crossbow && needs < rules.best_against_crossbow,
                 {"against crossbows", needs - rules.best_against_crossbow, hc(58)});
    total.add_if(missile == Missile::artillery,
                 {"against light artillery", rules.light_artillery, hc(59)});
    total.add_if(missile == Missile::medium_artillery,
                 {"against medium artillery", rules.medium_artillery, hc(59)});
    total.add_if(missile == Missile::heavy_artillery,
                 {"against heavy artillery", rules.heavy_artillery, hc(59)});
}

// HC-38, HC-39
Terms to_save(const Exchange& shot, const Aim& aim) {
    const SaveData& rules = shot.rules.saves;
    Terms terms;
    shot.add_to_save(terms);
    terms.modifiers.add_if(aim.cover, {"in cover", rules.cover, hc(38)});
    terms.modifiers.add_if(shot.target.formation == Formation::testudo,
                           {"in testudo", rules.testudo, hc(39)});
    add_for_missile(terms.modifiers, shot, aim.range);
    aim.saves.add_to(terms.modifiers, hc(54));
    return terms;
}

/// HC-37. The target ignores the first `ignored` sixes.
Hits roll_hits(const Exchange& shot, int count, const Aim& aim, int ignored, Dice& dice, Log& log) {
    const std::string& name = shot.striker.name;
    const Terms terms = to_hit(shot, aim);
    const int needs = score_to_hit(shot.rules.shooting.hits_on, terms.modifiers);
    const auto six_in = [&](int sixes) { return sixes > ignored ? ", and a 6 forces a test" : ""; };
    const Hits hits = dice.successes_and_sixes(count, needs, {name, "hits"});
    log.note({hc(37)}, "{}: {} shot, hitting on {}+: {}{}.", name, Count{count, "die", "dice"},
             needs, Count{hits.successes, "hit"}, six_in(hits.sixes))
        .with(terms.modifiers);
    if (log.is_heard()) log.with(Handful{hits.successes, dice.last().faces});

    const int again = std::min(count - hits.successes, terms.rerolls.total());
    if (again == 0) return hits;
    const Hits more = dice.successes_and_sixes(again, needs, {name, "hits again"});
    log.note({}, "{}: {} rolled again ({}): {} in all{}.", name, Count{again, "miss", "misses"},
             ReasonsFor{terms.rerolls}, Count{hits.successes + more.successes, "hit"},
             more.sixes > 0 ? six_in(hits.sixes + more.sixes) : "")
        .citing(terms.rerolls);
    if (log.is_heard()) log.with(Handful{more.successes, dice.last().faces});
    return {hits.successes + more.successes, hits.sixes + more.sixes};
}

int dice_at(const Profile& unit, Inches range, const RuleData& rules) {
    return is_within(range, rules.shooting.short_range) ? unit.short_range.shooting
                                                        : unit.long_range.value;
}

// HC-74
int dice_of(const Fighter& shooter, Inches range, const RuleData& rules, Log& log) {
    const int usual = dice_at(shooter.profile, range, rules);
    const int most = rules.shooting.square_dice;
    if (!shooter.is_square() || usual <= most) return usual;
    log.note({hc(74)}, "{}: in square, with only {} to shoot.", shooter.name,
             Count{most, "die", "dice"});
    return most;
}

}  // namespace

Objection why_cannot_shoot(const Profile& unit, Formation formation, Inches range,
                           const RuleData& rules) {
    if (formation == Formation::testudo) return Refusal{"{unit} cannot shoot in testudo", hc(39)};
    if (formation == Formation::column) return Refusal{"{unit} cannot shoot in column", hc(48)};
    if (!unit.shoots() && unit.short_range.is_split())
        return Refusal{"{unit} has short dice for support, and none to shoot", hc(56)};
    if (!is_within(range, range_of(unit, rules))) {
        const char* why = "{other} is {measured} away, and {unit} reaches {limit}";
        if (unit.long_range == 0) {
            why =
                "{other} is {measured} away, and {unit} has no long-range dice to shoot beyond "
                "{limit}";
        } else if (unit.missile == Missile::none) {
            why =
                "{other} is {measured} away, and {unit} has no missile that carries beyond {limit}";
        }
        return Refusal{why, hc(38), {}, range, range_of(unit, rules)};
    }
    if (dice_at(unit, range, rules) == 0) return Refusal{"{unit} has no short-range dice", hc(37)};
    return std::nullopt;
}

Volley::Result Volley::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Exchange shot{shooter, in_shot(shooter, target, aim, true, rules), target,
                        in_shot(target, shooter, aim, strikes_front(target, aim), rules), rules};
    const int count = shot.dice(dice_of(shooter, aim.range, rules, log), log);
    const int ignored = target.profile.has(Special::steady) && !is_steadied ? 1 : 0;
    const Hits hits = roll_hits(shot, count, aim, ignored, dice, log);

    Result volley{take_hits(target, to_save(shot, aim), hits.successes, {}, dice, log).casualties};
    const int total = target.casualties + volley.casualties;
    const int excess = std::max(total - target.profile.stamina, 0);
    if (excess > 0) {
        log.note({hc(16)}, "{}: {} beyond its stamina dropped.", target.name,
                 Count{excess, "casualty", "casualties"});
    }
    volley.ignores_a_six = ignored > 0 && hits.sixes > 0;
    if (volley.ignores_a_six)
        log.note({hc(70)}, "{}: steady, so the first 6 of the turn forces no test.", target.name);
    if (hits.sixes <= ignored) return volley;

    const Trial trial{Cause::shooting, target.profile.is_shaken_by(total), total > 0,
                      static_cast<std::uint8_t>(excess)};
    Circumstances now = shot.of_target;
    now.set(When::shaken, trial.is_shaken);
    now.set(When::first_reroll, !target.valiant_spent);
    now.remove(When::against_shaken);
    const TestResult test = break_test({target, now, aim.test}, trial, hc(37), rules, dice, log);
    volley.effect = test.effect;
    volley.spends_valiant = test.spends_valiant;
    return volley;
}

Heading Volley::heading() {
    return {"shoot", "One unit's shot, and the break test that a 6 forces.",
            "shooter=archers target=warband range=15",
            "The target takes all the shooter's parameters."};
}

void Aim::describe(FactList& facts, bool is_usually_closing) {
    facts.length("range", range, "the distance; short if not given", worked_out(0_in))
        .flag("front", at_front, "the shot strikes the target's front", true)
        .flag("obscured", obscured, "the target is partly hidden")
        .flag("cover", cover, "the target is in cover")
        .flag("closing", closing, "these are closing shots at a charger", is_usually_closing);
    hits.describe(facts, "to hit", "shooter");
    saves.describe(facts.under("saves"), "to the target's saves", "target");
    test.describe(facts.under("test"), "to the target's break test");
}

void Volley::describe(FactList& facts, const RuleData& rules) {
    shooter.describe_type(facts.under("shooter"), rules);
    shooter.describe(facts.under("shooter"), rules);
    target.describe_type(facts.under("target"), rules);
    target.describe(facts.under("target").unlisted(), rules);
    facts.flag("target.steadied", is_steadied, "it is steady, and has ignored a 6 this turn");
    aim.describe(facts);
}

void Volley::check(const RuleData& rules) const {
    if (const Objection objection =
            why_cannot_shoot(shooter.profile, shooter.formation, aim.range, rules))
        refuse("shooter: {}", objection->explain("the shooter", "the target"));
}

std::vector<Outcome> Volley::outcomes(const RuleData& /*rules*/) {
    return {{"casualties"}, {"test", ValueKind::choice, result_names()}};
}

}  // namespace astragal::hail_caesar
