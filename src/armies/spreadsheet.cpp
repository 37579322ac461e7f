#include "armies/spreadsheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/army_file.hpp"
#include "armies/broken_rows.hpp"
#include "armies/cell_text.hpp"
#include "armies/divisions.hpp"
#include "armies/option_rows.hpp"
#include "armies/table_rows.hpp"
#include "base/names.hpp"
#include "formats/csv.hpp"

namespace astragal {
namespace {

using GridRows = std::span<const GridRow>;

/// Without cells of nothing but spaces, or the lines that Markdown draws in and round a table.
Grid tidied_sheet(Grid sheet) {
    for (GridRow& row : sheet.rows) {
        for (auto& [column, text] : row.cells) text = with_plain_spaces(text);
        std::erase_if(row.cells, [](const auto& cell) { return cell.second.empty(); });
    }
    std::erase_if(sheet.rows, [](const GridRow& row) {
        return std::ranges::all_of(row.cells, [](const auto& cell) {
            return cell.second.size() > 2 && split(cell.second, "-:=`").empty();
        });
    });
    return sheet;
}

/// The row near the top that has the most headings.
GridRows::iterator fullest_row(GridRows rows, const Headings& headings) {
    constexpr std::size_t most_rows_above = 50;
    const auto count = [&](const GridRow& row) { return headings.count_in(row); };
    return std::ranges::max_element(rows.first(std::min(rows.size(), most_rows_above)), {}, count);
}

std::size_t most_headings(const Grid& sheet, const Headings& headings) {
    return sheet.rows.empty() ? 0 : headings.count_in(*fullest_row(sheet.rows, headings));
}

/// A copy of a table may put each cell on a line of its own, and then loses the blank ones.
void refuse_a_cell_to_each_line(GridRows rows, const Headings& headings, const std::string& file) {
    const auto is_a_heading = [&](const GridRow& row) {
        return row.cells.size() == 1 && headings.count_in(row) == 1;
    };
    if (rows.size() > 1 && std::ranges::all_of(rows.first(2), is_a_heading)) {
        refuse(
            "{}: each cell is on a line of its own, so the rows cannot be told apart. Paste the "
            "table into a spreadsheet, or save its page as HTML, and import that",
            Place{file, rows.front().line}.text());
    }
}

/// A sheet may hold several tables, each under its own headings. Gives all of those.
std::vector<std::string> read_tables(GridRows rows, const Headings& headings,
                                     const std::string& file, TableRows& reader) {
    std::vector<std::string> seen;
    const auto is_headings = [&](const GridRow& row) { return headings.fill(row); };
    for (auto top = rows.begin(); top != rows.end();) {
        const auto body = std::find_if_not(top + 1, rows.end(), is_headings);
        const auto end = std::find_if(body, rows.end(), is_headings);
        // Lines that are adrift would mislead the layout, so it is read again once they are joined.
        const std::vector<GridRow> joined = with_broken_rows_joined(
            {body, end}, layout_of({top, body}, {body, end}, headings, file), headings, file);
        const TableLayout layout = layout_of({top, body}, joined, headings, file);
        reader.read(joined, layout);
        for (const auto& [index, column] : layout.columns) seen.push_back(column.heading);
        top = end;
    }
    return seen;
}

/// The title over the first table may be a division's, like those over the others.
void read_divisions(Rows& list, const GridRow* above, bool were_merged) {
    if (above != nullptr && above->cells.size() == 1) {
        list.rows.insert(list.rows.begin(),
                         {.cells = {{"title", above->cells.front().second}}, .line = above->line});
    }
    read_division_titles(list);
    if (above != nullptr)
        std::erase_if(list.rows, [&](const Row& row) { return row.line == above->line; });
    if (!were_merged) fill_divisions_down(list);
}

/// Most rows above the first headings are a title, but some may be a table too small to be known.
void skip_table_above(GridRows above, const Headings& headings, Rows& list) {
    const auto is_headed = [&](const GridRow& row) {
        return row.cells.size() > 1 && headings.count_in(row) > 0;
    };
    const auto top = std::ranges::find_if(above, is_headed);
    if (top == above.end()) return;
    for (const GridRow& row : GridRows(top + 1, above.end())) {
        if (row.cells.size() < 2) continue;
        list.skipped.push_back({one_line(row.cells.front().second),
                                "it stands above the headings, so it is not read", row.line});
    }
}

/// They come first among the notes, since they may change every unit.
void note_columns(Rows& list, const ColumnChoices& choices, std::span<const std::string> seen) {
    Notes notes;
    std::vector<std::string> unread;
    unread.reserve(list.unread.size());
    for (const UnreadColumn& column : list.unread) unread.push_back(in_quotes(column.heading));
    if (!unread.empty())
        notes.push_back(fmt::format("Columns that are not read: {}.", fmt::join(unread, ", ")));
    for (const auto& [heading, key] : choices) {
        if (!find_name(one_line(with_plain_spaces(heading)), seen))
            notes.push_back(fmt::format("No column is headed {}.", in_quotes(heading)));
    }
    list.notes.insert(list.notes.begin(), notes.begin(), notes.end());
}

std::string template_cell(const Tree& unit, const Column& column) {
    const Tree* holder = column.within.empty() ? &unit : unit.find(column.within);
    const Tree* value = holder != nullptr ? holder->find(column.form.key) : nullptr;
    if (value == nullptr) return "";
    if (value->as<Tree::List>() == nullptr) return value->text();
    return csv_text(fmt::to_string(fmt::join(from_tree<std::vector<std::string>>(*value), ", ")));
}

}  // namespace

std::size_t known_headings(const Grid& sheet, const Quartermaster& quartermaster,
                           const ColumnChoices& columns) {
    return most_headings(tidied_sheet(sheet), Headings(quartermaster, columns));
}

Rows read_spreadsheet(const Source& file, const Quartermaster& quartermaster,
                      const ColumnChoices& columns) {
    const Headings headings(quartermaster, columns);
    Grid best;
    for (const char separator : {',', ';', '\t', '|'}) {
        Grid grid = tidied_sheet(read_grid(file, separator));
        if (most_headings(grid, headings) > most_headings(best, headings)) best = std::move(grid);
    }
    return read_sheet(best, file.name, quartermaster, columns);
}

Rows read_sheet(const Grid& sheet, const std::string& file, const Quartermaster& quartermaster,
                const ColumnChoices& columns) {
    const Headings headings(quartermaster, columns);
    const Grid tidy = tidied_sheet(sheet);
    if (most_headings(tidy, headings) == 0) {
        refuse("{}: it has no row of headings that these rules know: {}", file,
               fmt::join(headings.keys(), ", "));
    }
    if (!tidy.fault.empty()) throw InputError(tidy.fault);
    const GridRows all(tidy.rows);
    const auto first = std::find_if(all.begin(), fullest_row(all, headings),
                                    [&](const GridRow& row) { return headings.fill(row); });
    const GridRows rows(first, all.end());
    check_entries(rows.size() - 1, file);
    refuse_a_cell_to_each_line(rows, headings, file);

    TableRows reader(tidy, file);
    const std::vector<std::string> seen = read_tables(rows, headings, file, reader);
    const bool were_merged = reader.has_merged_divisions();
    Rows list = std::move(reader).list();
    gather_options(list);
    if (headings.has_key("division"))
        read_divisions(list, first != all.begin() ? &*(first - 1) : nullptr, were_merged);
    skip_table_above({all.begin(), first}, headings, list);
    note_columns(list, columns, seen);
    return list;
}

std::string spreadsheet_template(const Quartermaster& quartermaster) {
    const std::vector<Column> columns = columns_of(quartermaster);
    std::vector<std::string> cells;
    cells.reserve(columns.size());
    for (const Column& column : columns) cells.push_back(column.key);
    std::string text = fmt::format("{}\n", fmt::join(cells, ","));
    for (const Tree& unit : quartermaster.example()) {
        cells.clear();
        for (const Column& column : columns) cells.push_back(template_cell(unit, column));
        text += fmt::format("{}\n", fmt::join(cells, ","));
    }
    return text;
}

}  // namespace astragal
