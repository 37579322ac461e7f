#include "rules/hail_caesar/model/fighter.hpp"

namespace astragal::hail_caesar {
namespace {

void describe_save(FactList& facts, Save& save, Save usual) {
    constexpr int best = 2;
    static const std::vector<std::string> names{"2+", "3+", "4+", "5+", "6+", "none"};
    int place = save.needs - best;
    facts.choice("save", place, "its morale save", names, worked_out(usual.needs - best));
    for (const std::string& name : names)
        facts.alias(name == "none" ? "0" : name.substr(0, 1), name);
    save.needs = place + best;
}

// HC-56
void describe_short(FactList& facts, ShortDice& dice, ShortDice usual) {
    facts.number("short", dice.support, "dice in support and at short range; 3/0 splits them",
                 {0, most_dice}, worked_out(usual.support));
    const Arguments* given = facts.answers();
    const bool is_own =
        given != nullptr ? given->is_given(facts.path("short")) : dice.support != usual.support;
    facts
        .number("short-shooting", dice.shooting, "dice to shoot at short range, if they differ",
                {0, most_dice}, worked_out(is_own ? dice.support : usual.shooting))
        .also(facts.path("short/"));
}

void describe_profile(FactList& facts, Profile& profile, const RuleData& rules) {
    const Profile& type = rules.troops.at(profile.type).second;
    facts.choice("size", profile.size, "applied before the rest", worked_out(type.size));
    const Profile usual = resized(type, profile.size, rules);
    if (facts.answers() != nullptr) profile = usual;

    const auto dice = [&](const char* name, DiceCount Profile::* member, const char* help) {
        facts.number(name, (profile.*member).value, help, {0, most_dice},
                     worked_out((usual.*member).value));
    };
    dice("clash", &Profile::clash, "dice in the first round");
    dice("sustained", &Profile::sustained, "dice in later rounds");
    describe_short(facts, profile.short_range, usual.short_range);
    dice("long", &Profile::long_range, "dice at long range");
    facts.number("stamina", profile.stamina.value, "casualties that shake it", {1, most_stamina},
                 worked_out(usual.stamina.value));
    describe_save(facts, profile.save, usual.save);
    facts.special_rules(profile.rules, rules.specials, worked_out(usual.rules));
    facts.choice("missile", profile.missile, "what it shoots at long range",
                 worked_out(usual.missile));
}

When kind_of(const Profile& enemy) {
    if (enemy.is_artillery()) return When::against_artillery;
    if (enemy.traits.has(Trait::elephants)) return When::against_elephants;
    if (enemy.traits.has(Trait::chariots)) return When::against_chariots;
    if (enemy.is_mounted()) return When::against_cavalry;
    return enemy.tests_as == Arm::skirmishers ? When::against_skirmishers : When::against_infantry;
}

}  // namespace

Circumstances Fighter::circumstances() const {
    Circumstances now;
    now.set(When::shaken, is_shaken());
    now.set(When::disordered, disordered);
    now.set(When::open_order, formation == Formation::open);
    return now;
}

Circumstances Fighter::as_enemy() const {
    Circumstances now{kind_of(profile)};
    if (now.has(When::against_skirmishers)) now.add(When::against_infantry);
    now.set(When::against_open_order, formation == Formation::open);
    return now;
}

void Fighter::describe_type(FactList facts, const RuleData& rules, bool may_be_missing) {
    constexpr auto help = "its troop type";
    std::optional type = static_cast<int>(profile.type);
    if (may_be_missing) {
        facts.choice("", type, help, names_in(rules.troops));
    } else {
        facts.choice("", *type, help, names_in(rules.troops));
    }
    profile.type = static_cast<std::size_t>(*type);
}

void Fighter::describe(FactList facts, const RuleData& rules) {
    describe_profile(facts, profile, rules);
    std::string_view called;
    facts
        .choice("formation", formation, "`open` is open order",
                worked_out(profile.usual_formation()))
        .number("casualties", casualties, "those that it carries", {0, most_stamina}, 0)
        .flag("disordered", disordered, "it is disordered")
        .flag("valiant-spent", valiant_spent, "it has had its one re-roll of a break test")
        .name(called, profile.name);
    if (facts.answers() == nullptr) return;

    name = called;
    if (casualties > profile.stamina) {
        refuse("{}: a unit carries no more than its stamina, which is {} (HC-16)",
               facts.path("casualties"), profile.stamina.value);
    }
    if (profile.tests_as == Arm::skirmishers && formation != Formation::open)
        refuse("{}: skirmishers are always in open order (HC-39)", facts.path("formation"));
    if (is_square() && !profile.is_infantry())
        refuse("{}: only infantry form square (HC-74)", facts.path("formation"));
}

bool has_first_fight(const Profile& profile, const RuleData& rules) {
    return profile.has(Special::freshly_raised) ||
           rules.specials.asks(profile.rules, When::first_fight);
}

std::vector<std::string> rules_spent_with(When chance, const Profile& profile,
                                          const RuleData& rules) {
    std::vector<std::string> names;
    profile.rules.for_each([&](SpecialId id) {
        const SpecialRule& rule = rules.specials.all()[index_of(id)];
        if (rules.specials.asks(rule.itself, chance) && !profile.rules.has_any(rule.yields_to))
            names.push_back(rule.name);
    });
    return names;
}

Modifiers pace_of(const Profile& profile, Formation formation, const RuleData& rules,
                  Circumstances now) {
    now.set(When::open_order, formation == Formation::open);
    return rules.specials.added(On::move, profile.rules, now);
}

Inches move_of(const Profile& profile, Formation formation, const RuleData& rules,
               Circumstances now) {
    if (formation == Formation::square) return 0_in;  // HC-74
    Inches usual = rules.movement.foot;
    if (profile.is_mounted()) {
        const bool is_swift = profile.traits.has(Trait::light) && formation == Formation::open;
        usual = is_swift ? rules.movement.light_cavalry : rules.movement.mounted;
    }
    const int added = pace_of(profile, formation, rules, now).total();
    if (added == 0) return usual;
    return std::max(usual + Inches::of(std::clamp(added, -most_pace, most_pace)), 0_in);
}

Inches range_of(const Profile& unit, const RuleData& rules) {
    const ShootingData& ranges = rules.shooting;
    const std::array by_missile{ranges.short_range,
                                ranges.sling_range,
                                ranges.bow_range,
                                ranges.bow_range,
                                ranges.artillery_range,
                                ranges.medium_artillery_range,
                                ranges.heavy_artillery_range};
    return unit.long_range == 0 ? ranges.short_range : by_missile.at(index_of(unit.missile));
}

bool opens_at_will(const Profile& profile) {
    return profile.traits.has(Trait::light) || profile.tests_as == Arm::skirmishers;
}

bool can_support(const Profile& support, Formation formation, const Profile& fighter) {
    if (formation != Formation::line && formation != Formation::wedge) return false;
    if (support.is_artillery() && support.missile != Missile::artillery) return false;
    return !support.has(Special::elephant) || !fighter.is_mounted();
}

Objection why_not_formation(const Profile& profile, Formation formation) {
    if (profile.tests_as == Arm::skirmishers && formation != Formation::open) {
        return Refusal{"{unit} is always in open order", hc(39)};
    }
    if (formation == Formation::square && !profile.is_infantry())
        return Refusal{"{unit} cannot form square, which is for infantry", hc(74)};
    if (formation == Formation::open && !opens_at_will(profile) && !profile.is_infantry() &&
        !profile.is_cavalry())
        return Refusal{"{unit} cannot take open order, which is for infantry and cavalry", hc(46)};
    const bool is_known = (formation != Formation::testudo || profile.has(Special::testudo)) &&
                          (formation != Formation::wedge || profile.has(Special::wedge));
    if (!is_known) return Refusal{"{unit} is not trained to that formation", hc(46)};
    return std::nullopt;
}

}  // namespace astragal::hail_caesar
