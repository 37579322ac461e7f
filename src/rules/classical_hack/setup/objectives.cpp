#include "rules/classical_hack/actions/shoot.hpp"
#include "rules/classical_hack/screen/movement.hpp"
#include "rules/classical_hack/setup/setup.hpp"

namespace astragal::classical_hack {
namespace {

/// The table at its most open: every ramp finished, and every other work down but a ditch that
/// the besiegers cannot fill.
Battle laid_open(const Battle& battle) {
    State state = battle.state();
    Inches fill;
    for (const UnitId id : battle.army(battle.setup().besiegers()))
        fill = std::min(fill + battle.rules().escalade.fascine * battle.unit(id).fascines,
                        longest_length);
    for (const UnitId id : battle.setup().works) {
        const Muster& work = battle.muster(id);
        if (work.work == Work::ramp) state.roster.units[id].progress = work.depth;
        if (work.work == Work::ditch && !is_within(work.depth, fill)) continue;
        if (is_barrier(*work.work)) state.roster.units[id].status = Status::destroyed;
    }
    return battle.in_state(std::move(state));
}

bool can_go(const Battle& open, UnitId id, Vec from, Vec to) {
    return open.coast().is_wet(to) == open.muster(id).is_vessel() &&
           open.obstacles(id, true).way(from, to, longest_length).has_value();
}

/// Whether a piece, or whatever carries it, can come within `reach` of a work's outer or inner
/// face.
bool can_come_near(const Battle& open, UnitId id, UnitId work, Inches reach) {
    const UnitId mover = open.footing(id);
    if (open.are_within(id, work, reach)) return true;
    if (open.muster(mover).work) return false;
    const Base& face = open.base(work);
    for (const double share : {0.0, 0.5, 1.0}) {
        const double off = face.half_depth + open.base(mover).half_depth + reach.value() * share;
        for (const Vec out : {face.forward, -face.forward}) {
            if (can_go(open, mover, open.base(mover).centre, face.centre + out * off)) return true;
        }
    }
    return false;
}

bool can_breach(const Battle& open, UnitId wall) {
    return std::ranges::any_of(open.army(open.setup().besiegers()), [&](UnitId id) {
        if (open.muster(id).is(Kind::ram))
            return can_come_near(open, id, wall, open.rules().movement.touch);
        return open.muster(id).is(Kind::ballista) &&
               can_come_near(open, id, wall, range_of(open.forces(), id));
    });
}

bool can_reach_route(const Battle& open, UnitId id) {
    if (!open.muster(id).is(Kind::troops)) return false;
    const Vec door = open.setup().race.route.points.back();
    if (!open.forces().is_afloat(id)) return can_go(open, id, starting_point(open, id), door);
    return std::ranges::any_of(open.setup().works, [&](UnitId work) {
        const Base& shore = open.base(work);
        return (open.muster(work).is_masonry() || open.muster(work).work == Work::beach) &&
               can_come_near(open, id, work, 0_in) &&
               can_go(open, id, foot_of_steps(open, work, shore.centre), door);
    });
}

std::optional<std::string> why_route_is_barred(const Battle& battle) {
    const Race& race = battle.setup().race;
    const Obstacles obstacles = battle.obstacles(race.king(), true);
    for (std::size_t i = 1; i < race.route.points.size(); ++i) {
        const Vec end = race.route.points[i];
        const Vec stop = obstacles.straight(race.route.points[i - 1], end).points.back();
        // The road may run right up to the temple's door.
        if (is_within(length(end - stop), i + 1 == race.route.points.size() ? 1_in : 0_in))
            continue;
        return fmt::format(
            "the fugitives cannot reach the end of their road: a wall, a building or water bars it "
            "at [{:.1f}, {:.1f}]",
            stop.x, stop.y);
    }
    return std::nullopt;
}

}  // namespace

std::vector<std::string> why_unwinnable(const Battle& battle) {
    std::vector<std::string> reasons;
    if (auto why = why_route_is_barred(battle)) reasons.push_back(std::move(*why));

    const Setup& setup = battle.setup();
    const std::string& besiegers = setup.sides[setup.besiegers()];
    if (!setup.race.city->contains(setup.race.route.points.back()))
        reasons.emplace_back(
            "the outline of the city must take in the end of the fugitives' road (CH-36)");
    const Battle open = laid_open(battle);
    int wanted = battle.rules().victory.breaches;
    for (const UnitId wall : setup.works) {
        if (wanted > 0 && battle.muster(wall).is_objective && can_breach(open, wall)) --wanted;
    }
    if (wanted > 0) {
        const int needed = battle.rules().victory.breaches;
        reasons.push_back(fmt::format(
            "{} needs {} in the compound, and can bring a ram or ballista against only {} marked "
            "`compound` (CH-36)",
            besiegers, Count{needed, "breach", "breaches"}, Count{needed - wanted, "work"}));
    }
    if (std::ranges::none_of(battle.army(setup.besiegers()),
                             [&](UnitId id) { return can_reach_route(open, id); }))
        reasons.push_back(fmt::format(
            "no troops of {} can reach the fugitives' road, by land or by sea (CH-36)", besiegers));
    return reasons;
}

}  // namespace astragal::classical_hack
