#include "field/detour.hpp"

#include "field/way_finder.hpp"

namespace astragal {
namespace {

/// A place that a unit might move to, and the inches that it would be the better for it.
struct Step {
    Leg leg;
    double gain;
    bool is_aside;
};

/// Each inch of the way, and each turning point on it.
void add_steps_along(std::vector<Step>& steps, const Traveller& start, std::span<const Leg> legs,
                     double most) {
    double gone = 0;
    Vec from = start.base.centre;
    for (const Leg& leg : legs) {
        const Vec way = leg.to - from;
        for (int inch = 0; inch < norm(way) + 1 && gone + inch < most + 1; ++inch) {
            const double far = std::min({static_cast<double>(inch), norm(way), most - gone});
            const double turned = start.cost_of_turning_to(legs.front().facing);
            steps.push_back(
                {{from + direction_of(way) * far, leg.facing}, gone + far + turned, false});
        }
        gone += norm(way);
        if (gone >= most) return;
        from = leg.to;
    }
}

/// Toward the end of `leg` but off its line, or not yet turned to its facing.
void add_steps_aside(std::vector<Step>& steps, const Traveller& start, Leg leg, double most) {
    constexpr int lengths = 5;
    const Vec from = start.base.centre;
    const Bearing heading = Bearing::along(leg.to - from);
    const int turn = start.facing.turn_to(leg.facing);
    const auto left = [&](const Traveller& there) {
        return norm(leg.to - there.base.centre) + there.cost_of_turning_to(leg.facing);
    };
    for (const int quarters : {4, 2, 1, 0}) {
        if (turn == 0 && quarters > 0) continue;
        for (const int aside : {0, 25, -25, 50, -50, 75, -75}) {
            for (int share = aside == 0 ? 0 : 1; share <= lengths; ++share) {
                const Leg step{from + heading.turned(aside).direction() * (most * share / lengths),
                               start.facing.turned(turn * quarters / 4)};
                steps.push_back({step, left(start) - left(start.after(step)), true});
            }
        }
    }
}

}  // namespace

std::optional<Detour> Detour::find(const Traveller& traveller, const Objective& objective) {
    std::vector<Leg> legs = find_way(traveller, objective);
    if (legs.empty()) return std::nullopt;
    return Detour(traveller, std::move(legs));
}

Inches Detour::length() const {
    double total = 0;
    Vec from = traveller_.base.centre;
    for (const Leg& leg : legs_) total += norm(leg.to - std::exchange(from, leg.to));
    return Inches::of(total);
}

Inches Detour::straight_ahead() const {
    constexpr double most_slant = 0.35;  // About 20 degrees.
    const Base& base = traveller_.base;
    const Vec seen = base.local(first_leg().to);
    // It stops where what is left of the leg has become as slanted as that.
    const Vec travel = base.forward * std::max(seen.y - std::abs(seen.x) / most_slant, 0.0);
    return astragal::length(travel *
                            traveller_.terrain->fraction_passable(base, travel, traveller_.barred));
}

std::optional<Stance> Detour::step(Inches most, const IsLegal& is_legal) const {
    constexpr double least_gain = 0.1;
    std::vector<Step> steps;
    add_steps_along(steps, traveller_, legs_, most.value());
    add_steps_aside(steps, traveller_, first_leg(), most.value());
    std::erase_if(steps, [](const Step& step) { return step.gain < least_gain; });
    std::ranges::stable_sort(steps, std::greater{}, &Step::gain);
    for (const Step& step : steps) {
        const Traveller there = traveller_.after(step.leg);
        if (!is_legal(there.stance())) continue;
        if (!step.is_aside || there.can_make(first_leg())) return there.stance();
    }
    return std::nullopt;
}

}  // namespace astragal
