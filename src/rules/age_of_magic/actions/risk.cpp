#include "rules/age_of_magic/actions/risk.hpp"

#include "base/text.hpp"

namespace astragal::age_of_magic {
namespace {

int dice_within(int earned, int extra, const RiskData& rules) {
    const int usual = std::min<int>(std::max<int>(earned, rules.always), rules.most);
    return extra == 0 ? usual : std::clamp<int>(usual + extra, 1, rules.most);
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

int most_risk_on(int basic, const RuleData& rules, int extra) {
    return dice_within(basic / rules.risk.basic_per_die, extra, rules.risk);
}

int most_risk_opposed(int basic, const RuleData& rules, int extra) {
    return dice_within(basic / rules.risk.opposed_per_die, extra, rules.risk);
}

int risk_taken(std::optional<int> chosen, int cap, const Modifiers& extra, std::string_view who,
               Log& log) {
    if (!extra.empty())
        log.note({am(3)}, "{} may risk up to {}.", who, Count{cap, "die", "dice"}).with(extra);
    const int risk = chosen.value_or(cap);
    if (risk > cap)
        log.note({am(3)}, "The game master allows {} {} dice, above its cap of {}.", who, risk,
                 cap);
    return risk;
}

Stake modified(Stake stake, const Modifiers& modifiers, Log& log) {
    if (modifiers.empty()) return stake;
    const int plain = std::exchange(stake.basic, stake.basic + modifiers.total());
    log.note({}, "{} has {}, for a basic value of {}.", stake.who, plain, stake.basic)
        .with(modifiers);
    return stake;
}

void describe_modifier(const FactList& facts, UmpireModifier& umpire,
                       std::optional<std::string_view> also_under) {
    constexpr int most = 20;
    umpire.describe(facts, "to the basic value", also_under, most);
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
