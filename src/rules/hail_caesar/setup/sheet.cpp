#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/modifiers.hpp"
#include "rules/hail_caesar/setup/price.hpp"
#include "rules/hail_caesar/setup/setup.hpp"

namespace astragal::hail_caesar {
namespace {

PrintedCard card(const char* title, std::initializer_list<int> numbers) {
    PrintedCard printed{title, {}};
    for (const int number : numbers) printed.rules.push_back(hc(number));
    return printed;
}

std::string move_text(const Profile& troop, const RuleData& rules) {
    const Inches usual = move_of(troop, troop.usual_formation(), rules);
    const Inches open = move_of(troop, Formation::open, rules);
    return open == usual || why_not_formation(troop, Formation::open)
               ? usual.text()
               : fmt::format("{}, open {}", usual, open);
}

std::vector<std::string> stat_line(const Profile& troop, const RuleData& rules) {
    return {std::to_string(troop.clash),
            std::to_string(troop.sustained),
            troop.short_range.text(),
            std::to_string(troop.long_range),
            troop.save.text(),
            std::to_string(troop.stamina),
            move_text(troop, rules),
            troop.shoots() ? range_of(troop, rules).text() : "-",
            std::to_string(price_of(troop, rules).total())};
}

std::vector<std::string> stat_headings() {
    return {"Clash", "Sust.", "Short", "Long", "Save", "Stamina", "Move", "Range", "Points"};
}

std::string with_origin(const Profile& troop) {
    return troop.origin.empty() ? troop.name : fmt::format("{} ({})", troop.name, troop.origin);
}

/// What its values and special rules do not show.
std::vector<std::string> notes_on(const Profile& troop) {
    std::vector<std::string> notes;
    if (troop.size != Size::standard) notes.push_back("already " + name_of(troop.size));
    if (troop.usual_formation() == Formation::open) notes.emplace_back("always in open order");
    return notes;
}

PrintedCard troop_card(const Profile& troop, const RuleData& data) {
    std::vector<std::string> notes = notes_on(troop);
    notes.insert(notes.begin(), "Tests as " + name_of(troop.tests_as));
    std::string caption = fmt::format("{}.", fmt::join(notes, "; "));
    if (opens_at_will(troop)) {
        caption +=
            " In open order it may evade (HC-36) and enter woods (HC-35), but cannot "
            "support or charge formed troops (HC-39).";
    }
    return {with_origin(troop),
            rules_on_card(troop, data),
            {std::move(caption), stat_headings(), {stat_line(troop, data)}}};
}

Table troop_table(const RuleData& rules) {
    Table table{"Troop types", stat_headings()};
    table.headings.insert(table.headings.begin(), "Troops");
    table.headings.emplace_back("Rules");
    for (const auto& [key, troop] : rules.troops) {
        auto& row = table.rows.emplace_back(stat_line(troop, rules));
        row.insert(row.begin(), with_origin(troop));
        std::vector<std::string> notes = notes_on(troop);
        for (const auto& rule : rules.specials.keys_in(troop.rules)) notes.emplace_back(rule);
        row.push_back(fmt::format("{}", fmt::join(notes, ", ")));
    }
    return table;
}

Table break_table(const BreakTable& rules) {
    Table table{
        "Break test (H holds, G gives ground, R retreats, B breaks; d disordered, all with its "
        "supports; S/ breaks if shaken, C/ if it has any casualty)",
        {"Score", "Infantry, melee"}};
    // HC-18
    for (const char* column : {"Cavalry, melee", "Skirmishers, melee", "Infantry, shot",
                               "Cavalry, shot", "Skirmishers, shot"})
        table.headings.push_back(fmt::format("{} (public)", column));
    for (int score = BreakColumn::highest; score >= BreakColumn::lowest; --score) {
        auto& row = table.rows.emplace_back(1, std::to_string(score));
        if (score == BreakColumn::highest) row.front() += " or more";
        if (score == BreakColumn::lowest) row.front() += " or less";
        for (const BreakColumns* columns : {&rules.melee, &rules.shooting}) {
            for (const Arm arm : {Arm::infantry, Arm::cavalry, Arm::skirmishers})
                row.push_back((*columns)[arm].at(score).text());
        }
    }
    return table;
}

}  // namespace

std::vector<RuleId> rules_on_card(const Profile& troop, const RuleData& rules) {
    std::vector<RuleId> cited = rules.specials.cited_by(troop.rules);
    if (troop.is_heavy_infantry()) cited.insert(cited.begin(), hc(27));
    if (troop.short_range.is_split()) cited.push_back(hc(56));
    if (troop.missile == Missile::sling) cited.push_back(hc(57));
    if (troop.missile == Missile::crossbow) cited.push_back(hc(58));
    if (troop.is_artillery()) cited.push_back(hc(59));
    return cited;
}

Sheet sheet_of(const RuleData& rules) {
    const Deck phases{
        "Phase cards",
        {card("I. Command", {31, 32, 33, 34}), card("Moving and charging", {35, 36, 11, 23, 24}),
         card("II. Shooting", {37, 38, 27}), card("III. Hand-to-hand", {3, 4, 5, 6, 12, 13, 25}),
         card("Winning a round", {14, 15, 16, 19, 20, 21, 22}),
         card("Formations", {39, 76, 40, 74}), card("Shaken units and victory", {7, 44}),
         card("Commanders and the general", {47, 26, 77})}};
    Deck troops{"Troop cards", {}};
    for (const auto& [key, troop] : rules.troops) troops.cards.push_back(troop_card(troop, rules));
    return {{phases, troops}, {troop_table(rules), break_table(rules.break_test)}};
}

}  // namespace astragal::hail_caesar
