#include "formats/sheet_html.hpp"

#include <fmt/format.h>

#include "formats/html.hpp"
#include "formats/map_html.hpp"

namespace astragal {
namespace {

std::string rule_html(const RuleText& rule) {
    std::string words;
    for (const Clause& clause : clauses_of(rule))
        words += clause.origin == rule.origin ? escaped(clause.text) : element("em", clause.text);
    return fmt::format(
        "<p>{} {} {}{}</p>\n", element("b", marked_id(rule)), words,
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

const std::string* cell_at(const Table& table, std::size_t row, std::size_t column) {
    const bool is_there = row < table.rows.size() && column < table.rows[row].size();
    return is_there ? &table.rows[row][column] : nullptr;
}

/// Marks each cell of `shown` in whose place `amended` is not as `published`.
void mark_changes(Table& shown, const Table& amended, const Table& published) {
    for (std::size_t row = 0; row < shown.rows.size(); ++row) {
        for (std::size_t column = 0; column < shown.rows[row].size(); ++column) {
            const std::string* now = cell_at(amended, row, column);
            const std::string* was = cell_at(published, row, column);
            if (now != nullptr && (was == nullptr || *was != *now))
                shown.rows[row][column] += amended_mark;
        }
    }
}

/// The rosters are compared at the game's start, so that nothing is marked for what play has done.
void mark_changes(PerSide<Table>& rosters, const Opening& opening) {
    if (opening.book.amendments().empty()) return;
    try {
        const Opening published =
            open_scenario(opening.scenario, Rulebook(opening.book.set()).data(), opening.venue);
        const Picture now = opening.game->picture(std::nullopt);
        const Picture was = published.game->picture(std::nullopt);
        for (const Side side : both_sides)
            mark_changes(rosters[side], now.rosters[side], was.rosters[side]);
    } catch (const InputError&) {
        return;  // Only its house rules allow this scenario. The heading still lists them.
    }
}

std::string scenario_html(const Opening& opening, const Game& game) {
    const Scenario& scenario = game.scenario();
    std::string html = "<section>" + element("p", scenario.briefing, "briefing");
    html += element(
        "p", extent_of(scenario) +
                 (scenario.is_measured
                      ? " Positions are the middle of each front edge, from the south-west corner."
                      : ""));
    Picture picture = game.picture(std::nullopt);
    html += map_html(scenario, picture);
    mark_changes(picture.rosters, opening);
    for (const Table& roster : picture.rosters) html += table_html(roster);
    return html + table_html(unenforced_table(scenario)) + "</section>\n";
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
    const auto mark = [](Table& table, const Table& was) { mark_changes(table, table, was); };
    pair_off(sheet.reference, published.reference, mark);
    pair_off(sheet.decks, published.decks, [&](Deck& deck, const Deck& published_deck) {
        pair_off(deck.cards, published_deck.cards,
                 [&](PrintedCard& card, const PrintedCard& was) { mark(card.table, was.table); });
    });
    return sheet;
}

std::string reference_html(const Sheet& sheet) {
    std::string html = element("h2", "Reference sheet");
    for (const Table& table : sheet.reference) html += table_html(table);
    return html;
}

std::string origins_html() {
    return element("p", fmt::format("{} A rule with no label is the source's.", origins_explained),
                   "credit");
}

std::string heading_html(std::string_view title, const Ledger& ledger) {
    std::string html = element("h1", title) + element("p", ledger.credit.text, "credit") + '\n';
    const std::string house_rules = ledger.house_rules();
    return house_rules.empty() ? html : html + element("p", house_rules, "amended");
}

std::string sheet_page(const std::string& title, const std::string& preface, const Rulebook& book,
                       const Ledger& ledger) {
    const Sheet sheet = marked_sheet(book, ledger);
    std::string html = heading_html(title, ledger) + preface;
    for (const Deck& deck : sheet.decks) html += deck_html(deck, ledger);
    html += "<section>" + reference_html(sheet);
    html += "<div class=\"rules\">\n";
    for (const RuleText& rule : ledger.rules) html += rule_html(rule);
    html += "</div>" + origins_html() + "</section>";
    return page_html(title, shipped_source("sheet.css").text, html);
}

}  // namespace

std::string cards_html(const Rulebook& book, const Deck& deck) {
    const Ledger ledger = ledger_of(book);
    std::string html = heading_html(ledger.title, ledger) + deck_html(deck, ledger);
    html += "<section>" + reference_html(marked_sheet(book, ledger)) + origins_html();
    return page_html(deck.title, shipped_source("sheet.css").text, html + "</section>");
}

std::string sheet_html(const Rulebook& book) {
    const Ledger ledger = ledger_of(book);
    return sheet_page(ledger.title, "", book, ledger);
}

std::string sheet_html(const Opening& opening, const Game& game) {
    return sheet_page(game.scenario().title, scenario_html(opening, game), opening.book,
                      ledger_of(opening.book));
}

}  // namespace astragal
