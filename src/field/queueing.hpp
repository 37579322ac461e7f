#pragma once

#include "field/detour.hpp"
#include "field/line_up.hpp"
#include "geometry/distance.hpp"

namespace astragal {

/// Units that crowd into the mouth of a gap wedge each other there. So each leaves room to turn
/// for the friends that are nearer to its next turning point, and draws back if it has not.
/// Gives its move of at most `most` along `detour`, if it has one.
template <class Battle>
std::optional<Stance> move_in_turn(const Battle& battle, UnitId id, const Detour& detour,
                                   Inches most, const Detour::IsLegal& is_legal) {
    constexpr Inches elbow_room = 1_in;
    constexpr Inches widest_swing = 12_in;
    const auto place_in_queue = [&](UnitId unit) {
        return std::pair(length(detour.first_leg().to - battle.base(unit).centre), unit);
    };
    const auto jostled_from = [&](Stance stance) {
        const Base base = battle.base(id).in(stance);
        UnitId first = id;
        battle.field().for_each_near(id, base, widest_swing, [&](UnitId other) {
            const Base& ahead = battle.base(other);
            if (battle.are_friends(id, other) && !battle.why_not_free(other) &&
                place_in_queue(other) < place_in_queue(first) &&
                (gap(base, ahead) < elbow_room ||
                 distance_to(base, ahead.centre).value() < ahead.radius)) {
                first = other;
            }
        });
        return first == id ? std::nullopt : std::optional(first);
    };
    const auto is_polite = [&](Stance to) { return is_legal(to) && !jostled_from(to); };
    if (const auto to = detour.step(most, is_polite)) return to;

    const auto ahead = jostled_from(battle.stance(id));
    if (!ahead) return std::nullopt;
    for (const Inches far : {4_in, 2_in, 1_in}) {
        for (const int aside : {0, 45, -45, 80, -80}) {
            const Vec back = battle.bearing(*ahead, id).turned(aside).direction() * far;
            if (const Stance to = shifted(battle.stance(id), back); is_legal(to)) return to;
        }
    }
    return std::nullopt;
}

}  // namespace astragal
