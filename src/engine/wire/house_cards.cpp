#include "engine/wire/house_cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/wire/unit_types.hpp"
#include "engine/wire/values.hpp"
#include "game/own_types.hpp"
#include "game/special_rules_reader.hpp"

namespace astragal {
namespace {

std::vector<PrintedCard> every_card_of(const Rulebook& book) {
    std::vector<PrintedCard> cards;
    for (Deck& deck : book.rules().sheet().decks)
        std::ranges::move(deck.cards, std::back_inserter(cards));
    return cards;
}

bool prints_alike(const PrintedCard& a, const PrintedCard& b) {
    return a.title == b.title && a.rules == b.rules && a.table.title == b.table.title &&
           a.table.rows == b.table.rows;
}

/// "armour (front 5, rear 4), move 6"
std::string value_text(const Tree& value) {
    if (const auto* flag = value.as<bool>()) return *flag ? "yes" : "no";
    std::vector<std::string> parts;
    if (const auto* items = value.as<Tree::List>()) {
        parts = list_of(*items, value_text);
    } else if (const auto* table = value.as<Tree::Table>()) {
        parts = list_of(*table, [](const auto& entry) {
            const auto& [key, part] = entry;
            const bool has_parts = !part.keys().empty();
            return spaced(key) +
                   (has_parts ? " (" + value_text(part) + ')' : ' ' + value_text(part));
        });
    } else {
        return value.text();
    }
    return parts.empty() ? "none" : fmt::to_string(fmt::join(parts, ", "));
}

/// Some rules print a type's values in a table of their sheet, and give it no card or a bare one.
void complete_card_of(const UnitType& type, const SpecialRules& rules, Deck& deck) {
    const auto found = std::ranges::find(deck.cards, type.name, &PrintedCard::title);
    PrintedCard& card =
        found != deck.cards.end()
            ? *found
            : deck.cards.emplace_back(PrintedCard{type.name, rules.cited_by(type.rules)});
    if (card.table.rows.empty())
        card.table = {capitalised(value_text(type.values)) + '.', {}, {{}}};
}

PrintedCard special_rule_card(const SpecialRule& rule) {
    std::string price = Count{rule.points, "point"}.text();
    if (rule.small_points != rule.points)
        price += fmt::format(", or {} for a small unit", rule.small_points);
    return {capitalised(rule.name), {rule.rule}, {price + '.', {}, {{}}}};
}

}  // namespace

Deck house_cards(const Rulebook& book) {
    const Rulebook published(book.set());
    const std::vector<PrintedCard> usual = every_card_of(published);
    Deck deck{"House rules", every_card_of(book)};
    std::erase_if(deck.cards, [&](const PrintedCard& card) {
        return std::ranges::any_of(usual, [&](const auto& it) { return prints_alike(card, it); });
    });

    const Tree changes = departures(published.data(), book.data()).value_or(Tree{});
    const auto change_to = [&](std::string_view table, std::string_view key) {
        return changes.find(table) != nullptr ? changes.find(table)->find(key) : nullptr;
    };
    const SpecialRules& rules = book.rules().special_rules();
    for (const UnitType& type : unit_types_of(book)) {
        const Tree* change = change_to(type.table, type.key);
        if (change != nullptr && change->find(like_key) != nullptr)
            complete_card_of(type, rules, deck);
    }
    for (const SpecialRule& rule : rules.all()) {
        if (change_to(special_rules_key, rule.key) != nullptr)
            deck.cards.push_back(special_rule_card(rule));
    }
    return deck;
}

}  // namespace astragal
