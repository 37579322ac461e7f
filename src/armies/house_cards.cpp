#include "armies/house_cards.hpp"

#include <fmt/format.h>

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
    const Tree* changed_rules = changes.find(special_rules_key);
    for (const SpecialRule& rule : book.rules().special_rules().all()) {
        if (changed_rules != nullptr && changed_rules->find(rule.key) != nullptr)
            deck.cards.push_back(special_rule_card(rule));
    }
    return deck;
}

}  // namespace astragal
