#include "rules/classical_hack/setup/contenders.hpp"

#include <fmt/ranges.h>

#include "rules/classical_hack/actions/fight.hpp"

namespace astragal::classical_hack {

std::vector<std::string> arguments_for(const Muster& muster, const RuleData& rules) {
    std::vector<std::string> arguments;
    if (muster.has(Trait::hoplite)) arguments.emplace_back(".hoplite=true");
    if (muster.has(Trait::shieldless)) arguments.emplace_back(".shieldless=true");
    // A roll assumes the likeliest arm, and only a club's special rules can ask for it.
    if (!rules.specials.all().empty()) arguments.push_back(".arm=" + name_of(arm_of(muster)));
    if (!muster.rules().empty()) {
        arguments.push_back(
            fmt::format(".rules={}", fmt::join(rules.specials.keys_in(muster.rules()), ",")));
    }
    return arguments;
}

std::vector<std::string> strength_arguments(const Muster& muster) {
    std::vector arguments{fmt::format(".figures={}", muster.figures)};
    if (muster.is(Kind::troops)) arguments.push_back(fmt::format(".front={}", muster.front));
    if (muster.lost > 0) arguments.push_back(fmt::format(".lost={}", muster.lost));
    if (muster.is_engine()) arguments.push_back(".engine=" + name_of(muster.weight));
    if (muster.is_vessel()) arguments.emplace_back(".vessel=true");
    return arguments;
}

std::vector<std::string> match_up_arguments(const Muster& muster, Army army,
                                            const RuleData& rules) {
    if (!muster.is(Kind::troops)) return {};
    std::vector arguments{'=' + rules.key_of(muster.army.value_or(army))};
    std::ranges::move(strength_arguments(muster), std::back_inserter(arguments));
    std::ranges::move(arguments_for(muster, rules), std::back_inserter(arguments));
    return arguments;
}

MatchUps match_ups_under(const RuleData& rules) {
    MatchUps table{Combat::heading().name,
                   "ending",
                   name_of(Ending::defender_breaks),
                   name_of(Ending::attacker_breaks),
                   {}};
    for (std::size_t nation = 0; nation < rules.nations.size(); ++nation) {
        const auto army = static_cast<Army>(nation);
        for (const auto& [key, troop] : rules.troops) {
            if (troop.kind != Kind::troops) continue;
            const Muster muster{.troop = std::make_shared<const Troop>(troop),
                                .figures = troop.figures,
                                .front = usual_front};
            table.troop_types.push_back({fmt::format("{} {}", rules.key_of(army), key),
                                         match_up_arguments(muster, army, rules)});
        }
    }
    return table;
}

}  // namespace astragal::classical_hack
