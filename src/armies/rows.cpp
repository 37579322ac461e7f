#include "armies/rows.hpp"

#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/army_file.hpp"
#include "armies/cell_text.hpp"

namespace astragal {
namespace {

constexpr std::size_t most_words_in_a_name = 6;

bool has_a_part_over(std::size_t words, std::string_view text) {
    return std::ranges::any_of(split(text, ",;"), [&](std::string_view part) {
        return split(part.substr(0, part.find('('))).size() > words;
    });
}

/// What brackets hold belongs to the name before them, so nothing there may divide the cell.
std::string with_brackets_whole(std::string line) {
    for (auto open = line.find('('); open != std::string::npos;) {
        const std::size_t close = line.find(')', open);
        if (close == std::string::npos) break;
        for (std::size_t at = open; at < close; ++at) {
            const bool is_a_dash = line.compare(at, 3, " - ") == 0;
            if (is_a_dash) line[at + 1] = ' ';
            if (line[at] == ',' || line[at] == ';' || line[at] == ':') line[at] = ' ';
        }
        open = line.find('(', close);
    }
    return line;
}

/// Where a dash or colon ends the names, or else the size.
std::size_t end_of_names(std::string_view text) {
    return std::min({text.find(" - "), text.find(": "), text.size()});
}

/// The cell's lines, with a new one for each rule that has its own description: "Drilled: a free
/// move, Elite: one re-roll" is two.
std::vector<std::string> clauses_of(std::string_view cell) {
    constexpr std::size_t most_words = 3;
    std::vector<std::string> clauses;
    for (const std::string_view text : split(cell, "\r\n")) {
        const std::string line = with_brackets_whole(std::string(text));
        clauses.emplace_back();
        for (const std::string_view part : split(line, ",;")) {
            const std::size_t end = end_of_names(part);
            const bool is_described =
                end < part.size() && !has_a_part_over(most_words, part.substr(0, end));
            if (is_described && !clauses.back().empty()) clauses.emplace_back();
            if (!clauses.back().empty()) clauses.back() += ',';
            clauses.back() += part;
        }
    }
    return clauses;
}

void add_name(std::string_view text, std::vector<std::string>& names) {
    std::string name = one_line(text);
    if (name.ends_with('.')) name.pop_back();
    if (!name.empty() && name != "-") names.push_back(std::move(name));
}

/// What follows a dash or colon describes the rule before it, unless it is short enough to be more
/// names. A description may also end in a list of them, with capitals.
void add_names_after_a_dash(std::string text, std::vector<std::string>& names) {
    constexpr std::size_t most_words = 2;
    for (auto dash = text.find(" - "); dash != std::string::npos; dash = text.find(" - ", dash))
        text[++dash] = ',';
    const auto parts = split(text, ",;");
    const bool is_a_list = !has_a_part_over(most_words, text);
    const auto is_a_name = [&](std::string_view part) {
        const std::string_view words = trimmed(part);
        return is_a_list || (!words.empty() && !has_a_part_over(most_words, words) &&
                             std::isupper(static_cast<unsigned char>(words.front())) != 0);
    };
    const auto first = std::ranges::find_if_not(std::views::reverse(parts), is_a_name).base();
    for (const std::string_view name : std::span(first, parts.end())) add_name(name, names);
}

}  // namespace

std::string Row::title() const {
    for (const char* key : {"name", "troop", "title"}) {
        if (cells.contains(key)) return first_line(cell(key));
    }
    return "";
}

Skipped skipped_for(const Row& row, std::string_view why) {
    const std::string name = row.title();
    std::string reason = fmt::to_string(fmt::join(split(why, "\n"), "; "));
    if (reason.starts_with(name + ": ")) reason.erase(0, name.size() + 2);
    return {name.empty() ? "A row with no name" : name, reason, row.line};
}

bool is_given_in_full(const Rows& list) {
    std::ptrdiff_t majority = 0;
    for (const Row& row : list.rows) {
        if (row.cells.size() - row.cells.count("division") < 2 || row.cells.contains("leadership"))
            continue;
        const auto numbers = std::ranges::count_if(
            row.cells, [](const auto& cell) { return is_a_value(cell.second); });
        const bool is_priced = row.cells.contains("troop") && row.cells.contains("points");
        majority += numbers > 2 || is_priced ? 1 : -1;
    }
    return majority > 0;
}

std::optional<int> figures_in(const Row& row) {
    return whole_number_in(row.cell(row.cells.contains("men") ? "men" : "figures"));
}

void check_entries(std::size_t entries, const std::string& file) {
    if (entries > most_list_entries)
        refuse("{}: it has more than the limit of {} entries", file, most_list_entries);
}

std::vector<Column> columns_of(const Quartermaster& quartermaster) {
    std::vector<Column> columns;
    for (const Form& part : quartermaster.unit_form().parts) {
        if (part.kind != Form::Kind::table) columns.push_back({part.key, part});
        for (const Form& inner : part.parts)
            columns.push_back({inner.key == "name" ? part.key : inner.key, inner, part.key});
    }
    // Leadership is for the orders that a commander gives to a division.
    if (quartermaster.lists_commanders() && quartermaster.unit_form().find("division") != nullptr)
        columns.push_back({"leadership"});
    columns.push_back({"count"});
    return columns;
}

std::vector<std::string> column_keys_of(const Quartermaster& quartermaster) {
    std::vector<std::string> keys;
    std::ranges::transform(columns_of(quartermaster), std::back_inserter(keys), &Column::key);
    keys.insert(keys.end(), {"total", "least", "most"});
    return keys;
}

std::vector<std::string> rule_names(std::string_view cell) {
    std::vector<std::string> names;
    bool is_describing = false;
    for (const std::string& clause : clauses_of(cell)) {
        const std::string line = one_line(clause, clause.size()) + ' ';
        const std::size_t end = end_of_names(line);
        const std::string_view head = std::string_view(line).substr(0, end);
        if (has_a_part_over(most_words_in_a_name, head)) {
            if (!is_describing) names.push_back(one_line(line));
            continue;
        }
        is_describing = end < line.size();
        for (const std::string_view name : split(head, ",;")) add_name(name, names);
        if (is_describing) add_names_after_a_dash(line.substr(end + 2), names);
    }
    return names;
}

}  // namespace astragal
