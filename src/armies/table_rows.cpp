#include "armies/table_rows.hpp"

#include <fmt/format.h>

#include "armies/army_file.hpp"
#include "armies/cell_text.hpp"
#include "base/names.hpp"
#include "game/wording.hpp"

namespace astragal {
namespace {

std::string take_cell(Row& row, const char* key) {
    auto cell = row.cells.extract(key);
    return cell ? std::move(cell.mapped()) : "";
}

/// How many copies an army may have: under Min and Max, or as "0-2" in place of a count.
void read_least_and_most(Row& row) {
    std::string least = take_cell(row, "least");
    std::string most = take_cell(row, "most");
    const std::string count = row.cell("count");
    for (const std::string_view dash : {"-", "–", " to "}) {
        const std::size_t at = count.find(dash);
        if (at == std::string::npos || !whole_number_in(count.substr(0, at))) continue;
        if (!whole_number_in(count.substr(at + dash.size()))) continue;
        least = count.substr(0, at);
        most = count.substr(at + dash.size());
        row.cells.erase("count");
    }
    row.least = whole_number_in(least);
    row.most = whole_number_in(most);
    if (row.least > 1) row.cells.emplace("count", std::to_string(*row.least));
    for (const std::string& limit : {least, most}) {
        if (!limit.empty() && !is_a_dash(limit) && !whole_number_in(limit))
            row.notes.push_back(fmt::format("Its limit of {} is not read.", in_quotes(limit)));
    }
}

/// A total is the price of a row that has no other, and a check on one that has.
void read_total(Row& row) {
    const std::string text = take_cell(row, "total");
    const auto total = price_if_sound(text);
    const auto count = row.cells.contains("count") ? copies_in(row.cell("count")) : 1;
    if (!total || count.value_or(0) == 0 || total->points.scaled == 0) return;
    if (!row.cells.contains("points")) {
        row.cells["points"] = *count == 1 ? text : Decimal{total->points.scaled / *count}.text();
        return;
    }
    const auto each = price_if_sound(row.cell("points"));
    if (each && !each->is_per_figure && each->points.scaled * *count != total->points.scaled) {
        row.notes.push_back(fmt::format("Its total is {}, but it is read as {} at {}.",
                                        total->points.text(), *count, each->points.text()));
    }
}

void read_ditto(Row& row, const Row& above) {
    if (above.cells.contains("division") &&
        is_one_of(canonical(row.cell("division")), "\" '' \u201D \u3003 ditto do. same as-above"))
        row.cells["division"] = above.cell("division");
}

}  // namespace

TableRows::TableRows(const Grid& sheet, const std::string& file) {
    constexpr std::size_t most_copied_cells = 200'000;
    if (!sheet.merged) return;
    std::size_t covered = 0;
    for (const MergedCells& merge : *sheet.merged) {
        auto row = std::ranges::lower_bound(sheet.rows, merge.first_line, {}, &GridRow::line);
        if (row == sheet.rows.end() || row->line != merge.first_line) continue;
        const auto cell = std::ranges::lower_bound(row->cells, merge.first_column, {},
                                                   [](const auto& each) { return each.first; });
        if (cell == row->cells.end() || cell->first != merge.first_column) continue;
        for (++row; row != sheet.rows.end() && row->line <= merge.last_line; ++row) {
            if (++covered > most_copied_cells)
                refuse("{}: it has more than the limit of {} merged cells", file,
                       most_copied_cells);
            merged_[row->line][merge.first_column] = cell->second;
        }
    }
}

void TableRows::read(std::span<const GridRow> body, const TableLayout& layout) {
    for (const std::string& note : layout.notes) {
        if (std::ranges::count(list_.notes, note) == 0) list_.notes.push_back(note);
    }
    for (const GridRow& cells : body) {
        Row row = row_of(cells, layout);
        inherit_merged_cells(row, layout);
        if (!list_.rows.empty()) read_ditto(row, list_.rows.back());
        read_least_and_most(row);
        read_total(row);
        if (row.cells.empty()) {
            list_.skipped.push_back({one_line(cells.cells.front().second),
                                     "it has nothing in the columns that are read", row.line});
        } else {
            list_.rows.push_back(std::move(row));
        }
    }
}

Row TableRows::row_of(const GridRow& cells, const TableLayout& layout) {
    Row row{.line = cells.line};
    const auto& [first_column, first_text] = cells.cells.front();
    if (cells.cells.size() == 1 && !is_only_a_number(first_text) && !is_a_dash(first_text) &&
        !is_one_of(layout.key_at(first_column), "name troop division")) {
        row.cells["title"] = first_text;
        return row;
    }
    for (const auto& [index, text] : cells.cells) {
        const auto column = layout.columns.find(index);
        if (column == layout.columns.end()) {
            if (!row.notes.empty()) continue;
            row.notes.push_back(fmt::format(
                "{} is under no heading, and is not read. A cell that holds the separator needs "
                "quotation marks.",
                in_quotes(one_line(text))));
        } else if (!column->second.key.empty()) {
            row.cells[column->second.key] = text;
        } else if (column->second.is_unexplained) {
            sample(column->second.heading, text);
        }
    }
    // The word is often beside the sum, far from the column of names.
    const auto total =
        std::ranges::find_if(cells.cells, [](const auto& cell) { return is_a_total(cell.second); });
    if (row.title().empty() && total != cells.cells.end()) row.cells = {{"name", total->second}};
    return row;
}

/// A row below a merged name is more of that unit, unless it has a type, and must not be a copy.
void TableRows::inherit_merged_cells(Row& row, const TableLayout& layout) {
    const auto cells = merged_.find(row.line);
    if (cells == merged_.end() || row.title().empty()) return;
    for (const auto& [column, text] : cells->second) {
        const std::string key = layout.key_at(column);
        if (key.empty() || key == "total" || !row.cells.emplace(key, text).second) continue;
        has_merged_divisions_ |= key == "division";
        if (key == "points" || key == "count")
            row.notes.push_back(fmt::format("It shares a merged cell of {}, read for each.", key));
    }
}

void TableRows::sample(const std::string& heading, const std::string& text) {
    constexpr std::size_t most_samples = 3;
    constexpr std::size_t longest_sample = 40;
    auto column = std::ranges::find(list_.unread, heading, &UnreadColumn::heading);
    if (column == list_.unread.end()) column = list_.unread.insert(column, {heading});
    const std::string cell = one_line(text, longest_sample);
    if (column->samples.size() < most_samples && std::ranges::count(column->samples, cell) == 0)
        column->samples.push_back(cell);
}

}  // namespace astragal
