#include "rules/age_of_magic/actions/risk.hpp"

#include "base/text.hpp"

namespace astragal::age_of_magic {
namespace {

int dice_within(int earned, const RiskData& rules) {
    return std::min<int>(std::max<int>(earned, rules.always), rules.most);
}

}  // namespace

int Stake::roll(const char* what, const RuleData& rules, Dice& dice, Log& log) const {
    const int offset = basic - rules.risk.price * risk;
    const int result = dice.total(risk, {who, what}) + offset;
    log.note({am(2)}, "{} risks {} on {}, which is {}D{:+}: a result of {}.", who,
             Count{risk, "die", "dice"}, basic, risk, offset, result)
        .with(dice.last());
    return result;
}

int most_risk_on(int basic, const RuleData& rules) {
    return dice_within(basic / rules.risk.basic_per_die, rules.risk);
}

int most_risk_opposed(int basic, const RuleData& rules) {
    return dice_within(basic / rules.risk.opposed_per_die, rules.risk);
}

int risk_taken(std::optional<int> chosen, int cap, std::string_view who, Log& log) {
    const int risk = chosen.value_or(cap);
    if (risk > cap)
        log.note({am(3)}, "The game master allows {} {} dice, above its cap of {}.", who, risk,
                 cap);
    return risk;
}

void describe_risk(FactList& facts, int& risk, std::string_view help, const RuleData& rules) {
    facts.number("risk", risk, help, {1, rules.risk.most}).limited_by(am(3));
}

void describe_risk(FactList& facts, std::optional<int>& risk, const RuleData& rules) {
    constexpr auto help = "the dice risked; if left out, the most that the cap allows";
    facts.number("risk", risk, help, {1, rules.risk.most}).limited_by(am(3));
}

void describe_basic_value(FactList& facts, int& basic, std::string_view help) {
    facts.number("basic", basic, help, {-1000, 1000}, 0);
}

}  // namespace astragal::age_of_magic
