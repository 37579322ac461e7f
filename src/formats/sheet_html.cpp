#include "formats/sheet_html.hpp"

#include <fmt/format.h>

namespace astragal {
namespace {

std::string escaped(std::string_view text) {
    std::string html;
    for (const char c : text) {
        switch (c) {
            case '&': html += "&amp;"; break;
            case '<': html += "&lt;"; break;
            case '>': html += "&gt;"; break;
            case '"': html += "&quot;"; break;
            default: html += c;
        }
    }
    return html;
}

/// The only way that text enters the page.
std::string element(std::string_view tag, std::string_view text, std::string_view style = "") {
    const std::string attribute = style.empty() ? "" : fmt::format(" class=\"{}\"", style);
    return fmt::format("<{0}{1}>{2}</{0}>", tag, attribute, escaped(text));
}

std::string table_html(const Table& table) {
    const auto row_html = [](std::span<const std::string> cells, std::string_view tag) {
        std::string html = "<tr>";
        for (const std::string& cell : cells) html += element(tag, cell);
        return html + "</tr>\n";
    };
    if (table.rows.empty()) return "";
    std::string html = "<table>" + (table.title.empty() ? "" : element("caption", table.title));
    html += row_html(table.headings, "th");
    for (const auto& row : table.rows) html += row_html(row, "td");
    return html + "</table>\n";
}

std::string rule_html(const RuleText& rule) {
    return fmt::format("<p>{} {} {}</p>\n", element("b", rule.id), escaped(rule.text.text),
                       rule.origin == "source" ? "" : element("span", rule.origin, "origin"));
}

std::string deck_html(const Deck& deck, const Ledger& ledger) {
    std::string html = "<section>" + element("h2", deck.title) + "<div class=\"cards\">\n";
    for (const PrintedCard& card : deck.cards) {
        html += "<article>" + element("h3", card.title) + table_html(card.table);
        for (const RuleId rule : card.rules) html += rule_html(ledger.find(rule.text()));
        html += "</article>\n";
    }
    return html + "</div></section>\n";
}

/// Riders stand in the middle of a long wall, and at the front of anything else.
Vec clear_of_riders(const Base& base) {
    return base.half_width > 2 * base.half_depth
               ? base.centre - base.right() * (0.72 * base.half_width)
               : base.centre - base.forward * (0.75 * base.half_depth);
}

/// The handles come last, so that no piece covers one.
std::string pieces_svg(const Scenario& scenario, const Picture& picture, const auto& shape,
                       const auto& label) {
    std::string svg;
    std::string handles;
    for (const Piece& piece : picture.pieces) {
        const UnitId id = scenario.names.find(piece.handle);
        const RosterEntry& entry = *std::ranges::find(picture.entries, id, &RosterEntry::unit);
        svg += shape(is_work(entry.emblem) ? "work " + name_of(entry.emblem) : name_of(piece.side),
                     piece.base.corners());
        const bool is_laden = std::ranges::any_of(picture.entries, [&](const RosterEntry& rider) {
            return rider.on == id && rider.emblem != Emblem::commander;
        });
        // A commander is too small for a handle, and the roster says where he is.
        if (entry.emblem != Emblem::commander || !entry.on)
            handles += label("unit", is_laden ? clear_of_riders(piece.base) : piece.base.centre,
                             piece.handle);
    }
    return svg + handles;
}

/// In inches, with north at the top.
std::string map_html(const Scenario& scenario, const Picture& picture) {
    constexpr int inches_between_lines = 12;
    const Terrain& terrain = scenario.terrain;
    const double width = terrain.width.value();
    const double depth = terrain.depth.value();
    // A siege is crowded, so it has a larger map and smaller letters.
    const bool is_siege = std::ranges::any_of(picture.entries, is_work, &RosterEntry::emblem);
    const double letter = std::max(width, 2 * depth) / (is_siege ? 132 : 72);
    const auto shape = [&](std::string_view style, std::span<const Vec> corners,
                           double stroke = 0) {
        std::string svg = fmt::format(R"(<polygon class="{}" stroke-width="{:g}" points=")", style,
                                      std::max(stroke, letter / 12));
        for (const Vec at : corners) svg += fmt::format("{:.2f},{:.2f} ", at.x, depth - at.y);
        return svg + "\"/>\n";
    };
    const auto label = [&](std::string_view style, Vec at, std::string_view text) {
        return fmt::format("<text class=\"{}\" x=\"{:.2f}\" y=\"{:.2f}\">{}</text>\n", style, at.x,
                           depth - at.y, escaped(text));
    };

    std::string svg = fmt::format(
        "<svg viewBox=\"{0:g} {0:g} {1:g} {2:g}\" font-size=\"{3:g}\"{4}>\n", -2 * letter,
        width + 4 * letter, depth + 4 * letter, letter, is_siege ? " class=\"siege\"" : "");
    svg += shape("table", std::array<Vec, 4>{{{0, 0}, {width, 0}, {width, depth}, {0, depth}}});
    std::vector<Area> areas = terrain.areas;
    std::ranges::stable_partition(areas,
                                  [](const Area& area) { return area.ground == Ground::water; });
    for (const Area& area : areas) svg += shape(name_of(area.ground), area.outline.corners());
    for (const Road& road : terrain.roads) {
        for (const Base& leg : road.legs) svg += shape("road", leg.corners(), road.width.value());
    }
    for (int mark = 0; scenario.is_measured && mark <= std::max(width, depth);
         mark += inches_between_lines) {
        const double at = mark;
        if (at <= width) {
            svg += shape("grid", std::array<Vec, 2>{{{at, 0}, {at, depth}}}) +
                   label("mark", {at, -letter}, std::to_string(mark));
        }
        if (at <= depth) {
            svg += shape("grid", std::array<Vec, 2>{{{0, at}, {width, at}}}) +
                   label("mark", {-letter, at}, std::to_string(mark));
        }
    }
    for (const auto& zone : scenario.zones) svg += zone ? shape("zone", zone->corners()) : "";
    for (const Area& area : terrain.areas) {
        Vec at = area.outline.label_point();
        // Units stand in the middle of their area.
        if (!scenario.is_measured) at.y = area.outline.corners().front().y + letter;
        // The middle of a sea may be under its island.
        if (area.ground != Ground::water || !terrain.grounds_at(at).has(Ground::island))
            svg += label("mark", at, area.name);
    }
    return svg + pieces_svg(scenario, picture, shape, label) + "</svg>\n";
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
    return html + "</section>\n";
}

}  // namespace

std::string sheet_html(const Rulebook& book, const Game* game) {
    const Ledger ledger = ledger_of(book);
    const Sheet sheet = book.rules().sheet();
    const std::string& title = game != nullptr ? game->scenario().title : ledger.title;

    std::string html = fmt::format(
        "<!doctype html>\n<html lang=\"en\">\n<head><meta charset=\"utf-8\">"
        "<meta name=\"viewport\" content=\"width=device-width\">{}\n<style>\n{}</style>"
        "</head>\n<body>{}{}\n",
        element("title", title), shipped_source("sheet.css").text, element("h1", title),
        element("p", ledger.credit.text, "credit"));
    if (game != nullptr) html += scenario_html(*game);
    for (const Deck& deck : sheet.decks) html += deck_html(deck, ledger);
    html += "<section>" + element("h2", "Reference sheet");
    for (const Table& table : sheet.reference) html += table_html(table);
    html += "<div class=\"rules\">\n";
    for (const RuleText& rule : ledger.rules) html += rule_html(rule);
    return html + "</div>" + element("p", origins_explained, "credit") +
           "</section></body>\n</html>\n";
}

}  // namespace astragal
