#include "field/line_up.hpp"

namespace astragal {
namespace {

Bearing way_in(const Base& charger, const Base& enemy, Bearing enemy_facing) {
    const Facing struck = facing_struck(enemy, charger.front());
    if (struck == Facing::flank)
        return enemy_facing.turned(enemy.local(charger.front()).x > 0 ? -90 : 90);
    return struck == Facing::rear ? enemy_facing : enemy_facing.reversed();
}

/// The side of an enemy that a charger would strike. Offsets run along it from its middle.
struct Edge {
    Edge(const Base& charger, const Base& enemy, Bearing enemy_facing)
        : inward(way_in(charger, enemy, enemy_facing)),
          along(right_of(inward.direction())),
          middle(enemy.centre - inward.direction() * enemy.extent(inward.direction())),
          half(enemy.extent(along)),
          full(std::abs(half - charger.half_width)),
          own(dot(charger.centre - middle, along)) {}

    [[nodiscard]] double square() const { return std::clamp(own, -full, full); }
    [[nodiscard]] Stance stance_at(double offset) const {
        return {Point::at(middle + along * offset), inward};
    }

    Bearing inward;
    Vec along;
    Vec middle;
    double half;
    double full;  ///< The greatest offset that keeps the fullest contact.
    double own;   ///< The charger's offset now.
};

}  // namespace

Facing facing_struck(const Base& target, Vec from) {
    const Vec seen = target.local(from);
    if (seen.y >= target.half_depth - tolerance.value()) return Facing::front;
    const double behind = -seen.y - target.half_depth;
    return behind >= std::abs(seen.x) - target.half_width ? Facing::rear : Facing::flank;
}

Stances places_to_line_up(const Field& field, UnitId unit, UnitId target, Bearing target_facing,
                          Inches least_contact) {
    const Base& charger = field.base(unit);

    // 1. The edge to meet, and how far along it the unit may stand.
    const Edge edge(charger, field.base(target), target_facing);
    const double full = edge.full;
    const double own = edge.own;
    const double furthest = std::max(full, edge.half + charger.half_width - least_contact.value());

    // 2. Square on, straight in, and tight against each neighbour.
    const double square = edge.square();
    const double straight = std::clamp(own, -furthest, furthest);
    boost::container::small_vector<double, 8> offsets{square, (square + straight) / 2, straight};
    const auto add_beside = [&](double tight, double away) {
        offsets.push_back(tight);
        // One that slants in from behind the neighbour would graze its corner, so leave a gap too.
        const double loose = tight + away * 0.5;
        if ((own - tight) * away < 0 && std::abs(loose) <= furthest) offsets.push_back(loose);
    };
    const Base leftmost = charger.in(edge.stance_at(-furthest));
    const Vec slide = edge.along * (2 * furthest);
    field.for_each_along(unit, leftmost, slide, {}, [&](UnitId other) {
        const auto met =
            other == target ? std::nullopt : crossing(leftmost, slide, field.base(other));
        if (!met) return;
        if (met->enter > 0) add_beside((2 * met->enter - 1) * furthest, -1);
        if (met->leave < 1) add_beside((2 * met->leave - 1) * furthest, 1);
    });

    std::ranges::sort(offsets, {}, [&](double offset) {
        return std::tuple(std::max(std::abs(offset), full), std::abs(offset - own), offset);
    });
    Stances stances;
    for (const double offset : offsets) {
        const Stance stance = edge.stance_at(offset);
        if (stances.empty() || stances.back() != stance) stances.push_back(stance);
    }
    return stances;
}

Stance squared_up(const Base& charger, const Base& target, Bearing target_facing) {
    const Edge edge(charger, target, target_facing);
    return edge.stance_at(edge.square());
}

Stance pivoted(const Base& base, Bearing facing) {
    return {Point::at(base.centre + facing.direction() * base.half_depth), facing};
}

Stance turned_about(const Field& field, UnitId unit, Bearing facing) {
    const Base& base = field.base(unit);
    const Stance nearest = pivoted(base, facing.reversed());
    constexpr std::array nudges{Inches{0}, Inches{1}, Inches{-1}, Inches{2}, Inches{-2}};
    for (const Inches east : nudges) {
        for (const Inches north : nudges) {
            const Stance stance{{nearest.at.x + east, nearest.at.y + north}, nearest.facing};
            if (!field.why_no_room(unit, base.in(stance))) return stance;
        }
    }
    return nearest;
}

Stance wheeled(const Base& base, Stance stance, int degrees) {
    const Bearing facing = stance.facing.turned(degrees);
    const double to_pivot = degrees > 0 ? base.half_width : -base.half_width;
    const Vec pivot = stance.at.vec() + base.right() * to_pivot;
    return {Point::at(pivot - right_of(facing.direction()) * to_pivot), facing};
}

Stance shifted(Stance stance, Vec by) {
    return {Point::at(stance.at.vec() + by), stance.facing};
}

Inches corner_travel(const Base& from, const Base& to) {
    const Vec ahead = to.front() - from.front();
    const Vec swing = (to.right() - from.right()) * from.half_width;
    return std::max(length(ahead + swing), length(ahead - swing));
}

}  // namespace astragal
