#include "armies/broken_rows.hpp"

#include "armies/cell_text.hpp"
#include "armies/divisions.hpp"
#include "game/wording.hpp"

namespace astragal {
namespace {

/// Puts a line's cells in a row, from `column` on. What lands on a full cell is its next line.
void continue_row(GridRow& row, const GridRow& line, std::size_t column) {
    for (const auto& [offset, text] : line.cells) {
        if (!row.cells.empty() && row.cells.back().first == column + offset) {
            row.cells.back().second += '\n' + text;
        } else {
            row.cells.emplace_back(column + offset, text);
        }
    }
    row.width = column + line.width;
}

const std::string& text_of_line(const GridRow& line) {
    return line.cells.front().second;
}

/// Whether a line goes on about the name above it.
bool describes_a_name(const GridRow& line) {
    const std::string& text = text_of_line(line);
    return is_a_sentence(text) || text.starts_with('(') ||
           (text.front() >= 'a' && text.front() <= 'z');
}

/// Of the lines above a unit's numbers, its own: its name, and then anything that describes it.
/// None if more than one line could be the name.
std::span<const GridRow> lines_of_name(std::span<const GridRow> lines) {
    // Some browsers begin each row with a tab.
    const auto is_indented = [](const GridRow& line) { return line.width > 1; };
    if (std::ranges::count_if(lines, is_indented) == 1)
        return {std::ranges::find_if(lines, is_indented), lines.end()};
    while (lines.size() > 1 &&
           (is_a_sentence(text_of_line(lines[0])) ||
            (is_a_usual_title(text_of_line(lines[0])) && !describes_a_name(lines[1]))))
        lines = lines.subspan(1);
    const bool is_clear = !is_a_sentence(text_of_line(lines[0])) &&
                          std::ranges::all_of(lines.subspan(1), describes_a_name);
    return is_clear ? lines : std::span<const GridRow>{};
}

class RowJoiner {
public:
    RowJoiner(std::span<const GridRow> body, const TableLayout& layout, const Headings& headings,
              const std::string& file)
        : layout_(&layout),
          headings_(&headings),
          file_(&file),
          width_(layout.columns.rbegin()->first + 1),
          names_(layout.column_of("name").value_or(layout.column_of("troop").value_or(0))),
          are_names_apart_(are_names_apart(body)) {}

    void add(const GridRow& line) {
        const bool is_joined = line.width > 0 && line.cells.size() > 1 &&
                               (join_to_special_rules(line) || join_to_name(line));
        if (!is_joined) rows_.push_back(line);
    }

    std::vector<GridRow> rows() && { return std::move(rows_); }

private:
    /// A spreadsheet fills out each row with separators, so a title of its own is not short.
    [[nodiscard]] bool is_a_loose_line(const GridRow& row) const {
        return row.cells.size() == 1 && row.width == row.cells.front().first + 1 &&
               row.width < width_;
    }

    [[nodiscard]] bool could_be_a_name(const GridRow& line) const {
        return is_a_loose_line(line) && !is_a_usual_title(text_of_line(line)) &&
               !is_a_sentence(text_of_line(line));
    }

    /// Whether most rows are under a line of their own, which is then a name and not a title.
    [[nodiscard]] bool are_names_apart(std::span<const GridRow> body) const {
        if (body.empty() || !is_a_loose_line(body.front()) || is_a_loose_line(body.back()))
            return false;
        std::size_t rows = 0;
        std::size_t under_names = 0;
        for (std::size_t index = 1; index < body.size(); ++index) {
            if (is_a_loose_line(body[index])) continue;
            ++rows;
            under_names += could_be_a_name(body[index - 1]) ? 1U : 0U;
        }
        return under_names > 1 && 2 * under_names > rows;
    }

    /// Whether a whole row begins with more about the name that is on the line above.
    [[nodiscard]] bool goes_on_from_a_name(const GridRow& line) const {
        const bool has_own_types = layout_->column_of("name") && layout_->column_of("troop");
        if (has_own_types || line.cells.front().first != names_ || !has_a_name(line)) return false;
        const std::string_view text = text_of_line(line);
        return (are_names_apart_ && could_be_a_name(rows_.back())) || text.starts_with('(') ||
               is_one_of(text.substr(0, text.find(' ')), "and or with armed equipped");
    }

    /// Whether it is as wide as the table, and has numbers wherever the table wants them.
    [[nodiscard]] bool fits(const GridRow& row) const {
        bool has_numbers = false;
        for (const auto& [column, text] : row.cells) {
            const bool wants_number = headings_->takes_numbers(layout_->key_at(column));
            if (wants_number && !is_a_value(text)) return false;
            has_numbers |= wants_number;
        }
        return has_numbers && row.width == width_;
    }

    /// The loose lines at the end of the rows so far.
    [[nodiscard]] std::span<const GridRow> loose_lines() const {
        constexpr std::size_t most_lines = 50;
        std::size_t count = 0;
        while (count < std::min(rows_.size(), most_lines) &&
               is_a_loose_line(rows_[rows_.size() - count - 1]))
            ++count;
        return std::span(rows_).last(count);
    }

    void replace_last(std::size_t count, GridRow row) {
        rows_.resize(rows_.size() - count);
        rows_.push_back(std::move(row));
    }

    /// For a row that stops at its special rules, and goes on after more lines of them.
    bool join_to_special_rules(const GridRow& line) {
        const std::span<const GridRow> between = loose_lines();
        if (between.size() == rows_.size()) return false;
        GridRow row = rows_[rows_.size() - between.size() - 1];
        const std::size_t column = row.width - 1;
        const std::string key = layout_->key_at(column);
        const bool is_of_words = key.empty() || key == "rules" || key == "unenforced";
        if (row.width == 0 || !is_of_words || line.width > row.width) return false;
        for (const GridRow& each : between) {
            if (each.width > 1) return false;
            continue_row(row, each, column);
        }
        continue_row(row, line, column);
        if (!fits(row) || !is_a_value(line.cells.back().second)) return false;
        replace_last(between.size() + 1, std::move(row));
        return true;
    }

    /// For a row whose name is on lines of its own, above its numbers.
    bool join_to_name(const GridRow& line) {
        if (loose_lines().empty()) return false;
        const auto& [first_column, first_text] = line.cells.front();
        const bool ends_the_name =
            is_a_sentence(first_text) || (line.width == width_ && goes_on_from_a_name(line)) ||
            (first_column > 0 && line.width + names_ == width_ && !has_a_name(line));
        if (!ends_the_name && !is_adrift(line)) return false;

        const std::span<const GridRow> lines = lines_of_name(loose_lines());
        GridRow row{.line = lines.empty() ? line.line : lines.front().line};
        for (const GridRow& each : lines)
            continue_row(row, {.cells = {{0, text_of_line(each)}}}, names_);
        continue_row(row, line, ends_the_name ? names_ : names_ + 1);
        if (!lines.empty() && (fits(row) || stops_at_special_rules(row))) {
            replace_last(lines.size(), std::move(row));
            return true;
        }
        if (ends_the_name) return false;
        refuse(
            "{}: these numbers are not under their headings, as when a table is copied as text. "
            "Paste the table into a spreadsheet, or save its page as HTML, and import that",
            Place{*file_, line.line}.text());
    }

    [[nodiscard]] bool is_of_names(std::size_t column) const {
        return column == names_ || layout_->key_at(column) == "troop";
    }

    [[nodiscard]] bool has_a_name(const GridRow& line) const {
        return std::ranges::any_of(line.cells, [&](const auto& cell) {
            return is_of_names(cell.first) && !is_a_value(cell.second);
        });
    }

    /// Whether it is short, and a run of numbers begins where a name or a type should be.
    [[nodiscard]] bool is_adrift(const GridRow& line) const {
        const auto run = std::ranges::adjacent_find(line.cells, [&](const auto& a, const auto& b) {
            return is_of_names(a.first) && is_only_a_number(a.second) && is_a_value(b.second);
        });
        return line.width < width_ && run != line.cells.end();
    }

    [[nodiscard]] bool stops_at_special_rules(GridRow row) const {
        const bool does = layout_->key_at(row.width - 1) == "rules" &&
                          row.cells.back().first + 1 == row.width &&
                          !is_a_value(row.cells.back().second);
        row.width = width_;
        return does && fits(row);
    }

    const TableLayout* layout_;
    const Headings* headings_;
    const std::string* file_;
    std::size_t width_;
    std::size_t names_;  ///< The column that has them.
    bool are_names_apart_;
    std::vector<GridRow> rows_;
};

}  // namespace

std::vector<GridRow> with_broken_rows_joined(std::span<const GridRow> body,
                                             const TableLayout& layout, const Headings& headings,
                                             const std::string& file) {
    RowJoiner joiner(body, layout, headings, file);
    for (const GridRow& line : body) joiner.add(line);
    return std::move(joiner).rows();
}

}  // namespace astragal
