#include "armies/table_layout.hpp"

#include <fmt/format.h>

#include "armies/army_file.hpp"
#include "armies/cell_text.hpp"
#include "base/names.hpp"

namespace astragal {
namespace {

/// "Column A", as a spreadsheet letters it.
std::string lettered(std::size_t column) {
    constexpr std::size_t letters = 26;
    std::string name;
    for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / letters)
        name.insert(name.begin(), static_cast<char>('A' + ((rest - 1) % letters)));
    return "Column " + name;
}

/// Whether numbers could be those of the rows: all rising, or rising by one from each fresh 1.
bool could_number_rows(const std::vector<std::string_view>& cells) {
    std::vector<int> numbers;
    for (const std::string_view cell : cells) {
        if (const auto number = whole_number_in(cell)) numbers.push_back(*number);
    }
    const auto falls = [](int a, int b) { return b <= a; };
    const auto jumps = [](int a, int b) { return b != a + 1 && b != 1; };
    if (numbers.size() > 2 && std::ranges::adjacent_find(numbers, falls) == numbers.end())
        return true;
    const auto ones = static_cast<std::size_t>(std::ranges::count(numbers, 1));
    return numbers.size() > 1 && 2 * ones <= numbers.size() &&
           std::ranges::adjacent_find(numbers, jumps) == numbers.end();
}

/// An army seldom has ten of one unit, and a unit mostly has ten figures.
bool could_count_figures(std::string_view cell) {
    constexpr int fewest_figures = 10;
    return whole_number_in(cell) >= fewest_figures;
}

bool is_headed_for_each(std::string_view heading) {
    return has_word(heading, "each ea unit", "-/().:");
}

class LayoutReading {
public:
    LayoutReading(std::span<const GridRow> top, std::span<const GridRow> body,
                  const Headings& headings, std::string place)
        : body_(body), headings_(&headings), place_(std::move(place)) {
        for (const GridRow& row : top) {
            for (const auto& [column, text] : row.cells) take_heading(column, one_line(text));
        }
        const std::size_t last = columns_.rbegin()->first;
        for (const GridRow& row : body) {
            // A cell that is alone in its row is a title, wherever it stands.
            if (row.cells.size() == 1) continue;
            for (const auto& [column, text] : row.cells) {
                if (column <= last) columns_[column].cells.emplace_back(text);
            }
        }
        constexpr std::size_t most_columns = 200;
        if (columns_.size() > most_columns)
            refuse("{}: it has more than the limit of {} columns", place_, most_columns);
    }

    TableLayout read() {
        for (auto& [index, column] : columns_) read_heading(index, column);
        part_price_from_total();
        for (auto& [index, column] : columns_) yield_to_surer(column);
        check_ambiguous_count();
        if (Candidate* total = under("total");
            total != nullptr && total->meaning.sureness == ambiguous && under("points") == nullptr)
            total->meaning = {};
        check_price_against_sum();
        check_losses();
        find_names();
        TableLayout layout{.notes = notes_};
        for (const auto& [index, column] : columns_) {
            const bool is_explained = column.meaning.sureness == chosen || column.numbers_rows;
            layout.columns[index] = {column.heading, column.meaning.key,
                                     column.meaning.key.empty() && !is_explained};
        }
        return layout;
    }

private:
    using enum Meaning::Sureness;

    struct Candidate {
        std::string heading;
        std::vector<std::string_view> cells;
        Meaning meaning;
        bool numbers_rows = false;
    };

    /// Of headings in two rows, the lower counts, unless they make one: "Short" over "Range".
    void take_heading(std::size_t index, const std::string& text) {
        std::string& heading = columns_[index].heading;
        const std::string both = fmt::format("{} {}", heading, text);
        const bool are_one = !heading.empty() && !headings_->meaning_of(both).key.empty() &&
                             headings_->meaning_of(text).key.empty();
        heading = are_one ? both : text;
    }

    [[nodiscard]] bool has_heading(std::string_view text) const {
        return std::ranges::any_of(
            columns_, [&](const auto& each) { return same_name(each.second.heading, text); });
    }

    Candidate* under(std::string_view key) {
        const auto found = std::ranges::find_if(
            columns_, [&](const auto& each) { return each.second.meaning.key == key; });
        return found != columns_.end() ? &found->second : nullptr;
    }

    void read_heading(std::size_t index, Candidate& column) {
        if (column.heading.empty()) {
            column.heading = lettered(index);
            column.numbers_rows = std::ranges::all_of(column.cells, is_only_a_number) &&
                                  could_number_rows(column.cells);
        }
        column.meaning = headings_->meaning_of(column.heading);
        if (column.meaning.sureness == chosen) return;
        if (same_name(column.heading, "unit") && has_heading("name"))
            column.meaning = {headings_->meaning_of("type").key, likely};
        if (same_name(column.heading, "units") && std::ranges::all_of(column.cells, is_a_value))
            column.meaning = {"count", likely};
        if (same_name(column.heading, "army") && has_heading("nation")) column.meaning = {};
    }

    /// Beside "Points each", a plain "Points" is for the whole row.
    void part_price_from_total() {
        const auto is_for_each = [](const auto& each) {
            return each.second.meaning.key == "points" && is_headed_for_each(each.second.heading);
        };
        if (std::ranges::none_of(columns_, is_for_each)) return;
        for (auto& each : columns_) {
            Meaning& meaning = each.second.meaning;
            if (meaning.key == "points" && meaning.sureness != chosen && !is_for_each(each))
                meaning = {"total", likely};
        }
    }

    /// Beside another Move, "Move (road)" is something else.
    void yield_to_surer(Candidate& column) {
        const Meaning own = column.meaning;
        for (auto& [index, other] : columns_) {
            if (&other == &column || own.key.empty() || other.meaning.key != own.key) continue;
            if (other.meaning.sureness == own.sureness && own.sureness <= usual) {
                refuse("{}: the columns {} and {} both give `{}`; rename or remove one", place_,
                       in_quotes(column.heading), in_quotes(other.heading), own.key);
            }
            if (other.meaning.sureness <= own.sureness) pass_over(column);
            if (other.meaning.sureness >= own.sureness) pass_over(other);
        }
    }

    static void pass_over(Candidate& column) {
        column.numbers_rows =
            column.meaning.sureness == ambiguous && could_number_rows(column.cells);
        column.meaning = {};
    }

    /// "No." counts copies, unless it could as well number the rows or count the figures.
    void check_ambiguous_count() {
        Candidate* count = under("count");
        if (count == nullptr || count->meaning.sureness != ambiguous || totals_bear_out_count())
            return;
        const auto lacks = [&](const char* key) {
            return headings_->has_key(key) && under(key) == nullptr;
        };
        if (lacks("figures") || lacks("men") || could_number_rows(count->cells) ||
            std::ranges::any_of(count->cells, could_count_figures) ||
            !std::ranges::all_of(count->cells, is_a_value))
            count->meaning = {};
    }

    /// By key, with 0 for a cell that is no whole number.
    [[nodiscard]] std::map<std::string, std::int64_t> numbers_in(const GridRow& row) const {
        std::map<std::string, std::int64_t> numbers;
        for (const auto& [index, text] : row.cells) {
            const auto column = columns_.find(index);
            if (column != columns_.end())
                numbers[column->second.meaning.key] = whole_number_in(text).value_or(0);
        }
        return numbers;
    }

    [[nodiscard]] bool totals_bear_out_count() const {
        return std::ranges::any_of(body_, [&](const GridRow& row) {
            auto numbers = numbers_in(row);
            return numbers["count"] > 1 && numbers["total"] > 0 &&
                   numbers["count"] * numbers["points"] == numbers["total"];
        });
    }

    /// Whether a row of totals adds up the prices above it as they stand, though some of them are
    /// beside several copies, and each could be shared among its copies.
    [[nodiscard]] bool are_prices_summed() const {
        const auto says_total = [](const auto& cell) { return is_a_total(cell.second); };
        std::int64_t sum = 0;
        bool has_copies = false;
        for (const GridRow& row : body_) {
            auto numbers = numbers_in(row);
            const std::int64_t points = numbers["points"];
            const std::int64_t count = std::max<std::int64_t>(numbers["count"], 1);
            if (points == 0) continue;
            if (std::ranges::any_of(row.cells, says_total)) return has_copies && points == sum;
            if (points % count != 0) return false;
            has_copies |= count > 1;
            sum += points;
        }
        return false;
    }

    void check_price_against_sum() {
        Candidate* price = under("points");
        if (price == nullptr || price->meaning.sureness == chosen || under("total") != nullptr ||
            is_headed_for_each(price->heading) || !are_prices_summed())
            return;
        price->meaning = {"total", likely};
        notes_.push_back(fmt::format(
            "{} is read as the price of all of a row's copies, since the total adds it up so.",
            in_quotes(price->heading)));
    }

    /// A roster for the table may have boxes to tick there.
    void check_losses() {
        Candidate* losses = under(headings_->has_key("lost") ? "lost" : "casualties");
        if (losses == nullptr || losses->meaning.sureness == chosen) return;
        const auto is_a_count = [](std::string_view cell) {
            return whole_number_in(cell).has_value() || is_a_dash(cell);
        };
        const auto is_some = [](std::string_view cell) { return whole_number_in(cell) > 0; };
        if (!std::ranges::all_of(losses->cells, is_a_count)) {
            losses->meaning = {};
        } else if (std::ranges::any_of(losses->cells, is_some)) {
            notes_.push_back(fmt::format("{} is read as losses that the units start with.",
                                         in_quotes(losses->heading)));
        }
    }

    /// With no heading for names or types, the first column of words has the names.
    void find_names() {
        if (under("name") != nullptr || under("troop") != nullptr) return;
        for (auto& [index, column] : columns_) {
            if (!column.meaning.key.empty() || column.meaning.sureness == chosen ||
                std::ranges::all_of(column.cells, is_a_value))
                continue;
            column.meaning.key = "name";
            notes_.push_back(
                fmt::format("{} is read as the units' names.", in_quotes(column.heading)));
            return;
        }
    }

    std::span<const GridRow> body_;
    const Headings* headings_;
    std::string place_;
    std::map<std::size_t, Candidate> columns_;
    Notes notes_;
};

}  // namespace

std::optional<std::size_t> TableLayout::column_of(std::string_view key) const {
    const auto found =
        std::ranges::find_if(columns, [&](const auto& each) { return each.second.key == key; });
    return found != columns.end() ? std::optional(found->first) : std::nullopt;
}

std::string TableLayout::key_at(std::size_t column) const {
    const auto found = columns.find(column);
    return found != columns.end() ? found->second.key : "";
}

TableLayout layout_of(std::span<const GridRow> top, std::span<const GridRow> body,
                      const Headings& headings, const std::string& file) {
    return LayoutReading(top, body, headings, Place{file, top.back().line}.text()).read();
}

}  // namespace astragal
