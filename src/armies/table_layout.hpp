#pragma once

#include "armies/headings.hpp"

namespace astragal {

/// What each column of one table is.
struct TableLayout {
    struct Headed {
        std::string heading;  ///< "Column B" for one that has none.
        std::string key{};    ///< Empty if it is not read.
        /// It is not read, and neither the user nor its cells have said that it need not be.
        bool is_unexplained = false;
    };

    /// From the first column to the last that has a heading.
    std::map<std::size_t, Headed> columns{};
    Notes notes{};

    [[nodiscard]] std::optional<std::size_t> column_of(std::string_view key) const;
    [[nodiscard]] std::string key_at(std::size_t column) const;
};

/// What a heading means may turn on the others, and on the cells below it. Refuses two usual
/// headings for one key.
TableLayout layout_of(std::span<const GridRow> top, std::span<const GridRow> body,
                      const Headings& headings, const std::string& file);

}  // namespace astragal
