#include "engine/wire/pieces.hpp"

#include "engine/wire/values.hpp"

namespace astragal {
namespace {

protocol::Range wire_range(const Range& range) {
    return {.verb = std::string(range.verb),
            .is_move = range.verb == "moves",
            .reach = range.reach.value(),
            .is_ahead_only = range.is_ahead_only,
            .spread = range.spread};
}

bool crosses_a_work(const Mark& mark) {
    return mark.is_line() && mark.kind >= Mark::Kind::crack;
}

double distance_from(const Base& base, Vec point) {
    return norm(base.nearest_point(point) - point);
}

std::vector<const Piece*> works_in(const Picture& picture, const UnitNames& names) {
    std::vector<const Piece*> works;
    for (const RosterEntry& entry : picture.entries) {
        if (!is_work(entry.emblem)) continue;
        const auto piece =
            std::ranges::find(picture.pieces, names.handle(entry.unit), &Piece::handle);
        if (piece != picture.pieces.end()) works.push_back(&*piece);
    }
    return works;
}

/// A tower lies over the ends of its walls, so it is the one at whose outer face the mark starts.
const Piece& work_crossed_by(const Mark& mark, std::span<const Piece* const> works) {
    return **std::ranges::min_element(works, {}, [&](const Piece* work) {
        const Base& base = work->base;
        return distance_from(base, mark.points.back()) +
               std::abs(base.local(mark.points.front()).y - base.half_depth);
    });
}

bool is_mined(const Mark& gap, const Piece& work, std::span<const Mark> marks) {
    Base fallen = work.base;
    fallen.centre = (gap.points.front() + gap.points.back()) * 0.5;
    fallen.half_width = gap.width.value() / 2;
    return std::ranges::any_of(marks, [&](const Mark& mark) {
        constexpr double slack = 0.1;
        return mark.kind == Mark::Kind::tunnel && mark.side != work.side &&
               distance_from(fallen, mark.points.back()) < slack;
    });
}

}  // namespace

protocol::Stance wire_stance(const Base& base) {
    return {wire_point(base.front()), Bearing::along(base.forward).degrees};
}

protocol::Piece wire_piece(const Piece& piece) {
    return {wire_stance(piece.base), 2 * piece.base.half_width, 2 * piece.base.half_depth,
            list_of(piece.ranges, wire_range)};
}

protocol::Mark wire_mark(const Mark& mark) {
    return {.kind = mark.kind,
            .side = mark.side,
            .points = list_of(mark.points, wire_point),
            .width = mark.width.value(),
            .text = mark.text,
            .is_past = mark.is_past};
}

std::vector<protocol::Mark> wire_marks(const Picture& picture, const UnitNames& names) {
    const std::vector<const Piece*> works = works_in(picture, names);
    return list_of(picture.marks, [&](const Mark& mark) {
        protocol::Mark told = wire_mark(mark);
        if (!crosses_a_work(mark) || works.empty()) return told;
        const Piece& work = work_crossed_by(mark, works);
        told.work = work.handle;
        if (mark.kind == Mark::Kind::gap) told.is_mined = is_mined(mark, work, picture.marks);
        return told;
    });
}

}  // namespace astragal
