#pragma once

#include "armies/table_layout.hpp"

namespace astragal {

/// Turns the rows of a sheet's tables into those of a list.
class TableRows {
public:
    /// Refuses a sheet whose merged cells cover too many others.
    TableRows(const Grid& sheet, const std::string& file);

    /// A cell that is alone in its row, and in no column of names, becomes the row's "title".
    void read(std::span<const GridRow> body, const TableLayout& layout);

    [[nodiscard]] bool has_merged_divisions() const { return has_merged_divisions_; }
    [[nodiscard]] Rows list() && { return std::move(list_); }

private:
    Row row_of(const GridRow& cells, const TableLayout& layout);
    void inherit_merged_cells(Row& row, const TableLayout& layout);
    void sample(const std::string& heading, const std::string& text);

    /// By line, the cells that are merged with one above, each with that one's text.
    std::map<int, std::map<std::size_t, std::string_view>> merged_;
    bool has_merged_divisions_ = false;
    Rows list_;
};

}  // namespace astragal
