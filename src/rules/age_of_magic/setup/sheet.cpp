#include <fmt/format.h>

#include "rules/age_of_magic/actions/attack.hpp"
#include "rules/age_of_magic/setup/setup.hpp"

namespace astragal::age_of_magic {
namespace {

Table percent_table(std::string title, Arm arm, int highest, const RuleData& rules) {
    constexpr int across = 10;
    Table table{std::move(title), {"Result"}};
    for (int column = 0; column < across; ++column)
        table.headings.push_back(fmt::format("+{}", column));
    for (int first = 0; first < highest; first += across) {
        std::vector<std::string>& row = table.rows.emplace_back(1, std::to_string(first));
        for (int result = first; result < first + across; ++result)
            row.push_back(std::to_string(percent_for(arm, result, rules)));
    }
    return table;
}

Table cap_table(const RuleData& rules) {
    Table table{"The basic value needed to risk so many dice in a battle (house)",
                {"Dice"},
                {{"An opposed roll"}, {"Any other"}}};
    const int always = most_risk_on(0, rules);
    for (int dice = always; dice <= rules.risk.most; ++dice) {
        const auto needed = [&](int per_die) {
            return dice == always ? "any" : fmt::format("{}+", dice * per_die);
        };
        table.headings.push_back(std::to_string(dice));
        table.rows.front().push_back(needed(rules.risk.opposed_per_die));
        table.rows.back().push_back(needed(rules.risk.basic_per_die));
    }
    return table;
}

}  // namespace

Sheet sheet_of(const RuleData& rules) {
    const Deck cards{"Leaders' cards",
                     {{"The turn", {am(13), am(14), am(23)}},
                      {"Orders", {am(15), am(24)}},
                      {"Answering a charge", {am(16), am(17), am(18), am(26)}},
                      {"Risk", {am(2), am(3), am(4), am(10)}},
                      {"Any attack", {am(5), am(6)}},
                      {"Shooting", {am(7), am(25)}},
                      {"Melee", {am(8), am(9), am(19)}},
                      {"Consequences", {am(20), am(21)}}}};
    return {{cards},
            {percent_table("Missiles: casualties as a percentage of the shooters (public)",
                           Arm::missile, 40, rules),
             percent_table("Melee: casualties as a percentage of the strikers (ruling)", Arm::melee,
                           60, rules),
             cap_table(rules)}};
}

}  // namespace astragal::age_of_magic
