#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "dice/odds_context.hpp"

namespace astragal::rounds {

/// A table without edges, in which all that has not been set is blank.
template <class T>
class Grid {
public:
    explicit Grid(OddsContext& context) : context_(&context) {}

    [[nodiscard]] T get(std::size_t row, std::size_t column) const {
        return row < rows_ && column < columns_ ? cells_[row * columns_ + column] : T{};
    }
    void set(std::size_t row, std::size_t column, T value) {
        reserve(row + 1, column + 1);
        cells_[row * columns_ + column] = value;
    }

    /// After this, `row` can be read and `set` moves nothing, within those bounds.
    void reserve(std::size_t rows, std::size_t columns) {
        if (rows > rows_ || columns > columns_) [[unlikely]]
            enlarge(std::max(rows_, room_for(rows)), std::max(columns_, room_for(columns)));
    }
    [[nodiscard]] const T* row(std::size_t row) const { return &cells_[row * columns_]; }

private:
    static std::size_t room_for(std::size_t count) {
        return std::bit_ceil(std::max<std::size_t>(count, 16));
    }

    [[gnu::noinline]] void enlarge(std::size_t rows, std::size_t columns) {
        context_->keep(std::uint64_t{rows} * columns * sizeof(T));  // NOLINT(*-sizeof-expression)
        std::vector<T> cells(rows * columns);
        for (std::size_t each = 0; each < rows_; ++each)
            std::copy_n(row(each), columns_, &cells[each * columns]);
        cells_ = std::move(cells);
        rows_ = rows;
        columns_ = columns;
    }

    OddsContext* context_;
    std::vector<T> cells_;
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
};

}  // namespace astragal::rounds
