#include "lab/charts.hpp"

#include <limits>
#include <numeric>

#include "formats/html.hpp"

namespace astragal {
namespace {

std::string_view colour_of(std::optional<Side> side) {
    if (!side) return "of-neither";
    return side == Side::first ? "of-first" : "of-second";
}

std::string line_svg(std::string_view style, Vec from, Vec to) {
    return fmt::format(R"(<line class="{}" x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}"/>)",
                       style, from.x, from.y, to.x, to.y);
}

/// At percentages of the plot, so that the text keeps its size however wide that is.
std::string text_svg(std::string_view style, Vec at, std::string_view text) {
    return fmt::format(R"(<text class="{}" x="{:.1f}%" y="{:.1f}%">{}</text>)", style, at.x, at.y,
                       escaped(text));
}

std::string shape_svg(std::string_view tag, std::string_view style, std::span<const Vec> points) {
    std::string svg = fmt::format(R"(<{} class="{}" points=")", tag, style);
    for (const Vec at : points) svg += fmt::format("{:.2f},{:.2f} ", at.x, at.y);
    return svg + "\"/>";
}

std::string dot_svg(std::string_view style, Vec at, double radius, std::string_view tip,
                    std::string_view unit = "") {
    return fmt::format(R"(<circle class="{}" cx="{:.2f}{}" cy="{:.2f}{}" r="{:.2f}">{}</circle>)",
                       style, at.x, unit, at.y, unit, radius, element("title", tip));
}

/// Where each mark lies, from 0 to 1: by its value if all are rising numbers, and else evenly.
std::vector<double> spacing_of(const Table& table) {
    std::vector<double> places;
    for (const auto& row : table.rows) {
        const std::string& label = row.front();
        if (label.find_first_not_of("-.0123456789") == std::string::npos)
            places.push_back(static_cast<double>(parse_decimal(label).scaled));
    }
    if (places.size() < table.rows.size() || !std::ranges::is_sorted(places)) {
        places.resize(table.rows.size());
        std::iota(places.begin(), places.end(), 0);
    }
    const double first = places.front();
    const double span = places.back() - first;
    for (double& place : places) place = span > 0 ? (place - first) / span : 0.5;
    return places;
}

/// The labels that have room. A narrow plot has room for fewer, and hides the spare ones.
std::string labels_svg(const Table& table, std::span<const Vec> points) {
    // Half a letter, in percent of the plot.
    constexpr double when_wide = 0.75;
    constexpr double when_narrow = 1.5;
    std::string svg;
    double wide_from = std::numeric_limits<double>::lowest();
    double narrow_from = wide_from;
    for (std::size_t point = 0; point < points.size(); ++point) {
        const std::string& label = table.rows[point].front();
        const double x = points[point].x;
        const auto claim = [&](double& free_from, double half_letter) {
            const double half = half_letter * static_cast<double>(label.size() + 1);
            if (x - half < free_from) return false;
            free_from = x + half;
            return true;
        };
        if (claim(wide_from, when_wide))
            svg += text_svg(claim(narrow_from, when_narrow) ? "value" : "value spare", {x, 100},
                            label);
    }
    return svg;
}

}  // namespace

double widest_gain(const Section& section) {
    double widest = 0.01;
    for (const Section::Mark& mark : section.marks)
        widest = std::max({widest, -mark.estimate.interval.low, mark.estimate.interval.high});
    return widest;
}

std::string bar_svg(const Section& section, std::size_t row) {
    const bool is_gain = section.chart == Section::Chart::gains;
    const double widest = widest_gain(section);
    const auto x = [&](double value) { return is_gain ? 100 + 98 * value / widest : 200 * value; };
    const auto& [estimate, side] = section.marks[row];
    const auto [from, to] = std::minmax({x(0), x(estimate.value)});
    return fmt::format(
        R"(<svg class="estimate" viewBox="0 0 200 14" preserveAspectRatio="none" aria-hidden="true">)"
        R"(<rect class="track" width="200" height="14"/><rect class="{}" x="{:.1f}" width="{:.1f}" height="14"/>{}{}</svg>)",
        colour_of(side), from, to - from, line_svg("even", {100, 0}, {100, 14}),
        line_svg("whisker", {x(estimate.interval.low), 7}, {x(estimate.interval.high), 7}));
}

std::string curve_svg(const Section& section) {
    const auto y = [](double share) { return 100 - 100 * share; };
    std::string shapes;
    std::string marks;
    for (int share = 0; share <= 100; share += 25) {
        const double level = y(share / 100.0);
        shapes += line_svg(share == 50 ? "even" : "rule", {0, level}, {100, level});
        marks += text_svg("share", {0, level}, fmt::format("{}%", share));
    }
    const std::vector<double> places = spacing_of(section.table);
    std::vector<Vec> line;
    std::vector<Vec> band;
    for (std::size_t point = 0; point < places.size(); ++point) {
        const double x = 4 + 92 * places[point];
        const auto& [value, interval] = section.marks[point].estimate;
        line.push_back({x, y(value)});
        band.insert(band.begin() + static_cast<std::ptrdiff_t>(point),
                    {{x, y(interval.high)}, {x, y(interval.low)}});
        marks += dot_svg(
            "of-first", line.back(), 4,
            fmt::format("{}: {}", section.table.rows[point].front(), percent(value, interval)),
            "%");
    }
    shapes += shape_svg("polygon", "band", band) + shape_svg("polyline", "trend", line);
    return fmt::format(
        R"(<figure class="curve"><svg role="img" aria-label="{}">)"
        R"(<svg viewBox="0 0 100 100" preserveAspectRatio="none">{}</svg>{}{}</svg>{}</figure>)",
        escaped(section.heading), shapes, marks, labels_svg(section.table, line),
        element("figcaption", section.table.headings.front()));
}

std::string map_svg(const FallMap& map) {
    const Scenario& scenario = map.opening->game->scenario();
    const double depth = scenario.terrain.depth.value();
    const auto outline = [&](std::string_view style, std::span<const Vec> corners) {
        std::vector<Vec> points(corners.begin(), corners.end());
        for (Vec& at : points) at.y = depth - at.y;
        return shape_svg("polygon", style, points);
    };
    std::string svg = fmt::format(
        R"(<svg class="falls" viewBox="0 0 {:g} {:g}" role="img" aria-label="Where units fall">)",
        scenario.terrain.width.value(), depth);
    std::vector<Area> areas = scenario.terrain.areas.all();
    std::ranges::stable_partition(areas,
                                  [](const Area& area) { return area.ground == Ground::water; });
    for (const Area& area : areas)
        svg += outline("lie lie-" + name_of(area.ground), area.outline.corners());
    for (const Piece& piece : map.opening->game->picture(std::nullopt).pieces)
        svg += outline(fmt::format("start {}", colour_of(piece.side)), piece.base.corners());

    const auto most = static_cast<double>(map.most());
    for (const Side side : both_sides) {
        // The sides are set a little apart, so that neither hides the other.
        const double middle = side == Side::first ? 0.35 : 0.65;
        for (int square = 0; square < map.rows() * map.columns; ++square) {
            const auto [row, column] = std::div(square, map.columns);
            const std::int64_t falls = map.at(side, column, row);
            if (falls == 0) continue;
            svg += dot_svg(fmt::format("fall {}", colour_of(side)),
                           {(column + middle) * map.square, depth - (row + middle) * map.square},
                           0.6 * map.square * std::sqrt(static_cast<double>(falls) / most),
                           fmt::format("{}: {}", scenario.sides[side], falls));
        }
    }
    return svg + "</svg>";
}

}  // namespace astragal
