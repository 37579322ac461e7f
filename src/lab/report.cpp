#include "lab/report.hpp"

#include <boost/json/value.hpp>

#include "formats/html.hpp"
#include "lab/charts.hpp"

namespace astragal {
namespace {

std::string rows_html(const Section& section) {
    const Table& table = section.table;
    const bool has_bars =
        section.chart == Section::Chart::shares || section.chart == Section::Chart::gains;
    const auto cells = [&](std::string_view tag, const std::vector<std::string>& row) {
        std::string html;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const bool is_figure = table.rows.front()[column].find_first_not_of(
                                       "0123456789.%<>+- to") == std::string::npos;
            // A heading with no words would be read out as one.
            html += element(row[column].empty() ? "td" : tag, row[column],
                            is_figure && column > 0 ? "figure" : "");
        }
        return html;
    };
    // It may scroll, so the keyboard must reach it.
    std::string html =
        fmt::format(R"(<div class="wide" tabindex="0"><table><tr>{}{}</tr>)",
                    cells("th", table.headings), has_bars ? R"(<td class="drawn"></td>)" : "");
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        html += fmt::format(
            "\n<tr>{}{}</tr>", cells("td", table.rows[row]),
            has_bars ? fmt::format(R"(<td class="drawn">{}</td>)", bar_svg(section, row)) : "");
    }
    return html + "</table></div>";
}

std::string section_html(const Section& section) {
    std::string html = "<section>" + element("h2", section.heading);
    for (const std::string& text : section.text) html += element("p", text);
    if (section.chart == Section::Chart::curve) html += curve_svg(section);
    if (section.map) {
        const PerSide<std::string>& sides = section.map->opening->game->scenario().sides;
        html += fmt::format(
            R"({}<p class="legend">{} {} The larger the dot, the more fall there. Outlines show where units begin.</p>)",
            map_svg(*section.map), element("span", sides[Side::first], "of-first"),
            element("span", sides[Side::second], "of-second"));
    }
    if (!section.table.rows.empty()) html += rows_html(section);
    return html + "</section>\n";
}

std::string contents_html(const Findings& findings) {
    std::string html = element("p", findings.verdict, "verdict");
    for (const std::string& text : findings.method) html += element("p", text, "method");
    for (const Section& section : findings.sections) html += section_html(section);
    return html;
}

}  // namespace

std::string findings_html(const Findings& findings) {
    return fmt::format(R"(<div class="findings">{}</div>)", contents_html(findings));
}

std::string report_html(const Findings& findings) {
    std::string html = element("h1", findings.title) + contents_html(findings);
    if (!findings.notable.empty())
        html += section_html({.heading = "Games worth a look", .table = notable_table(findings)});
    return page_html(findings.title, shipped_source("report.css").text,
                     fmt::format(R"(<main class="findings alone">{}</main>)", html));
}

Table notable_table(const Findings& findings) {
    Table table{"", {"", "", "seed"}};
    for (const Notable& game : findings.notable)
        table.rows.push_back({game.title, game.text, std::to_string(game.seed)});
    return table;
}

boost::json::object findings_json(const Findings& findings) {
    boost::json::object object = findings.figures;
    object["title"] = findings.title;
    object["verdict"] = findings.verdict;
    boost::json::array& games = object["notable"].emplace_array();
    for (const Notable& game : findings.notable)
        games.push_back(
            {{"name", game.name}, {"title", game.title}, {"text", game.text}, {"seed", game.seed}});
    return object;
}

}  // namespace astragal
