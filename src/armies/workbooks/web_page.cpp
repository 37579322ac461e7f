#include "armies/workbooks/web_page.hpp"

#include <charconv>

#include "armies/army_file.hpp"
#include "armies/cell_text.hpp"
#include "armies/unpacking.hpp"
#include "armies/workbooks/html_file.hpp"

namespace astragal {
namespace html {
namespace {

using Node = GumboNode;

GumboTag tag_of(const Node& node) {
    return node.type == GUMBO_NODE_ELEMENT ? node.v.element.tag : GUMBO_TAG_LAST;
}

bool is_any_of(const Node& node, std::initializer_list<GumboTag> tags) {
    return std::ranges::find(tags, tag_of(node)) != tags.end();
}

std::vector<const Node*> children_of(const Node& node) {
    if (node.type != GUMBO_NODE_ELEMENT) return {};
    const GumboVector& all = node.v.element.children;
    std::vector<const Node*> children;
    children.reserve(all.length);
    for (const void* child : std::span(all.data, all.length))
        children.push_back(static_cast<const Node*>(child));
    return children;
}

std::optional<std::string_view> attribute(const Node& node, const char* name) {
    if (node.type != GUMBO_NODE_ELEMENT) return std::nullopt;
    const GumboAttribute* found = gumbo_get_attribute(&node.v.element.attributes, name);
    return found != nullptr ? std::optional<std::string_view>(found->value) : std::nullopt;
}

bool attribute_has(const Node& node, const char* name, std::string_view text) {
    std::string value = lower_case(attribute(node, name).value_or(""));
    std::erase(value, ' ');
    return value.find(text) != std::string::npos;
}

bool is_hidden(const Node& node) {
    return attribute(node, "hidden") || attribute_has(node, "style", "display:none");
}

/// Google Sheets saves the letters of its columns and the numbers of its rows.
bool is_a_ruler(const Node& cell) {
    return attribute_has(cell, "class", "-headers-background") ||
           attribute_has(cell, "class", "row-header");
}

std::int64_t span_of(const Node& cell, const char* name) {
    const std::string_view text = trimmed(attribute(cell, name).value_or(""));
    int span = 1;
    std::from_chars(text.data(), text.data() + text.size(), span);
    return span < 0 ? 1 : span;
}

bool is_a_heading(const Node& node) {
    return is_any_of(
        node, {GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4, GUMBO_TAG_H5, GUMBO_TAG_H6});
}

bool breaks_the_line(const Node& node) {
    return is_a_heading(node) || attribute_has(node, "style", "display:block") ||
           is_any_of(node, {GUMBO_TAG_BR, GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_LI, GUMBO_TAG_DT,
                            GUMBO_TAG_DD, GUMBO_TAG_HR, GUMBO_TAG_PRE, GUMBO_TAG_BLOCKQUOTE});
}

/// A style sheet, which is not read, often sets such text on a line of its own below a name.
bool is_a_description(const Node& node, std::string_view text) {
    const std::string_view words = trimmed(text);
    const bool has_a_capital = !words.empty() && words.front() >= 'A' && words.front() <= 'Z';
    return attribute_has(node, "class", "desc") ||
           (has_a_capital &&
            is_any_of(node, {GUMBO_TAG_SPAN, GUMBO_TAG_SMALL, GUMBO_TAG_EM, GUMBO_TAG_I}) &&
            is_a_sentence(words));
}

/// What a picture or a field of a form shows in place of text.
std::optional<std::string_view> stand_in_for(const Node& node) {
    if (tag_of(node) == GUMBO_TAG_IMG) return attribute(node, "alt").value_or("");
    if (tag_of(node) != GUMBO_TAG_INPUT) return std::nullopt;
    if (attribute_has(node, "type", "checkbox"))
        return attribute(node, "checked") ? "true" : "false";
    const bool is_typed_in = !attribute(node, "type") || attribute_has(node, "type", "text") ||
                             attribute_has(node, "type", "number");
    return is_typed_in ? attribute(node, "value").value_or("") : "";
}

/// Of a drop-down list, only the choice that is made.
std::vector<const Node*> shown_children(const Node& node) {
    std::vector<const Node*> children = children_of(node);
    if (!is_any_of(node, {GUMBO_TAG_SELECT, GUMBO_TAG_OPTGROUP})) return children;
    std::erase_if(children, [](const Node* each) {
        return tag_of(*each) != GUMBO_TAG_OPTGROUP && !attribute(*each, "selected");
    });
    return children;
}

/// The "st" of "1st" is part of its word, where the mark of a footnote would spoil a number.
bool is_a_footnote(const Node& node, std::string_view text) {
    const bool is_letters = split(text, "abcdefghijklmnopqrstuvwxyz").empty();
    return tag_of(node) == GUMBO_TAG_SUP && (text.size() < 2 || !is_letters);
}

/// LibreOffice heads each table as "Sheet 2: Allies".
std::string without_sheet_number(const std::string& heading) {
    constexpr std::string_view word = "Sheet ";
    const std::size_t end = heading.find_first_not_of("0123456789", word.size());
    const bool is_numbered =
        heading.starts_with(word) && end == heading.find(": ") && end != std::string::npos;
    return is_numbered ? heading.substr(end + 2) : heading;
}

/// With single spaces, and no blank line.
std::string tidied(std::string_view text) {
    std::string lines;
    for (const std::string_view each : split(text, "\n")) {
        const std::string line = one_line(each, each.size());
        if (!line.empty()) lines += (lines.empty() ? "" : "\n") + line;
    }
    return lines;
}

/// The rows of a table, in the groups that a cell cannot span beyond. The foot comes last.
std::vector<std::vector<const Node*>> row_groups(const Node& table) {
    std::vector<const Node*> sections = children_of(table);
    std::ranges::stable_sort(sections, {},
                             [](const Node* each) { return tag_of(*each) == GUMBO_TAG_TFOOT; });
    std::vector<std::vector<const Node*>> groups;
    for (const Node* section : sections) {
        std::vector<const Node*> rows = children_of(*section);
        std::erase_if(rows, [](const Node* each) { return tag_of(*each) != GUMBO_TAG_TR; });
        if (!rows.empty()) groups.push_back(std::move(rows));
    }
    return groups;
}

class Reader {
public:
    Reader(const Source& page, const std::function<bool(const Worksheet&)>& is_list)
        : name_(page.name), is_list_(&is_list), filler_(page.name) {}

    std::vector<Worksheet> read(const Node& root) {
        find_tables(root, 0);
        return std::move(tables_);
    }

private:
    /// By column, the last line that a cell above reaches down to.
    using Reach = std::vector<std::int64_t>;

    void check_depth(std::size_t depth) const {
        if (depth > deepest_html)
            refuse("{}: nested deeper than the limit of {}", name_, deepest_html);
    }

    void find_tables(const Node& node, std::size_t depth) {
        check_depth(depth);
        if (tag_of(node) == GUMBO_TAG_TABLE) {
            read_table(node, depth, false);
        } else if (is_a_heading(node)) {
            text_of(node, depth);
        } else {
            for (const Node* child : children_of(node)) find_tables(*child, depth + 1);
        }
    }

    /// What a reader sees there. It also reads any tables within.
    std::string text_of(const Node& node, std::size_t depth) {
        std::string text;
        add_text(node, depth, text);
        return tidied(text);
    }

    void add_text(const Node& node, std::size_t depth, std::string& text) {
        check_depth(depth);
        const std::size_t start = text.size();
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
            std::ranges::replace_copy(std::string_view(node.v.text.text), std::back_inserter(text),
                                      '\n', ' ');
        } else if (tag_of(node) == GUMBO_TAG_TABLE) {
            text += read_table(node, depth, true);
        } else if (const auto stand_in = stand_in_for(node)) {
            text += fmt::format(" {} ", *stand_in);
        }
        if (tag_of(node) == GUMBO_TAG_TABLE) return;
        for (const Node* child : shown_children(node)) add_text(*child, depth + 1, text);

        const std::string_view own = std::string_view(text).substr(start);
        if (is_a_heading(node)) heading_ = without_sheet_number(one_line(own));
        if (is_hidden(node) || is_a_footnote(node, own) ||
            is_any_of(node, {GUMBO_TAG_DEL, GUMBO_TAG_S, GUMBO_TAG_STRIKE, GUMBO_TAG_BUTTON})) {
            text.resize(start);
        } else if (breaks_the_line(node) || is_a_description(node, own)) {
            text.insert(start, 1, '\n');
            text += '\n';
        }
    }

    /// Gives its text, if it is part of a cell and not a table of its own.
    std::string read_table(const Node& table, std::size_t depth, bool is_in_a_cell) {
        filler_.count(1);
        const std::string above = std::exchange(heading_, "");
        Worksheet sheet{.name = above};
        for (const Node* child : children_of(table)) {
            if (tag_of(*child) == GUMBO_TAG_CAPTION)
                sheet.name = one_line(text_of(*child, depth + 1));
        }
        heading_ = above;
        const std::size_t tables_before = tables_.size();
        std::int64_t line = 0;
        for (const auto& rows : row_groups(table)) {
            Reach reach;
            const std::int64_t last = line + std::ssize(rows);
            for (const Node* row : rows) read_row(*row, ++line, last, depth + 2, reach, sheet);
        }
        filler_.finish(sheet);

        const bool is_list = (*is_list_)(sheet);
        const bool holds_lists = tables_.size() > tables_before;
        if (!is_list && (holds_lists || is_in_a_cell)) return holds_lists ? "" : text_on(sheet);
        move_down(sheet, lines_ + 1);
        lines_ += static_cast<int>(line) + 1;
        tables_.push_back(std::move(sheet));
        heading_.clear();
        return "";
    }

    void read_row(const Node& row, std::int64_t line, std::int64_t last_line, std::size_t depth,
                  Reach& reach, Worksheet& sheet) {
        constexpr std::int64_t widest = 1000;
        if (is_hidden(row)) sheet.hidden_lines.insert(static_cast<int>(line));
        std::size_t column = 0;
        for (const Node* cell : children_of(row)) {
            if (!is_any_of(*cell, {GUMBO_TAG_TD, GUMBO_TAG_TH})) continue;
            while (column < reach.size() && reach[column] >= line) ++column;
            // A span of no rows reaches to the end of its group.
            const std::int64_t rows = span_of(*cell, "rowspan");
            const std::int64_t last = rows == 0 ? last_line : std::min(line + rows - 1, last_line);
            const auto columns = std::clamp<std::int64_t>(span_of(*cell, "colspan"), 1, widest);
            const auto first = static_cast<std::int64_t>(column);
            if (first >= widest)
                refuse("{}: a table has more than the limit of {} columns", name_, widest);
            if (!is_a_ruler(*cell)) filler_.put(sheet, line, first, {text_of(*cell, depth + 1)});
            filler_.merge(sheet, line, first, last - line + 1, columns);
            reach.resize(std::max(reach.size(), column + static_cast<std::size_t>(columns)));
            for (std::int64_t each = 0; each < columns; ++each) reach[column++] = last;
        }
    }

    static std::string text_on(const Worksheet& sheet) {
        std::string text;
        for (const GridRow& row : sheet.grid.rows) {
            text += '\n';
            for (const auto& [column, cell] : row.cells) text += cell + ' ';
        }
        return text + '\n';
    }

    static void move_down(Worksheet& sheet, int lines) {
        for (GridRow& row : sheet.grid.rows) row.line += lines;
        for (MergedCells& merge : *sheet.grid.merged) {
            merge.first_line += lines;
            merge.last_line += lines;
        }
        std::set<int> hidden;
        for (const int line : sheet.hidden_lines) hidden.insert(line + lines);
        sheet.hidden_lines = std::move(hidden);
    }

    std::string name_;
    const std::function<bool(const Worksheet&)>* is_list_;
    SheetFiller filler_;
    std::vector<Worksheet> tables_;
    std::string heading_;  ///< The last one since the last table.
    /// Those of the tables so far. The first has no free line above it.
    int lines_ = -1;
};

/// Such a page has a small table for each unit, with its price and upgrades outside the table.
bool is_a_printed_roster(const Source& page) {
    const std::string text = lower_case(page.text);
    const auto has = [&](std::string_view words) { return text.find(words) != std::string::npos; };
    return has("rootselection") ||
           ((has("battlescribe") || has("newrecruit")) && has(">unit stats<"));
}

}  // namespace
}  // namespace html

std::vector<Worksheet> page_tables(const Source& page,
                                   const std::function<bool(const Worksheet&)>& is_list) {
    if (html::is_a_printed_roster(page)) {
        refuse(
            "{}: this page is a roster made for printing; export the roster itself, as .rosz, .ros "
            "or JSON",
            page.name);
    }
    const HtmlFile file(page);
    return html::Reader(page, is_list).read(file.root());
}

Worksheet stacked(std::span<const Worksheet> tables) {
    Worksheet all;
    std::vector<GridRow>& rows = all.grid.rows;
    for (const Worksheet& table : tables) {
        const GridRow& top = table.grid.rows.front();
        if (!table.name.empty()) {
            rows.push_back({top.line - 1, {{0, table.name}}});
            all.grid.merged->push_back({top.line - 1, top.line - 1, 0, top.cells.back().first});
        }
        std::ranges::copy(table.grid.rows, std::back_inserter(rows));
        std::ranges::copy(*table.grid.merged, std::back_inserter(*all.grid.merged));
        all.hidden_lines.insert(table.hidden_lines.begin(), table.hidden_lines.end());
    }
    return all;
}

}  // namespace astragal
