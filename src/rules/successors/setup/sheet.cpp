#include <fmt/ranges.h>

#include "rules/successors/setup/setup.hpp"

namespace astragal::successors {
namespace {

std::vector<RuleId> ids(std::initializer_list<int> numbers) {
    std::vector<RuleId> rules;
    for (const int number : numbers) rules.push_back(su(number));
    return rules;
}

std::string move_text(const Troop& troop) {
    std::string own = troop.move > 0_in ? troop.move.text() : "none";
    if (troop.limbered_move == 0_in) return own;
    return fmt::format("{}; limbered {}", own, troop.limbered_move);
}

std::string range_text(const Weapon& weapon) {
    if (weapon.least == 0_in) return weapon.range.text();
    return fmt::format("{} to {}", weapon.least, weapon.range);
}

/// The score is given only where the table of missiles would mislead.
std::string shot_text(const Troop& troop) {
    if (!troop.shoots()) return "";
    std::string text = range_text(troop.weapon);
    if (troop.woods_range) text += fmt::format(", in woods {}", *troop.woods_range);
    if (troop.kills_on) text += fmt::format(", kills on {}+", troop.kills_on->value);
    return text;
}

/// "Franks (angon)". One of our rules is on the type's card already.
std::string name_with_rules(const Troop& troop, const RuleData& rules) {
    std::vector<std::string_view> names;
    troop.rules.for_each([&](SpecialId id) {
        const SpecialRule& rule = rules.specials.all()[index_of(id)];
        if (rule.is_own() || !troop.traits.has(Trait::romphaia)) names.emplace_back(rule.name);
    });
    return names.empty() ? troop.name : fmt::format("{} ({})", troop.name, fmt::join(names, ", "));
}

Table troop_table(const RuleData& rules, std::optional<Card> card) {
    Table table{card ? "" : "Troop types", {"Troops", "AC", "Move", "Range"}};
    if (!card) table.headings.insert(table.headings.end(), {"Base (mm)", "Value"});
    for (const auto& [key, troop] : rules.troops) {
        if (card && !troop.is(*card)) continue;
        table.rows.push_back(
            {name_with_rules(troop, rules),
             fmt::format("{}/{}", troop.armour.front.value, troop.armour.rear.value),
             move_text(troop), shot_text(troop),
             fmt::format("{} x {}", troop.base.width.value, troop.base.depth.value),
             std::to_string(troop.value)});
        table.rows.back().resize(table.headings.size());
    }
    return table;
}

Table morale_table(const RuleData& rules, std::string title) {
    Table table{std::move(title), {"Lost", "Needs"}};
    for (const MoraleRow& row : rules.morale) {
        table.rows.push_back(
            {fmt::format("{}%", row.lost_percent.value), fmt::format("{}+", row.needs.value)});
    }
    return table;
}

Table missile_table(const RuleData& rules) {
    Table table{"Missiles", {"Weapon", "Range", "In woods", "Kills on"}};
    for_each_member<Missiles>([&](const char* name, auto member) {
        const Weapon& weapon = rules.missiles.*member;
        table.rows.push_back({canonical(name), range_text(weapon),
                              weapon.in_woods > 0_in ? weapon.in_woods.text() : "cannot",
                              fmt::format("{}+", weapon.kills_on.value)});
    });
    return table;
}

}  // namespace

Sheet sheet_of(const RuleData& rules) {
    const auto troop_card = [&](const char* title, Card card, std::initializer_list<int> numbers) {
        PrintedCard printed{title, ids(numbers), troop_table(rules, card)};
        SpecialSet held;
        for (const auto& [key, troop] : rules.troops) {
            if (troop.is(card)) held.add(troop.rules);
        }
        held.for_each([&](SpecialId id) {
            const RuleId rule = rules.specials.all()[index_of(id)].rule;
            if (std::ranges::count(printed.rules, rule) == 0) printed.rules.push_back(rule);
        });
        return printed;
    };
    const Deck phases{"Phase cards",
                      {{"I. Charge", ids({2, 3, 4, 5, 7, 47, 43})},
                       {"II. Manoeuvre", ids({10, 8, 9, 11, 12, 42})},
                       {"III. Shooting", ids({13, 14, 15, 44})},
                       {"IV. Melee", ids({18, 19, 20})},
                       {"V. Rally", ids({32, 33}), morale_table(rules, "")},
                       {"VI. March", ids({34, 12, 7, 37})}}};
    const Deck troops{"Troop cards",
                      {troop_card("Phalanx", Card::phalanx, {21, 22, 23, 36}),
                       troop_card("Peltasts", Card::peltasts, {24, 9, 15}),
                       troop_card("Psiloi", Card::psiloi, {25, 4, 15}),
                       troop_card("Gauls", Card::gauls, {26}),
                       troop_card("Cavalry", Card::cavalry, {27, 6, 30, 4}),
                       troop_card("Elephants", Card::elephant, {28, 29, 30}),
                       troop_card("Scythed chariots", Card::chariot, {31}),
                       troop_card("Engines", Card::engine, {16, 17}),
                       {"Commanders, if the scenario has any", ids({51, 52, 53})}}};
    return {
        {phases, troops},
        {troop_table(rules, std::nullopt), missile_table(rules), morale_table(rules, "Morale")}};
}

}  // namespace astragal::successors
