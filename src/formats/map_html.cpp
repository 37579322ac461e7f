#include "formats/map_html.hpp"

#include <fmt/format.h>

#include "formats/html.hpp"
#include "formats/lettering.hpp"

namespace astragal {
namespace {

/// Riders stand in the middle of a long wall, and at the front of anything else.
Vec clear_of_riders(const Base& base) {
    return base.half_width > 2 * base.half_depth
               ? base.centre - base.right() * (0.72 * base.half_width)
               : base.centre - base.forward * (0.75 * base.half_depth);
}

bool is_upon(const Base& base, Vec point) {
    const Vec seen = base.local(point);
    return std::abs(seen.x) <= base.half_width && std::abs(seen.y) <= base.half_depth;
}

/// How wide an area is at a point inside it.
double breadth_at(const Polygon& outline, Vec point) {
    double breadth = 0;
    for (const double edge : {outline.bounds().low.x - 1, outline.bounds().high.x + 1}) {
        double nearest = 1;
        outline.for_each_crossing(point, {edge, point.y},
                                  [&](double at) { nearest = std::min(nearest, at); });
        breadth += nearest * std::abs(edge - point.x);
    }
    return breadth;
}

std::vector<Base> bases_in(const Picture& picture) {
    std::vector<Base> bases;
    bases.reserve(picture.pieces.size());
    for (const Piece& piece : picture.pieces) bases.push_back(piece.base);
    return bases;
}

class PrintedMap {
public:
    PrintedMap(const Scenario& scenario, const Picture& picture)
        : scenario_(&scenario),
          picture_(&picture),
          table_{scenario.terrain.width.value(), scenario.terrain.depth.value()},
          is_siege_(std::ranges::any_of(picture.entries, is_work, &RosterEntry::emblem)),
          letter_(std::max(table_.x, 2 * table_.y) / (is_siege_ ? 132 : 72)),
          lettering_(table_, letter_, bases_in(picture)) {}

    /// The labels come last, so that no piece covers one, and handles have the first pick of
    /// places.
    std::string svg() && {
        draw_ground();
        if (scenario_->is_measured) draw_grid();
        for (const auto& zone : scenario_->zones) {
            if (zone) draw("zone", zone->corners());
        }
        for (const Piece& piece : picture_->pieces) {
            const Emblem emblem = entry_of(piece).emblem;
            draw(is_work(emblem) ? "work " + name_of(emblem) : name_of(piece.side),
                 piece.base.corners());
        }
        label_pieces();
        label_areas();
        return fmt::format(
            "<svg viewBox=\"{0:g} {0:g} {1:g} {2:g}\" font-size=\"{3:g}\"{4}>\n{5}</svg>\n",
            -2 * letter_, table_.x + 4 * letter_, table_.y + 4 * letter_, letter_,
            is_siege_ ? " class=\"siege\"" : "", svg_);
    }

private:
    [[nodiscard]] const RosterEntry& entry_of(const Piece& piece) const {
        return *std::ranges::find(picture_->entries, scenario_->names.find(piece.handle),
                                  &RosterEntry::unit);
    }

    void draw(std::string_view style, std::span<const Vec> corners, double stroke = 0) {
        svg_ += fmt::format(R"(<polygon class="{}" stroke-width="{:g}" points=")", style,
                            std::max(stroke, letter_ / 12));
        for (const Vec at : corners) svg_ += fmt::format("{:.2f},{:.2f} ", at.x, table_.y - at.y);
        svg_ += "\"/>\n";
    }

    void write(std::string_view style, Vec at, std::string_view line) {
        svg_ += fmt::format(
            R"(<text class="{}" textLength="{:.2f}" lengthAdjust="spacingAndGlyphs" x="{:.2f}" y="{:.2f}">{}</text>)"
            "\n",
            style, set_width(line) * letter_, at.x, table_.y - at.y, escaped(line));
    }

    void draw_ground() {
        const Terrain& terrain = scenario_->terrain;
        draw("table", std::array<Vec, 4>{{{0, 0}, {table_.x, 0}, table_, {0, table_.y}}});
        std::vector<Area> areas = terrain.areas.all();
        std::ranges::stable_partition(
            areas, [](const Area& area) { return area.ground == Ground::water; });
        for (const Area& area : areas) draw(name_of(area.ground), area.outline.corners());
        for (const Road& road : terrain.roads) {
            for (const Base& leg : road.legs) draw("road", leg.corners(), road.width.value());
        }
    }

    void draw_grid() {
        constexpr int inches_between_lines = 12;
        for (int mark = 0; mark <= std::max(table_.x, table_.y); mark += inches_between_lines) {
            const double at = mark;
            if (at <= table_.x) {
                draw("grid", std::array<Vec, 2>{{{at, 0}, {at, table_.y}}});
                write("mark", {at, -letter_}, std::to_string(mark));
            }
            if (at <= table_.y) {
                draw("grid", std::array<Vec, 2>{{{0, at}, {table_.x, at}}});
                write("mark", {-letter_, at}, std::to_string(mark));
            }
        }
    }

    /// One that has to stand off what it names has a line to it.
    void label(std::string_view style, std::span<const std::string> lines,
               Lettering::Request request) {
        constexpr double leading = 1.1;
        constexpr double margin = 0.2;
        for (const std::string& line : lines) {
            request.size.x = std::max(request.size.x, (set_width(line) + margin) * letter_);
            request.size.y += leading * letter_;
        }
        const std::optional<Vec> middle = lettering_.place(request);
        if (!middle) return;
        if (!request.is_home(*middle)) {
            const Base box{*middle, {0, 1}, request.size.x / 2, request.size.y / 2};
            draw("leader", std::array{box.nearest_point(request.wanted), request.wanted});
        }
        Vec at{middle->x, middle->y + (request.size.y - leading * letter_) / 2};
        for (const std::string& line : lines) {
            write(style, at, line);
            at.y -= leading * letter_;
        }
    }

    /// The smallest first, since a large one has room to spare.
    void label_pieces() {
        std::vector<Piece> pieces = picture_->pieces;
        std::ranges::stable_sort(pieces, {}, [](const Piece& piece) { return piece.base.radius; });
        const std::vector<Base> bases = bases_in(*picture_);
        for (const Piece& piece : pieces) {
            const RosterEntry& entry = entry_of(piece);
            // A commander is too small for a handle, and the roster says where he is.
            if (entry.emblem == Emblem::commander && entry.on) continue;
            const bool is_laden =
                std::ranges::any_of(picture_->entries, [&](const RosterEntry& rider) {
                    return rider.on == entry.unit && rider.emblem != Emblem::commander;
                });
            const auto is_home = [&](Vec at) {
                return is_upon(piece.base, at) &&
                       std::ranges::none_of(bases, [&](const Base& other) {
                           return other.radius < piece.base.radius && is_upon(other, at);
                       });
            };
            label("unit", std::array{piece.handle},
                  {is_laden ? clear_of_riders(piece.base) : piece.base.centre,
                   {},
                   is_home,
                   piece.base});
        }
    }

    void label_areas() {
        constexpr double narrowest_name = 5;
        const Terrain& terrain = scenario_->terrain;
        for (const Area& area : terrain.areas) {
            Vec at = area.outline.label_point();
            // Units stand in the middle of their area.
            if (!scenario_->is_measured) at.y = area.outline.corners().front().y + letter_;
            // The middle of a sea may be under its island.
            if (area.ground == Ground::water && terrain.grounds_at(at).has(Ground::island))
                continue;
            const double room =
                std::max(breadth_at(area.outline, at) / letter_ - 1, narrowest_name);
            label("mark", folded_to(room, area.name),
                  {at, {}, [&](Vec point) { return area.outline.contains(point); }});
        }
    }

    const Scenario* scenario_;
    const Picture* picture_;
    Vec table_;
    bool is_siege_;  ///< A siege is crowded, so it has a larger map and smaller letters.
    double letter_;
    Lettering lettering_;
    std::string svg_;
};

}  // namespace

std::string map_html(const Scenario& scenario, const Picture& picture) {
    return PrintedMap(scenario, picture).svg();
}

}  // namespace astragal
