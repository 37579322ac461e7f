#include "rules/hail_caesar/actions/volley.hpp"

#include "rules/hail_caesar/actions/saves.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-27, HC-36, HC-38
Modifiers to_hit(const Fighter& unit, const Fighter& target, Aim aim, const ShootingData& rules) {
    Modifiers total;
    total.add_if(unit.is_shaken() || unit.disordered,
                 {"shaken or disordered", rules.shaken_or_disordered, hc(38)});
    total.add_if(!is_within(aim.range, rules.far_range), {"at long range", rules.far, hc(38)});
    total.add_if(target.formation == Formation::open || aim.obscured,
                 {"target in open order or obscured", rules.open_or_obscured, hc(38)});
    total.add_if(target.profile.is_heavy_infantry() && aim.at_front,
                 {"heavy infantry from the front", rules.heavy_infantry, hc(27)});
    total.add_if(aim.closing, {"closing shots", rules.closing, hc(36)});
    return total;
}

// HC-38, HC-39
Modifiers to_save(const Fighter& target, Aim aim, const SaveData& rules) {
    Modifiers total =
        own_save_modifiers(target.profile, target.formation, target.is_shaken(), rules);
    total.add_if(aim.cover, {"in cover", rules.cover, hc(38)});
    total.add_if(target.formation == Formation::testudo, {"in testudo", rules.testudo, hc(39)});
    return total;
}

int dice_at(const Profile& unit, Inches range, const RuleData& rules) {
    return is_within(range, rules.shooting.short_range) ? unit.short_range : unit.long_range;
}

}  // namespace

Objection why_cannot_shoot(const Profile& unit, Formation formation, Inches range,
                           const RuleData& rules) {
    if (formation == Formation::testudo) return Refusal{"{unit} cannot shoot in testudo", hc(39)};
    if (formation == Formation::column) return Refusal{"{unit} cannot shoot in column", hc(48)};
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
    const int count = dice_at(shooter.profile, aim.range, rules);
    const Modifiers modifiers = to_hit(shooter, target, aim, rules.shooting);
    const int needs = score_to_hit(rules.shooting.hits_on, modifiers);
    const Hits hits = dice.successes_and_sixes(count, needs, {shooter.name, "hits"});
    log.note({hc(37)}, "{}: {} shot, hitting on {}+: {}{}.", shooter.name,
             Count{count, "die", "dice"}, needs, Count{hits.successes, "hit"},
             hits.sixes > 0 ? ", and a 6 forces a test" : "")
        .with(modifiers);
    if (log.is_heard()) log.with(Handful{hits.successes, dice.last().faces});

    Result volley{take_hits(target.name, target.profile.save, to_save(target, aim, rules.saves),
                            hits.successes, unharmed(target.profile, rules), dice, log)
                      .casualties};
    const int total = target.casualties + volley.casualties;
    const int excess = std::max(total - target.profile.stamina, 0);
    if (excess > 0) {
        log.note({hc(16)}, "{}: {} beyond its stamina dropped.", target.name,
                 Count{excess, "casualty", "casualties"});
    }
    if (hits.sixes == 0) return volley;
    const Trial trial{Cause::shooting, target.profile.tests_as, target.profile.is_shaken_by(total),
                      total > 0, static_cast<std::uint8_t>(excess)};
    volley.effect = break_test(target.name, trial, hc(37), rules, dice, log);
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
}

void Volley::describe(FactList& facts, const RuleData& rules) {
    shooter.describe_type(facts.under("shooter"), rules);
    shooter.describe(facts.under("shooter"), rules);
    target.describe_type(facts.under("target"), rules);
    target.describe(facts.under("target").unlisted(), rules);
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
