#pragma once

#include "field/field.hpp"

namespace astragal {

/// Why a shooter on `from` cannot see `target`: none of it is ahead, or a unit for which `blocks`
/// is true stands across the lines both to its nearest point and to its middle.
template <class Blocks>
Objection why_unseen(const Field& field, UnitId unit, const Base& from, bool sees_all_round,
                     UnitId target, RuleId rule, Blocks blocks) {
    const Base& enemy = field.base(target);
    const auto is_in_arc = [&](Vec point) {
        return sees_all_round || dot(point - from.front(), from.forward) > tolerance.value();
    };
    const Vec eye = sees_all_round ? from.nearest_point(enemy.centre) : from.front();
    std::array marks{enemy.nearest_point(eye), enemy.centre};
    if (!is_in_arc(enemy.centre)) {
        marks.back() =
            std::ranges::max(enemy.corners(), {}, [&](Vec at) { return dot(at, from.forward); });
    }
    Refusal refusal{"{other} is not ahead of {unit}", rule, target};
    for (const Vec mark : marks) {
        if (!is_in_arc(mark)) continue;
        const auto blocker = field.across(
            unit, eye, mark, [&](UnitId other) { return other != target && blocks(other); });
        if (!blocker) return std::nullopt;
        refusal = {"{other} blocks the sight of {unit}", rule, *blocker};
    }
    return refusal;
}

}  // namespace astragal
