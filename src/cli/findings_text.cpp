#include "cli/findings_text.hpp"

#include "cli/odds_chart.hpp"
#include "cli/print.hpp"
#include "lab/charts.hpp"
#include "lab/report.hpp"

namespace astragal {
namespace {

/// Its interval as a line with a dot for its value, either side of an upright for 0.
std::string gain_line(Estimate gain, double widest) {
    constexpr long half = 10;
    const auto column = [&](double value) { return std::lround(value / widest * half); };
    std::string line;
    for (long at = -half; at <= half; ++at) {
        const bool is_within = column(gain.interval.low) <= at && at <= column(gain.interval.high);
        const std::string_view plain = is_within ? "─" : " ";
        const std::string_view upright = is_within ? "┼" : "│";
        line += at == column(gain.value) ? "●" : at == 0 ? upright : plain;
    }
    return line;
}

void print_falls(const Screen& screen, const FallMap& map) {
    constexpr std::array<std::string_view, 5> shades{"·", "░", "▒", "▓", "█"};
    const auto most = static_cast<double>(map.most());
    for (const Side side : both_sides) {
        *screen.stream << "  " << map.opening->game->scenario().sides[side] << '\n';
        for (int row = map.rows() - 1; row >= 0; --row) {
            std::string line;
            for (int column = 0; column < map.columns; ++column) {
                const double depth =
                    std::sqrt(static_cast<double>(map.at(side, column, row)) / most);
                const auto shade = static_cast<std::size_t>(std::lround(depth * 4));
                line.append(shades.at(shade)).append(shade == 0 ? " " : shades.at(shade));
            }
            *screen.stream << "  "
                           << styled(screen,
                                     side == Side::first ? Style::first_side : Style::second_side,
                                     line)
                           << '\n';
        }
    }
}

void print_section(const Screen& screen, const Section& section) {
    *screen.stream << '\n' << styled(screen, Style::bold, section.heading) << '\n';
    for (const std::string& text : section.text) print_wrapped(screen, text, "  ");
    if (section.map) print_falls(screen, *section.map);
    Table table = section.table;
    if (section.chart != Section::Chart::none) table.headings.emplace_back();
    for (std::size_t row = 0; row < section.marks.size(); ++row) {
        const Estimate estimate = section.marks[row].estimate;
        table.rows[row].push_back(section.chart == Section::Chart::gains
                                      ? gain_line(estimate, widest_gain(section))
                                      : bar(estimate.value * 0.75));
    }
    if (!table.rows.empty()) print_table(screen, table);
}

}  // namespace

void print_findings(const Screen& screen, const Findings& findings) {
    *screen.stream << styled(screen, Style::bold, findings.title) << '\n';
    for (const std::string& text : findings.method) print_wrapped(screen, text);
    for (const Section& section : findings.sections) print_section(screen, section);
    if (!findings.notable.empty())
        print_section(screen, {.heading = "Games worth a look", .table = notable_table(findings)});
    // Last, since that is what stays on the screen.
    *screen.stream << '\n';
    print_wrapped(screen, findings.verdict);
}

}  // namespace astragal
