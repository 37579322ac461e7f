#include "cli/joint_table.hpp"

#include <ranges>

#include <boost/json/array.hpp>
#include <boost/json/value.hpp>

#include "cli/print.hpp"
#include "formats/results_json.hpp"
#include "odds/estimate.hpp"
#include "odds/outcomes.hpp"

namespace astragal {
namespace {

constexpr std::size_t terminal_columns = 80;

/// The values that share a row or a column.
struct Band {
    std::string heading;
    int least = 0;
    int most = 0;
};

/// One side of the table.
struct Axis {
    std::string title;
    std::vector<Band> bands;  ///< The last is the total.
};

/// The value at which a tail that starts at `values.begin()` is no longer too thin to print.
template <class Entries>
int end_of_tail(const Entries& values) {
    constexpr double thin = 0.0005;
    double so_far = 0;
    return std::ranges::find_if(values,
                                [&](const auto& each) { return (so_far += each.second) >= thin; })
        ->first;
}

/// Of a number with many values, each thin tail is gathered into one band.
Axis axis_of(const Outcome& outcome, const Chances& chances) {
    constexpr std::size_t most_in_full = 8;
    const bool is_ordered = outcome.kind == ValueKind::number || outcome.kind == ValueKind::length;
    const bool is_gathered = is_ordered && chances.size() > most_in_full;
    const int least = chances.begin()->first;
    const int most = chances.rbegin()->first;
    const int low = is_gathered ? end_of_tail(chances) : least;
    const int high = is_gathered ? end_of_tail(chances | std::views::reverse) : most;
    Axis axis{outcome.title(), {}};
    for (const int value : chances | std::views::keys) {
        if (value < low || value > high) continue;
        Band band{outcome.spell(value), value == low ? least : value, value == high ? most : value};
        if (band.least < value) band.heading.insert(0, "<=");
        if (band.most > value) band.heading += '+';
        if (band.least < value && band.most > value) band.heading = "any";
        axis.bands.push_back(std::move(band));
    }
    axis.bands.push_back({"total", least, most});
    return axis;
}

std::string joint_cell(const JointTable& table, const Band& first, const Band& second) {
    double sum = 0;
    std::size_t pairs = 0;
    for (const auto& [values, chance] :
         std::ranges::subrange(table.chances.lower_bound({first.least, second.least}),
                               table.chances.upper_bound({first.most, second.most}))) {
        if (values.second < second.least || values.second > second.most) continue;
        sum += chance;
        ++pairs;
    }
    if (pairs == 0) return "-";
    // Sums are rounded, so only the count of pairs can tell what is certain.
    sum = pairs == table.chances.size() ? 1 : uncertain(sum);
    return table.sampled ? percent(sum, interval_of(sum, *table.sampled)) : percent(sum);
}

/// A table as its columns, each from its heading down. The first column holds the rows' headings.
using JointColumns = std::vector<std::vector<std::string>>;

JointColumns joint_columns(const JointTable& table, const Axis& first, const Axis& second) {
    JointColumns columns{{""}};
    for (const Band& row : first.bands) columns.front().push_back(row.heading);
    for (const Band& band : second.bands) {
        std::vector<std::string>& column = columns.emplace_back(1, band.heading);
        for (const Band& row : first.bands) column.push_back(joint_cell(table, row, band));
    }
    return columns;
}

JointColumns transposed(std::span<const std::vector<std::string>> columns) {
    JointColumns rows(columns.front().size());
    for (const auto& column : columns) {
        for (std::size_t row = 0; row < rows.size(); ++row) rows[row].push_back(column[row]);
    }
    return rows;
}

/// Shares the columns out among tables that fit a terminal. Each has the rows' headings.
std::vector<JointColumns> parts_that_fit(const JointColumns& columns) {
    const auto room_for = [](const std::vector<std::string>& column) {
        return 2 + std::ranges::max(column, {}, &std::string::size).size();
    };
    std::vector<JointColumns> parts;
    std::size_t used = 0;
    for (const auto& column : std::span(columns).subspan(1)) {
        if (parts.empty() || used + room_for(column) > terminal_columns) {
            parts.push_back({columns.front()});
            used = room_for(columns.front());
        }
        parts.back().push_back(column);
        used += room_for(column);
    }
    return parts;
}

}  // namespace

void print_joint_table(const Screen& screen, const JointTable& table) {
    const Odds margins = margins_of(table.chances);
    Axis down = axis_of(table.first, margins[0]);
    Axis across = axis_of(table.second, margins[1]);
    JointColumns columns = joint_columns(table, down, across);
    const bool has_dash = std::ranges::any_of(
        columns, [](const auto& column) { return std::ranges::count(column, "-") > 0; });
    // An estimate's total is all of its rolls, and no estimate.
    columns.back().back() = percent(1);
    std::vector<JointColumns> parts = parts_that_fit(columns);
    if (auto turned = parts_that_fit(transposed(columns)); turned.size() < parts.size()) {
        parts = std::move(turned);
        std::swap(down, across);
    }
    std::string title = fmt::format("{} (down) with {} (across)", down.title, across.title);
    for (const JointColumns& part : parts) {
        const JointColumns rows = transposed(part);
        if (&part != &parts.front()) *screen.stream << '\n';
        print_table(screen,
                    {std::exchange(title, ""), rows.front(), {rows.begin() + 1, rows.end()}});
    }
    if (has_dash) {
        *screen.stream << (table.sampled ? "A dash is a pair that did not come up.\n"
                                         : "A dash is a pair that cannot happen.\n");
    }
}

boost::json::object joint_json(const JointTable& table) {
    boost::json::object joint;
    boost::json::object intervals;
    const auto row_in = [&](boost::json::object& rows, int value) -> boost::json::object& {
        return rows.emplace(table.first.spell(value), boost::json::object())
            .first->value()
            .as_object();
    };
    for (const auto& [values, chance] : table.chances) {
        const std::string column = table.second.spell(values.second);
        row_in(joint, values.first)[column] = chance;
        if (!table.sampled) continue;
        const Interval range = interval_of(chance, *table.sampled);
        row_in(intervals, values.first)[column] = boost::json::array{range.low, range.high};
    }
    boost::json::object object =
        odds_json({.outcomes = {table.first, table.second}}, margins_of(table.chances));
    object["together"] = boost::json::array{table.first.name, table.second.name};
    object["joint"] = std::move(joint);
    if (table.sampled) object["joint_intervals"] = std::move(intervals);
    return object;
}

}  // namespace astragal
