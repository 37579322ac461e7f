#include "formats/map_html.hpp"

#include <fmt/format.h>

#include "formats/html.hpp"

namespace astragal {
namespace {

/// Riders stand in the middle of a long wall, and at the front of anything else.
Vec clear_of_riders(const Base& base) {
    return base.half_width > 2 * base.half_depth
               ? base.centre - base.right() * (0.72 * base.half_width)
               : base.centre - base.forward * (0.75 * base.half_depth);
}

/// The handles come last, so that no piece covers one.
std::string pieces_svg(const Scenario& scenario, const Picture& picture, const auto& shape,
                       const auto& label) {
    std::string svg;
    std::string handles;
    for (const Piece& piece : picture.pieces) {
        const UnitId id = scenario.names.find(piece.handle);
        const RosterEntry& entry = *std::ranges::find(picture.entries, id, &RosterEntry::unit);
        svg += shape(is_work(entry.emblem) ? "work " + name_of(entry.emblem) : name_of(piece.side),
                     piece.base.corners());
        const bool is_laden = std::ranges::any_of(picture.entries, [&](const RosterEntry& rider) {
            return rider.on == id && rider.emblem != Emblem::commander;
        });
        // A commander is too small for a handle, and the roster says where he is.
        if (entry.emblem != Emblem::commander || !entry.on)
            handles += label("unit", is_laden ? clear_of_riders(piece.base) : piece.base.centre,
                             piece.handle);
    }
    return svg + handles;
}

}  // namespace

std::string map_html(const Scenario& scenario, const Picture& picture) {
    constexpr int inches_between_lines = 12;
    const Terrain& terrain = scenario.terrain;
    const double width = terrain.width.value();
    const double depth = terrain.depth.value();
    // A siege is crowded, so it has a larger map and smaller letters.
    const bool is_siege = std::ranges::any_of(picture.entries, is_work, &RosterEntry::emblem);
    const double letter = std::max(width, 2 * depth) / (is_siege ? 132 : 72);
    const auto shape = [&](std::string_view style, std::span<const Vec> corners,
                           double stroke = 0) {
        std::string svg = fmt::format(R"(<polygon class="{}" stroke-width="{:g}" points=")", style,
                                      std::max(stroke, letter / 12));
        for (const Vec at : corners) svg += fmt::format("{:.2f},{:.2f} ", at.x, depth - at.y);
        return svg + "\"/>\n";
    };
    const auto label = [&](std::string_view style, Vec at, std::string_view text) {
        return fmt::format("<text class=\"{}\" x=\"{:.2f}\" y=\"{:.2f}\">{}</text>\n", style, at.x,
                           depth - at.y, escaped(text));
    };

    std::string svg = fmt::format(
        "<svg viewBox=\"{0:g} {0:g} {1:g} {2:g}\" font-size=\"{3:g}\"{4}>\n", -2 * letter,
        width + 4 * letter, depth + 4 * letter, letter, is_siege ? " class=\"siege\"" : "");
    svg += shape("table", std::array<Vec, 4>{{{0, 0}, {width, 0}, {width, depth}, {0, depth}}});
    std::vector<Area> areas = terrain.areas.all();
    std::ranges::stable_partition(areas,
                                  [](const Area& area) { return area.ground == Ground::water; });
    for (const Area& area : areas) svg += shape(name_of(area.ground), area.outline.corners());
    for (const Road& road : terrain.roads) {
        for (const Base& leg : road.legs) svg += shape("road", leg.corners(), road.width.value());
    }
    for (int mark = 0; scenario.is_measured && mark <= std::max(width, depth);
         mark += inches_between_lines) {
        const double at = mark;
        if (at <= width) {
            svg += shape("grid", std::array<Vec, 2>{{{at, 0}, {at, depth}}}) +
                   label("mark", {at, -letter}, std::to_string(mark));
        }
        if (at <= depth) {
            svg += shape("grid", std::array<Vec, 2>{{{0, at}, {width, at}}}) +
                   label("mark", {-letter, at}, std::to_string(mark));
        }
    }
    for (const auto& zone : scenario.zones) svg += zone ? shape("zone", zone->corners()) : "";
    for (const Area& area : terrain.areas) {
        Vec at = area.outline.label_point();
        // Units stand in the middle of their area.
        if (!scenario.is_measured) at.y = area.outline.corners().front().y + letter;
        // The middle of a sea may be under its island.
        if (area.ground != Ground::water || !terrain.grounds_at(at).has(Ground::island))
            svg += label("mark", at, area.name);
    }
    return svg + pieces_svg(scenario, picture, shape, label) + "</svg>\n";
}

}  // namespace astragal
