#include "cli/odds_chart.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "cli/print.hpp"

namespace astragal {

constexpr int full_bar = 32;

std::string bar(double share) {
    constexpr std::array<std::string_view, 8> eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto length = static_cast<std::size_t>(std::lround(share * full_bar * 8));
    std::string text;
    for (std::size_t block = 0; block < length / 8; ++block) text += "█";
    return text.append(eighths.at(length % 8));
}

std::map<int, Interval> intervals_of(const Chances& shares, std::int64_t rolls) {
    std::map<int, Interval> intervals;
    for (const auto& [value, share] : shares) intervals[value] = interval_of(share, rolls);
    return intervals;
}

void print_chart(const Screen& screen, const Outcome& outcome, const Chances& chances,
                 const std::map<int, Interval>& intervals) {
    constexpr std::size_t most_rows_in_full = 24;
    constexpr double least_shown = 0.0005;
    const bool is_number = outcome.kind == ValueKind::number;
    const bool is_exact = intervals.empty();
    Table table{outcome.title(), {"", "chance"}};
    if (is_number) {
        table.title += fmt::format(": mean {:.2f}", mean_of(chances));
        table.headings.emplace_back("at least");
    }
    if (!is_exact) table.headings.emplace_back("95% interval");
    table.headings.emplace_back();

    const double likeliest = std::ranges::max(chances | std::views::values);
    double at_least = 0;
    for (const auto& [value, chance] : chances | std::views::reverse) {
        at_least += chance;
        if (chances.size() > most_rows_in_full && chance < least_shown) continue;
        std::vector<std::string> row{
            outcome.spell(value),
            is_exact ? percent(chance) : percent(chance, intervals.at(value))};
        const bool is_least = value == chances.begin()->first;
        if (is_number) row.push_back(percent(is_exact && is_least ? 1 : uncertain(at_least)));
        if (!is_exact) row.push_back(interval_text(intervals.at(value)));
        row.push_back(bar(chance / likeliest));
        table.rows.push_back(std::move(row));
    }
    std::ranges::reverse(table.rows);
    print_table(screen, table);
    if (const std::size_t hidden = chances.size() - table.rows.size(); hidden > 0) {
        *screen.stream << fmt::format("  and {} more, each under 0.05%; --json has them all\n",
                                      hidden);
    }
}

void print_advice(const Screen& screen, const Advice& advice) {
    const bool is_flag = advice.outcome.kind == ValueKind::flag;
    Table table{advice.outcome.name, {advice.parameter, "chance", ""}};
    if (!is_flag)
        table.headings = {advice.parameter, "mean", "deviation", "5%", "median", "95%", "none", ""};
    const int highest = std::max(std::ranges::max(advice.prospects, {}, &Prospect::high).high, 1);
    for (const Prospect& each : advice.prospects) {
        if (is_flag) {
            table.rows.push_back({std::to_string(each.choice), percent(each.mean), bar(each.mean)});
            continue;
        }
        const auto column = [&](double value) { return std::lround(value * full_bar / highest); };
        std::string spread = "│";
        for (long at = 0; at <= std::max(column(each.high), column(each.mean)); ++at)
            spread += at == column(each.mean) ? "●" : at < column(each.low) ? " " : "─";
        table.rows.push_back({std::to_string(each.choice), fmt::format("{:.1f}", each.mean),
                              fmt::format("{:.1f}", each.deviation), std::to_string(each.low),
                              std::to_string(each.median), std::to_string(each.high),
                              percent(each.nothing), std::move(spread)});
    }
    print_table(screen, table);
}

}  // namespace astragal
