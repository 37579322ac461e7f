#include "rules/marnon/screen/engines.hpp"

#include "field/line_up.hpp"
#include "rules/marnon/actions/build.hpp"
#include "rules/marnon/screen/ground.hpp"

namespace astragal::marnon {
namespace {

/// Places in a side's zone, the nearest to its first unit first.
std::vector<Vec> engine_park(const Siege& siege, Side side) {
    constexpr double spacing = 3;
    constexpr int rows = 8;
    const Vec middle = siege.stance(siege.setup().armies[side].front()).at.vec();
    std::vector<Vec> places;
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -rows; column <= rows; ++column) {
            const Vec place = middle + Vec{column * spacing, row * spacing};
            if (siege.setup().zones[side]->contains(place)) places.push_back(place);
        }
    }
    std::ranges::stable_sort(places, {}, [&](Vec place) { return norm(place - middle); });
    return places;
}

void park(const Siege& siege, Engine& engine, std::span<const Vec> places) {
    const Room room(siege, std::nullopt);
    for (const Vec place : places) {
        const Stance stance{Point::at(place), engine.stance.facing};
        const Base base = base_of(engine.machine, stance);
        if (!room.is_free(base) || !siege.setup().zones[engine.side]->contains(base)) continue;
        engine.stance = stance;
        return;
    }
}

}  // namespace

void park_engines(Scene& scene) {
    const PerSide<std::vector<Vec>> parks{
        {engine_park(scene, Side::first), engine_park(scene, Side::second)}};
    // Each is in the way of only those that come after it.
    for (Engine& engine : std::exchange(scene.open().engines, {})) {
        park(scene, engine, parks[engine.side]);
        scene.open().engines.push_back(engine);
    }
}

void build_in_place(Scene& scene, UnitId id) {
    for (Engine& engine : build_on(scene, id)) {
        const Stance stance = scene.stance(id);
        const Base base = base_of(engine.machine, stance);
        const Stance ahead = shifted(stance, base.forward * (2 * base.half_depth));
        if (!engine.on)
            engine.stance = Room(scene, std::nullopt).near(ahead, base).value_or(stance);
        if (const auto crew = roll_out(scene, id, engine)) take_up(scene, *crew);
    }
}

void take_up(Scene& scene, const action::Crew& crew) {
    const UnitId id = crew.unit;
    leave_engine(scene, id);
    scene.perform(crew);
    const Stance here = scene.stance(id);
    const Stance wanted = scene.calendar().turn == 0 ? here : scene.engine(crew.target).stance;
    put(scene, id,
        scene.unit(id).on ? here
                          : Room(scene, id).near(wanted, footprint(scene, id)).value_or(here));
}

void leave_engine(Scene& scene, UnitId id) {
    if (!scene.unit(id).engine) return;
    const Stance behind{Point::at(base_of(scene, id).front()), scene.stance(id).facing};
    scene.perform(action::Leave{id});
    if (!scene.unit(id).on) put(scene, id, behind);
}

}  // namespace astragal::marnon
