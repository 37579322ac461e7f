#pragma once

#include <set>

#include "armies/grid.hpp"
#include "armies/rows.hpp"

namespace astragal {

/// A sheet of a workbook, or a table of a web page.
struct Worksheet {
    std::string name{};
    Grid grid{.merged = std::vector<MergedCells>()};
    bool is_hidden = false;
    std::set<int> hidden_lines{};
    /// The texts that stand for cells with no value to trust, such as errors, each with what to
    /// say of it.
    std::map<std::string, std::string, std::less<>> doubts{};
};

/// What a cell shows.
struct SheetCell {
    std::string text{};
    std::string doubt{};  ///< Empty for a value that can be trusted.

    static SheetCell number(double value);
    static SheetCell percentage(double value);
    static SheetCell flag(bool value);
    /// A spreadsheet turns "3/1" and "1-2" into dates and fractions as they are typed.
    static SheetCell date(std::string_view text);
    static SheetCell fraction(double value);
    static SheetCell error(std::string_view text);
    static SheetCell formula_with_no_value();
};

/// Fills the sheets of one file, and refuses that file once they pass the limits together.
class SheetFiller {
public:
    explicit SheetFiller(std::string file) : file_(std::move(file)) {}

    /// Cells come in reading order. Lines count from 1, and columns from 0.
    void put(Worksheet& sheet, std::int64_t line, std::int64_t column, const SheetCell& cell);
    /// Joins a cell to those below it and to its right.
    void merge(Worksheet& sheet, std::int64_t line, std::int64_t column, std::int64_t lines,
               std::int64_t columns);
    /// Ends each merge within the filled cells, and empties the cells that it covers.
    void finish(Worksheet& sheet);

    /// Counts work that is done for a cell, and text that is made, toward the limits.
    void count(std::size_t cells, std::size_t bytes = 0);

private:
    std::string file_;
    std::size_t cells_ = 0;
    std::size_t bytes_ = 0;
};

/// The list on a sheet. A row is skipped if it is hidden, or has a doubtful cell that is read.
Rows rows_on(const Worksheet& sheet, const std::string& file, const Quartermaster& quartermaster,
             const ColumnChoices& columns);

}  // namespace astragal
