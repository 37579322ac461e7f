#include "rules/classical_hack/actions/distance.hpp"

namespace astragal::classical_hack {
namespace {

int roll_stride(Stride stride, std::string_view who, const UmpireModifier& umpire,
                const RuleData& rules, Dice& dice, Log& log) {
    struct Rule {
        int number;
        Sides MovementData::* die;
        const char* what;
    };
    static constexpr std::array<Rule, 6> strides{{
        {3, &MovementData::charge_die, "its charge"},
        {18, &MovementData::rout_die, "its rout"},
        {23, &MovementData::push_die, "its crew's push"},
        {24, &MovementData::ramp_die, "the builders' work"},
        {33, &MovementData::dash_die, "Alexander's haste"},
        {35, &MovementData::flight_die, "its flight"},
    }};
    const Rule& rule = strides.at(index_of(stride));
    Modifiers modifiers;
    umpire.add_to(modifiers, ch(48));
    const int rolled = dice.total(1, {who, rule.what}, rules.movement.*rule.die);
    const int inches = std::max(rolled + modifiers.total(), 0);
    log.note({ch(rule.number)}, "{} gains {}\" for {}.", who, inches, rule.what)
        .with(dice.last())
        .with(modifiers);
    return inches;
}

}  // namespace

int Distance::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const int first = roll_stride(stride, who, umpire, rules, dice, log);
    return plus ? first + roll_stride(*plus, who, {}, rules, dice, log) : first;
}

Heading Distance::heading() {
    return {"distance", "The inches that a die adds to a move.", "for=push"};
}

void Distance::describe(FactList& facts, const RuleData& /*rules*/) {
    facts.choice("for", stride, "`dash` is Alexander's vessel, and `flight` the king's party")
        .choice("plus", plus, "a second die, as when that vessel charges")
        .length("needs", needs, "how far it has to go beyond its move");
    umpire.describe(facts, to_inches);
}

std::vector<Outcome> Distance::outcomes(const RuleData& /*rules*/) const {
    if (!needs) return {{"inches"}};
    return {{"inches"}, {"far-enough", ValueKind::flag}};
}

Values Distance::values(int inches) const {
    if (!needs) return {inches};
    return {inches, is_within(*needs, Inches::of(inches)) ? 1 : 0};
}

}  // namespace astragal::classical_hack
