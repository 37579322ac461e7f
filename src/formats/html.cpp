#include "formats/html.hpp"

#include <span>

#include <fmt/format.h>

namespace astragal {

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

std::string element(std::string_view tag, std::string_view text, std::string_view style) {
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

std::string page_html(std::string_view title, std::string_view css, std::string_view body) {
    return fmt::format(
        "<!doctype html>\n<html lang=\"en\">\n<head><meta charset=\"utf-8\">"
        "<meta name=\"viewport\" content=\"width=device-width\">{}\n<style>\n{}</style>"
        "</head>\n<body>{}</body>\n</html>\n",
        element("title", title), css, body);
}

}  // namespace astragal
