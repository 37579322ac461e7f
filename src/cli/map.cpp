#include "cli/map.hpp"

#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "cli/print.hpp"

namespace astragal {
namespace {

constexpr int most_columns = 96;
constexpr int most_rows = 30;
constexpr int columns_between_marks = 12;
constexpr PerSide<char> unit_marks{{'=', '#'}};
constexpr std::string_view ground_marks = ":*^~,~ ;`% ";  // In the order of Ground.
constexpr char road_mark = '.';

char mark_of(Emblem work) {
    constexpr std::string_view marks = "HO+-xv_/";  // In the order of Emblem.
    return marks[index_of(work) - index_of(Emblem::wall)];
}

/// A space for one that is not drawn.
char mark_of(Mark::Kind kind) {
    constexpr std::string_view marks = "    T.?U x_!!'";  // In the order of Mark::Kind.
    return marks[index_of(kind)];
}

Style style_of(Side side) {
    return side == Side::first ? Style::first_side : Style::second_side;
}

/// In half inches, so that the marks along the edges are round numbers.
double cell_for(const Terrain& terrain) {
    const double least =
        std::max(terrain.width.value() / most_columns, terrain.depth.value() / (2 * most_rows));
    return std::ceil(2 * least) / 2;
}

class Canvas {
public:
    explicit Canvas(const Terrain& terrain)
        : cell_(cell_for(terrain)),
          columns_(static_cast<int>(std::ceil(terrain.width.value() / cell_ - 1e-9))),
          rows_(static_cast<int>(std::ceil(terrain.depth.value() / (2 * cell_) - 1e-9))),
          cells_(static_cast<std::size_t>(columns_ * rows_)) {
        for_each_cell([&](Cell& cell, Vec point) {
            const auto is_on = [&](const Road& road) { return road.contains(point); };
            for (const Area& area : terrain.areas) {
                if (area.outline.contains(point)) cell.mark = ground_marks[index_of(area.ground)];
            }
            if (std::ranges::any_of(terrain.roads, is_on)) cell.mark = road_mark;
        });
    }

    void fill(const Piece& piece, Emblem emblem) {
        for_each_cell([&](Cell& cell, Vec point) {
            const Vec off = piece.base.nearest_point(point) - point;
            if (std::abs(off.x) < cell_ / 8 && std::abs(off.y) < cell_ / 2) {
                cell = is_work(emblem) ? Cell{mark_of(emblem)}
                                       : Cell{unit_marks[piece.side], style_of(piece.side)};
            }
        });
    }

    void draw(const Mark& mark) {
        if (mark_of(mark.kind) == ' ') return;
        const auto put = [&](Vec point) {
            at(std::clamp(static_cast<int>(point.x / cell_), 0, columns_ - 1),
               std::clamp(static_cast<int>(point.y / (2 * cell_)), 0, rows_ - 1)) = {
                mark_of(mark.kind), style_of(mark.side)};
        };
        Vec from = mark.points.front();
        for (const Vec to : mark.points) {
            const int steps = mark.is_line() ? static_cast<int>(2 * norm(to - from) / cell_) : 0;
            for (int step = 0; step < steps; ++step) put(from + (to - from) * (1.0 * step / steps));
            put(from = to);
        }
    }

    /// On the unit's own row, or the next if another label has that.
    void label(const Piece& piece) {
        const auto size = static_cast<int>(piece.handle.size());
        const int first =
            std::clamp(static_cast<int>(std::lround(piece.base.centre.x / cell_ - size / 2.0)), 0,
                       std::max(columns_ - size, 0));
        const auto own_row = static_cast<int>(piece.base.centre.y / (2 * cell_));
        const int back = piece.base.forward.y > 0 ? -1 : 1;
        for (const int row : {own_row, own_row + back, own_row - back}) {
            if (row < 0 || row >= rows_ || first + size > columns_) continue;
            const std::span<Cell> room(&at(first, row), piece.handle.size());
            if (std::ranges::any_of(room, &Cell::is_label)) continue;
            std::ranges::transform(piece.handle, room.begin(),
                                   [&](char c) { return Cell{c, style_of(piece.side), true}; });
            return;
        }
    }

    void print(const Screen& screen) {
        std::ostream& out = *screen.stream;
        const std::string edge =
            "    +" + std::string(static_cast<std::size_t>(columns_), '-') + "+\n";
        out << edge;
        for (int row = rows_ - 1; row >= 0; --row) {
            out << (row % 3 == 0 ? fmt::format("{:4.0f}|", 2 * row * cell_) : "    |");
            for (const Cell& cell : std::span(&at(0, row), static_cast<std::size_t>(columns_))) {
                out << (cell.mark == ' ' ? " " : styled(screen, cell.style, {&cell.mark, 1}));
            }
            out << "|\n";
        }
        std::string marks;
        for (int column = 0; column < columns_; column += columns_between_marks) {
            marks += fmt::format("{:<{}.0f}", column * cell_, columns_between_marks);
        }
        out << edge << "     " << trimmed(marks) << '\n';
    }

private:
    struct Cell {
        char mark = ' ';
        Style style = Style::faint;
        bool is_label = false;
    };

    Cell& at(int column, int row) {
        const int index = row * columns_ + column;
        return cells_[static_cast<std::size_t>(index)];
    }

    template <class Visit>
    void for_each_cell(Visit visit) {
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                visit(at(column, row), Vec{(column + 0.5) * cell_, (2 * row + 1) * cell_});
            }
        }
    }

    double cell_;  ///< Inches across a character; it is twice as tall.
    int columns_;
    int rows_;
    std::vector<Cell> cells_;
};

std::string legend(const Scenario& scenario, const Picture& picture) {
    std::string text;
    for (const Side side : both_sides)
        text += fmt::format("  {} {}", unit_marks[side], scenario.sides[side]);
    Grounds listed;
    for (const Area& area : scenario.terrain.areas) {
        if (listed.has(area.ground) || ground_marks[index_of(area.ground)] == ' ') continue;
        listed.add(area.ground);
        text += fmt::format("  {} {}", ground_marks[index_of(area.ground)], name_of(area.ground));
    }
    if (!scenario.terrain.roads.empty()) text += fmt::format("  {} road", road_mark);
    std::set<Emblem> works;
    for (const RosterEntry& entry : picture.entries) {
        if (is_work(entry.emblem)) works.insert(entry.emblem);
    }
    if (!works.empty()) text += "\n   ";
    for (const Emblem work : works) text += fmt::format("  {} {}", mark_of(work), name_of(work));
    std::set<Mark::Kind> kinds;
    for (const Mark& mark : picture.marks) {
        if (mark_of(mark.kind) != ' ' && kinds.insert(mark.kind).second)
            text += fmt::format("  {} {}", mark_of(mark.kind), name_of(mark.kind));
    }
    return text;
}

/// Each row of areas, from the north, with the units in each.
void print_areas(const Screen& screen, const Terrain& terrain, const Picture& picture) {
    const auto middle = [](const Area& area) {
        const auto corners = area.outline.corners();
        const Vec sum = std::accumulate(corners.begin(), corners.end(), Vec{});
        return Point::at(sum * (1.0 / static_cast<double>(corners.size())));
    };
    std::map<Inches, std::size_t> columns;
    std::map<Inches, std::vector<const Area*>, std::greater<>> rows;
    for (const Area& area : terrain.areas) {
        columns.emplace(middle(area).x, 0);
        rows[middle(area).y].push_back(&area);
    }
    Table table;
    for (auto& [x, column] : columns) {
        column = table.headings.size();
        table.headings.emplace_back();
    }
    for (const auto& [y, areas] : rows) {
        std::vector<std::string> names(columns.size());
        std::vector<std::string> units(columns.size());
        for (const Area* area : areas) {
            const std::size_t column = columns.at(middle(*area).x);
            names[column] = fmt::format("[{}]   ", area->name);
            for (const Piece& piece : picture.pieces) {
                if (area->outline.contains(piece.base.centre)) units[column] += ' ' + piece.handle;
            }
        }
        table.rows.insert(table.rows.end(), {std::move(names), std::move(units)});
    }
    print_table(screen, table);
}

}  // namespace

void print_map(const Screen& screen, const Scenario& scenario, const Picture& picture) {
    if (!scenario.is_measured) {
        print_areas(screen, scenario.terrain, picture);
        return;
    }
    Canvas canvas(scenario.terrain);
    const auto entry_of = [&](const Piece& piece) -> const RosterEntry& {
        return *std::ranges::find(picture.entries, scenario.names.find(piece.handle),
                                  &RosterEntry::unit);
    };
    for (const Piece& piece : picture.pieces) canvas.fill(piece, entry_of(piece).emblem);
    for (const Mark& mark : picture.marks) canvas.draw(mark);
    // The roster says who is on what.
    for (const Piece& piece : picture.pieces) {
        if (!entry_of(piece).on) canvas.label(piece);
    }
    canvas.print(screen);
    *screen.stream << "   " << legend(scenario, picture) << '\n';
}

}  // namespace astragal
