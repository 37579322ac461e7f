#include "formats/sheet_html.hpp"

#include <fmt/format.h>

#include "formats/html.hpp"
#include "formats/map_html.hpp"

namespace astragal {
namespace {

std::string rule_html(const RuleText& rule) {
    return fmt::format(
        "<p>{} {} {}{}</p>\n", element("b", marked_id(rule)), escaped(rule.text.text),
        rule.origin == "source" ? "" : element("span", rule.origin, "origin"),
        rule.is_amended ? element("span", "changed by house rules", "origin amended") : "");
}

std::string deck_html(const Deck& deck, const Ledger& ledger) {
    std::string html = "<section>" + element("h2", deck.title) + "<div class=\"cards\">\n";
    for (const PrintedCard& card : deck.cards) {
        html += "<article>" + element("h3", card.title) + table_html(card.table);
        for (const RuleId rule : card.rules) html += rule_html(ledger.find(rule.text()));
        for (const std::string& rule : card.unenforced)
            html += fmt::format("<p>{} {}</p>\n", escaped(rule),
                                element("span", "not enforced", "origin"));
        html += "</article>\n";
    }
    return html + "</div></section>\n";
}

std::string scenario_html(const Game& game) {
    const Scenario& scenario = game.scenario();
    std::string html = "<section>" + element("p", scenario.briefing, "briefing");
    html += element(
        "p", extent_of(scenario) +
                 (scenario.is_measured
                      ? " Positions are the middle of each front edge, from the south-west corner."
                      : ""));
    const Picture picture = game.picture(std::nullopt);
    html += map_html(scenario, picture);
    for (const Table& roster : picture.rosters) html += table_html(roster);
    return html + table_html(unenforced_table(scenario)) + "</section>\n";
}

void mark_changes(Table& table, const Table& published) {
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (std::size_t column = 0; std::string & cell : table.rows[row]) {
            const bool is_published = row < published.rows.size() &&
                                      column < published.rows[row].size() &&
                                      published.rows[row][column] == cell;
            if (!is_published) cell += amended_mark;
            ++column;
        }
    }
}

/// Every cell that is not as published is marked.
Sheet marked_sheet(const Rulebook& book, const Ledger& ledger) {
    Sheet sheet = book.rules().sheet();
    if (ledger.amendments.empty()) return sheet;
    const Sheet published = Rulebook(book.set()).rules().sheet();
    const auto pair_off = [](auto& ours, const auto& theirs, const auto& compare) {
        for (std::size_t index = 0; index < std::min(ours.size(), theirs.size()); ++index)
            compare(ours[index], theirs[index]);
    };
    pair_off(sheet.reference, published.reference, mark_changes);
    pair_off(sheet.decks, published.decks, [&](Deck& deck, const Deck& published_deck) {
        pair_off(deck.cards, published_deck.cards,
                 [](PrintedCard& card, const PrintedCard& as_published) {
                     mark_changes(card.table, as_published.table);
                 });
    });
    return sheet;
}

std::string reference_html(const Sheet& sheet) {
    std::string html = element("h2", "Reference sheet");
    for (const Table& table : sheet.reference) html += table_html(table);
    return html;
}

std::string heading_html(std::string_view title, const Ledger& ledger) {
    std::string html = element("h1", title) + element("p", ledger.credit.text, "credit") + '\n';
    return ledger.amendments.empty() ? html : html + element("p", ledger.house_rules(), "amended");
}

}  // namespace

std::string cards_html(const Rulebook& book, const Deck& deck) {
    const Ledger ledger = ledger_of(book);
    std::string html = heading_html(ledger.title, ledger) + deck_html(deck, ledger);
    html += "<section>" + reference_html(marked_sheet(book, ledger));
    return page_html(deck.title, shipped_source("sheet.css").text, html + "</section>");
}

std::string sheet_html(const Rulebook& book, const Game* game) {
    const Ledger ledger = ledger_of(book);
    const Sheet sheet = marked_sheet(book, ledger);
    const std::string& title = game != nullptr ? game->scenario().title : ledger.title;

    std::string html = heading_html(title, ledger);
    if (game != nullptr) html += scenario_html(*game);
    for (const Deck& deck : sheet.decks) html += deck_html(deck, ledger);
    html += "<section>" + reference_html(sheet);
    html += "<div class=\"rules\">\n";
    for (const RuleText& rule : ledger.rules) html += rule_html(rule);
    html += "</div>" + element("p", origins_explained, "credit") + "</section>";
    return page_html(title, shipped_source("sheet.css").text, html);
}

}  // namespace astragal
