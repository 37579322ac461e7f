#include "rules/successors/ai/steering.hpp"

#include "field/queueing.hpp"

namespace astragal::successors {
namespace {

std::optional<Order> follow_course(const Battle& battle, UnitId id, const Course& course) {
    const Stance from = battle.stance(id);
    const double enough = std::min(course.distance, battle.troop(id).move * 0.5).value() * 0.8;
    BestOrder<Order> best;
    for (const int aside : {0, 25, -25, 45, -45, 80, -80}) {
        const Bearing heading = course.heading.turned(aside);
        auto move = plan_course(battle, id, {heading, course.facing, course.distance});
        if (!move && course.facing != from.facing) {
            move = plan_course(battle, id, {heading, from.facing, course.distance});
        }
        if (!move) continue;
        const double progress = dot(move->to.at.vec() - from.at.vec(), course.heading.direction());
        if (progress > 0.2 || move->to.facing != from.facing) {
            best.offer(progress, Move{id, move->to.at, move->to.facing});
        }
        if (progress >= enough) break;
    }
    return best.order();
}

}  // namespace

std::optional<Order> steer(const Battle& battle, UnitId id, const Intent& intent) {
    if (!intent.detour) return follow_course(battle, id, intent.course);
    const auto to = move_in_turn(
        battle, id, *intent.detour, std::min(intent.course.distance, move_of(battle, id)),
        [&](Stance stance) { return bool{plan_move(battle, id, stance)}; });
    if (!to) return std::nullopt;
    return Move{id, to->at, to->facing};
}

}  // namespace astragal::successors
