#include "armies/workbooks/worksheet.hpp"

#include "armies/army_file.hpp"
#include "armies/spreadsheet.hpp"

namespace astragal {
namespace {

constexpr std::int64_t last_line = 1 << 24;
constexpr std::int64_t last_column = 1 << 14;
constexpr std::string_view type_it_again =
    "which a spreadsheet makes of entries such as 3/1; format the column as text, and type it "
    "again";

void empty_covered_cells(GridRow& row, const MergedCells& merge) {
    const auto column = [](const auto& cell) { return cell.first; };
    const std::size_t first = merge.first_column + (row.line == merge.first_line ? 1 : 0);
    const auto from = std::ranges::lower_bound(row.cells, first, {}, column);
    row.cells.erase(from,
                    std::ranges::upper_bound(from, row.cells.end(), merge.last_column, {}, column));
}

/// Why a row cannot be trusted. Empty if it can.
std::string doubt_about(const Row& row, const Worksheet& sheet) {
    if (sheet.hidden_lines.contains(row.line)) return "its row is hidden";
    for (const auto& [key, text] : row.cells) {
        if (const auto doubt = sheet.doubts.find(text); doubt != sheet.doubts.end())
            return fmt::format("its {} is {}", key, doubt->second);
    }
    return "";
}

void skip_doubtful(std::vector<Row>& rows, const Worksheet& sheet, std::vector<Skipped>& skipped) {
    std::vector<Row> trusted;
    for (Row& row : rows) {
        const std::string doubt = doubt_about(row, sheet);
        skip_doubtful(row.options, sheet, skipped);
        if (doubt.empty()) {
            trusted.push_back(std::move(row));
            continue;
        }
        skipped.push_back(skipped_for(row, doubt));
        for (const Row& option : row.options)
            skipped.push_back(skipped_for(option, "its unit is skipped"));
    }
    rows = std::move(trusted);
}

}  // namespace

SheetCell SheetCell::number(double value) {
    std::string text = fmt::format("{:.4f}", value);
    // Three places are not left, since 1.125 would be taken for a number of thousands.
    if (text.ends_with("00")) text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return {text == "-0" ? "0" : text};
}

SheetCell SheetCell::percentage(double value) {
    return {number(100 * value).text + '%'};
}

SheetCell SheetCell::flag(bool value) {
    return {value ? "true" : "false"};
}

SheetCell SheetCell::date(std::string_view text) {
    const std::string shown = one_line(text);
    return {shown, fmt::format("the date or time {}, {}", shown, type_it_again)};
}

SheetCell SheetCell::fraction(double value) {
    const std::string shown = number(value).text + " as a fraction";
    return {shown, fmt::format("{}, {}", shown, type_it_again)};
}

SheetCell SheetCell::error(std::string_view text) {
    const std::string shown = one_line(text).empty() ? "#VALUE!" : one_line(text);
    return {shown, fmt::format("the error {}", shown)};
}

SheetCell SheetCell::formula_with_no_value() {
    return {"#FORMULA",
            "a formula whose value was not saved; open the workbook in a spreadsheet, and save it"};
}

void SheetFiller::count(std::size_t cells, std::size_t bytes) {
    constexpr std::size_t most_cells = 200'000;
    if (cells > most_cells - cells_)
        refuse("{}: it has more than the limit of {} cells", file_, most_cells);
    if (bytes > (most_list_megabytes << 20U) - bytes_)
        refuse("{}: its cells hold more than the limit of {} MB", file_, most_list_megabytes);
    cells_ += cells;
    bytes_ += bytes;
}

void SheetFiller::put(Worksheet& sheet, std::int64_t line, std::int64_t column,
                      const SheetCell& cell) {
    count(0, cell.text.size());
    const std::string_view text = trimmed(cell.text);
    if (text.empty()) return;
    count(1);
    std::vector<GridRow>& rows = sheet.grid.rows;
    const bool is_next =
        rows.empty() || line > rows.back().line ||
        (line == rows.back().line && std::cmp_greater(column, rows.back().cells.back().first));
    if (!is_next || line < 1 || line > last_line || column < 0 || column >= last_column)
        refuse("{}: it is damaged: a cell of {} is out of place", file_, in_quotes(sheet.name));
    if (rows.empty() || rows.back().line != line) rows.push_back({static_cast<int>(line)});
    rows.back().cells.emplace_back(static_cast<std::size_t>(column), text);
    if (!cell.doubt.empty()) sheet.doubts.emplace(text, cell.doubt);
}

void SheetFiller::merge(Worksheet& sheet, std::int64_t line, std::int64_t column,
                        std::int64_t lines, std::int64_t columns) {
    if (lines < 1 || columns < 1 || (lines == 1 && columns == 1)) return;
    if (line < 1 || line > last_line || column < 0 || column >= last_column) return;
    count(1);
    sheet.grid.merged->push_back(
        {static_cast<int>(line), static_cast<int>(std::min(line + lines - 1, last_line)),
         static_cast<std::size_t>(column),
         static_cast<std::size_t>(std::min(column + columns - 1, last_column))});
}

void SheetFiller::finish(Worksheet& sheet) {
    std::vector<GridRow>& rows = sheet.grid.rows;
    std::size_t width = 0;
    for (const GridRow& row : rows) width = std::max(width, row.cells.back().first + 1);
    std::erase_if(*sheet.grid.merged, [&](const MergedCells& merge) {
        return merge.first_column >= width || merge.first_line > rows.back().line;
    });
    for (MergedCells& merge : *sheet.grid.merged) {
        merge.last_line = std::min(merge.last_line, rows.back().line);
        merge.last_column = std::min(merge.last_column, width - 1);
        for (auto row = std::ranges::lower_bound(rows, merge.first_line, {}, &GridRow::line);
             row != rows.end() && row->line <= merge.last_line; ++row) {
            count(merge.last_column - merge.first_column + 1);
            empty_covered_cells(*row, merge);
        }
    }
    std::erase_if(rows, [](const GridRow& row) { return row.cells.empty(); });
}

Rows rows_on(const Worksheet& sheet, const std::string& file, const Quartermaster& quartermaster,
             const ColumnChoices& columns) {
    Rows list = read_sheet(sheet.grid, file, quartermaster, columns);
    skip_doubtful(list.rows, sheet, list.skipped);
    return list;
}

}  // namespace astragal
