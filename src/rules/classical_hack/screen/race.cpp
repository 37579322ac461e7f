#include "rules/classical_hack/screen/race.hpp"

#include "field/halts.hpp"
#include "rules/classical_hack/actions/move.hpp"

namespace astragal::classical_hack {
namespace {

/// How far along the route a base is first met, going on from `from`.
std::optional<Inches> met_on_route(const Race& race, const Base& base, Inches from) {
    Inches passed;
    for (std::size_t i = 1; i < race.route.points.size(); ++i) {
        const Vec end = race.route.points[i];
        const Inches begun = std::max(passed, from);
        passed = passed + length(end - race.route.points[i - 1]);
        if (passed <= from) continue;
        const Vec start = race.route.after(begun).at;
        const double half = race.road_width.value() / 2;
        const Base across{start, direction_of(end - start), half, 0, half};
        if (const auto met = crossing(across, end - start, base))
            return begun + (passed - begun) * std::max(met->enter, 0.0);
    }
    return std::nullopt;
}

bool is_besieger_on_the_ground(const Battle& battle, UnitId id) {
    return battle.muster(id).is(Kind::troops) && battle.forces().is_solid(id) &&
           battle.unit(id).status != Status::routing;
}

void flee_one(Battle& battle, UnitId id, Dice& dice, Log& log) {
    const Race& race = battle.setup().race;
    const Inches start = battle.unit(id).progress;
    Inches far = start + battle.act(action::Run{id}, dice, log);
    std::optional<UnitId> barrier;
    for (const UnitId enemy : battle.enemies_of(id)) {
        const auto met = is_besieger_on_the_ground(battle, enemy)
                             ? met_on_route(race, battle.base(enemy), start)
                             : std::nullopt;
        const Inches short_of = battle.rules().movement.touch + battle.muster(id).depth * 0.5;
        if (!met || *met - short_of >= std::min(far, race.route.length())) continue;
        far = *met - short_of;
        barrier = enemy;
    }
    std::vector<Refusal> crowding;
    for (; far > start && far < race.route.length(); far = far - 0.5_in) {
        const Stance stance = stance_on_route(battle.setup(), id, far);
        const Objection objection = battle.why_no_room(id, battle.base(id).in(stance));
        if (!objection) {
            battle.set_down(id, stance);
            break;
        }
        if (crowding.empty() || crowding.back().other != objection->other)
            crowding.push_back(*objection);
    }
    battle.act(action::Flee{.unit = id, .goes = std::max(far - start, 0_in)}, dice, log);
    if (barrier) log.note({ch(45)}, "{} bars the way.", battle.name(*barrier));
    for (const Refusal& why : crowding) tell_of_halt(id, why, battle.setup().names, log);
}

}  // namespace

Stance stance_on_route(const Setup& setup, UnitId id, Inches along) {
    const auto [at, heading] = setup.race.route.after(along);
    return {Point::at(at + heading * (setup.musters[id].depth * 0.5)), Bearing::along(heading)};
}

bool stands_on_route(const Battle& battle, const Base& base, Inches from) {
    return met_on_route(battle.setup().race, base, from).has_value();
}

Foothold foothold_in(const Battle& battle) {
    const Unit& king = battle.unit(battle.setup().race.king());
    Foothold foothold;
    for (const UnitId id : battle.army(battle.setup().besiegers())) {
        if (!is_besieger_on_the_ground(battle, id)) continue;
        foothold.is_inside |= battle.setup().race.city->contains(battle.base(id).centre);
        foothold.is_on_route |= king.is_present() && !battle.forces().is_engaged(id) &&
                                stands_on_route(battle, battle.base(id), king.progress);
    }
    return foothold;
}

void flee(Battle& battle, Dice& dice, Log& log) {
    if (!battle.roster().is_alarmed) return;
    for (const UnitId id : battle.setup().race.fugitives) {
        if (battle.unit(id).is_present()) flee_one(battle, id, dice, log);
    }
}

}  // namespace astragal::classical_hack
