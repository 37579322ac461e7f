#include "rules/marnon/actions/terms.hpp"

namespace astragal::marnon {
namespace {

Circumstances as_the_enemy_sees(Circumstances occasion) {
    using enum When;
    Circumstances theirs = occasion;
    for (const auto& [one, other] : {std::pair{charging, charged}, std::pair{storming, stormed}}) {
        theirs.set(one, occasion.has(other));
        theirs.set(other, occasion.has(one));
    }
    return theirs;
}

}  // namespace

Terms::Terms(On roll, const Encounter& encounter, const RuleData& rules) {
    const auto& [roller, enemy, occasion] = encounter;
    if (!roller.rules.empty()) {
        const Circumstances facing = enemy != nullptr ? enemy->as_enemy() : Circumstances{};
        add_rules(roll, roller.rules, occasion | roller.state() | facing, rules.specials);
    }
    if (enemy != nullptr && !enemy->rules.empty()) {
        add_rules(against(roll), enemy->rules,
                  as_the_enemy_sees(occasion) | enemy->state() | roller.as_enemy(), rules.specials);
    }
}

Terms::Terms(On roll, const Encounter& encounter, const RuleData& rules,
             const UmpireModifier& umpire)
    : Terms(roll, encounter, rules) {
    umpire.add_to(modifiers, ma(45));
}

double Terms::mean_successes(int count, int usual) const {
    const double chance = (7 - needs(usual)) / 6.0;
    return (count + std::min<double>(rerolls_.total(), count * (1 - chance))) * chance;
}

void Terms::add_rules(On roll, const SpecialSet& held, Circumstances now,
                      const Specials& specials) {
    specials.add_to(modifiers, roll, held, now);
    specials.add_rerolls(rerolls_, roll, held, now);
}

int Terms::spend_rerolls(int failed, std::string_view who, Log& log) {
    const int again = std::clamp(rerolls_.total() - spent_, 0, failed);
    if (again == 0) return 0;
    spent_ += again;
    log.note({}, "{} rolls {} again ({}).", who, Count{again, "failure"}, ReasonsFor{rerolls_})
        .citing(rerolls_);
    return again;
}

int dice_for(int usual, const Encounter& encounter, std::string_view who, const RuleData& rules,
             Log& log) {
    constexpr int most_dice = 1000;
    const Terms terms(On::dice, encounter, rules);
    if (terms.modifiers.empty()) return usual;
    const int count = std::clamp(usual + terms.modifiers.total(), 0, most_dice);
    log.note({}, "{} has {} in place of {}.", who, Count{count, "die", "dice"}, usual)
        .with(terms.modifiers);
    return count;
}

}  // namespace astragal::marnon
