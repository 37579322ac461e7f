#include "rules/hail_caesar/shooting.hpp"

#include "rules/hail_caesar/saves.hpp"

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

Inches range_of(const Profile& unit, const RuleData& rules) {
    const ShootingData& ranges = rules.shooting;
    const std::array by_missile{ranges.short_range, ranges.sling_range, ranges.bow_range,
                                ranges.artillery_range};
    return unit.long_range == 0 ? ranges.short_range : by_missile.at(index_of(unit.missile));
}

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

// HC-37
Volley shoot(const Fighter& unit, const Fighter& target, Aim aim, const RuleData& rules, Dice& dice,
             Log& log) {
    const int count = dice_at(unit.profile, aim.range, rules);
    const Modifiers modifiers = to_hit(unit, target, aim, rules.shooting);
    const int needs = score_to_hit(rules.shooting.hits_on, modifiers);
    const Hits hits = dice.successes_and_sixes(count, needs, {unit.name, "hits"});
    log.note({hc(37)}, "{}: {} shot, hitting on {}+: {}{}.", unit.name, Count{count, "die", "dice"},
             needs, Count{hits.successes, "hit"}, hits.sixes > 0 ? ", and a 6 forces a test" : "")
        .with(modifiers);
    if (log.is_heard()) log.with(Handful{hits.successes, dice.last().faces});

    Volley volley{take_hits(target.name, target.profile.save, to_save(target, aim, rules.saves),
                            hits.successes, unharmed(target.profile, rules), dice, log)
                      .casualties};
    const int total = target.casualties + volley.casualties;
    const int excess = std::max(total - target.profile.stamina, 0);
    if (excess > 0) {
        log.note({hc(16)}, "{}: {} beyond its stamina dropped.", target.name,
                 Count{excess, "casualty", "casualties"});
    }
    if (hits.sixes == 0) return volley;
    const Trial trial{Cause::shooting, target.profile.tests_as, total >= target.profile.stamina,
                      total > 0, static_cast<std::uint8_t>(excess)};
    volley.effect = break_test(target.name, trial, hc(37), rules, dice, log);
    return volley;
}

}  // namespace astragal::hail_caesar
