#include "rules/marnon/model/troops.hpp"

#include "rules/marnon/model/gear.hpp"

namespace astragal::marnon {
namespace {

Workforce workforce_of(int men, const Modifiers& added) {
    return {men == 0 ? 0 : std::max(men + added.total(), 1), added};
}

}  // namespace

Troops Troops::of(const Siege& siege, UnitId id) {
    const Muster& muster = siege.muster(id);
    const Unit& unit = siege.unit(id);
    return {siege.special_rules(id), muster.armour, muster.arms, unit.is_unformed,
            unit.on.has_value()};
}

Circumstances Troops::state() const {
    return only_if(is_unformed, When::unformed) | only_if(is_on_wall, When::on_wall);
}

Circumstances Troops::as_enemy() const {
    using enum When;
    constexpr std::array armours{against_unarmoured, against_half_armour, against_full_armour};
    Circumstances now{armours.at(index_of(armour)),
                      arms == Arms::horse ? against_cavalry : against_infantry};
    now.set(against_archers, arms == Arms::archers);
    now.set(against_unformed, is_unformed);
    now.set(against_on_wall, is_on_wall);
    return now;
}

void Troops::describe_alone(FactList facts, const RuleData& data) {
    facts.special_rules(rules, data.specials)
        .flag("unformed", is_unformed, "it is unformed, for special rules")
        .flag("on-wall", is_on_wall, "it stands on a wall, for special rules");
}

void Troops::describe_but_armour(FactList facts, const RuleData& data) {
    describe_alone(facts, data);
    facts.choice("arms", arms, "its own, for special rules", Arms::foot);
}

void Troops::describe(FactList facts, const RuleData& data) {
    describe_but_armour(facts, data);
    facts.choice("armour", armour, "its own, for special rules", Armour::unarmoured);
}

bool lists_circumstances(const FactList& facts, const Troops& one, const Troops& other) {
    return facts.is_making_form() || facts.answers() != nullptr || !one.rules.empty() ||
           !other.rules.empty();
}

Inches lengthened(Inches usual, const Modifiers& inches) {
    constexpr int most_added = 120;
    if (inches.empty()) return usual;
    const Inches changed = usual + 1_in * std::clamp(inches.total(), -most_added, most_added);
    return std::max(changed, std::min(usual, 1_in));
}

Modifiers added_to_range(const Troops& shooters, Weapon weapon, const RuleData& rules) {
    const Circumstances now = Circumstances{When::shooting} |
                              only_if(weapon != Weapon::bow, When::artillery) |
                              only_if(shooters.is_on_wall, When::on_wall);
    return rules.specials.added(On::range, shooters.rules, now);
}

Inches reach_of(const Troops& shooters, Weapon weapon, const RuleData& rules) {
    const WeaponData& data = rules.of(weapon);
    if (shooters.rules.empty()) return data.reach;
    return std::max(lengthened(data.reach, added_to_range(shooters, weapon, rules)), data.least);
}

Inches reach_of(const Siege& siege, UnitId id) {
    return reach_of(Troops::of(siege, id), *weapon_in_hand(siege, id), siege.rules());
}

Workforce diggers_of(int men, const SpecialSet& held, const RuleData& rules) {
    return workforce_of(men, rules.specials.added(On::dig, held, {}));
}

Workforce builders_of(int men, const SpecialSet& held, bool is_night, const RuleData& rules) {
    return workforce_of(men, rules.specials.added(On::build, held, only_if(is_night, When::night)));
}

}  // namespace astragal::marnon
