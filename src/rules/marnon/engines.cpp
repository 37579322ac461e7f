#include "rules/marnon/engines.hpp"

#include "field/line_up.hpp"
#include "rules/marnon/ground.hpp"
#include "rules/marnon/kit.hpp"
#include "rules/marnon/train.hpp"

namespace astragal::marnon {
namespace {

UnitId add_engine(Scene& scene, const Engine& engine) {
    scene.open().engines.push_back(engine);
    return scene.engine_id(scene.open().engines.size() - 1);
}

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

void set_out(Scene& scene, Engine engine, std::span<const Vec> park) {
    engine.stance = scene.stance(scene.setup().armies[engine.side].front());
    const Room room(scene, std::nullopt);
    for (const Vec place : park) {
        const Stance stance{Point::at(place), engine.stance.facing};
        const Base base = base_of(engine.machine, stance);
        if (!room.is_free(base) || !scene.setup().zones[engine.side]->contains(base)) continue;
        engine.stance = stance;
        break;
    }
    const UnitId id = add_engine(scene, engine);
    scene.log.note(RuleIds{ma(22)}.add_if(engine.casks > 0, ma(21)), "The train of {} brings {}.",
                   scene.setup().sides[engine.side], scene.name(id));
}

}  // namespace

void set_out_trains(Scene& scene) {
    for (const Side side : both_sides) {
        const std::vector<Vec> park = engine_park(scene, side);
        for (const Gear gear : every<Gear>) {
            const auto machine = machine_of(gear);
            int& left = scene.secrets(side).stores[gear];
            while (machine && left > 0) {
                const int casks =
                    gear == Gear::cask ? std::min<int>(left, scene.rules().crews.wagon_casks) : 0;
                left -= std::max(casks, 1);
                set_out(scene, {.machine = *machine, .side = side, .casks = casks}, park);
            }
        }
    }
}

void deliver(Scene& scene, UnitId id, Gear gear, int count) {
    Unit& unit = scene.unit(id);
    const auto machine = machine_of(gear);
    if (!machine) {
        const auto kit = kit_of(gear);
        const int kept =
            kit ? std::clamp(capacity_for(scene, id, *kit) - unit.kit[*kit], 0, count) : 0;
        if (kit) unit.kit[*kit] += kept;
        scene.secrets(scene.side_of(id)).stores[gear] += count - kept;
        return;
    }
    for (; count > 0 && scene.open().engines.size() < most_engines; --count) {
        Engine engine{*machine, scene.side_of(id), unit.stance, unit.on,
                      gear == Gear::cask ? 1 : 0};
        const Base base = base_of(*machine, unit.stance);
        const Stance ahead = shifted(unit.stance, base.forward * (2 * base.half_depth));
        if (!unit.on)
            engine.stance = Room(scene, std::nullopt).near(ahead, base).value_or(unit.stance);
        const UnitId made = add_engine(scene, engine);
        if (!unit.engine && machine != Machine::barricade) take_up(scene, id, made, false);
    }
}

void take_up(Scene& scene, UnitId id, UnitId engine_id, bool is_brought) {
    leave_engine(scene, id);
    Unit& unit = scene.unit(id);
    Engine& engine = scene.engine(engine_id);
    unit.engine = engine_id;
    unit.is_hidden = false;
    engine.side = scene.side_of(id);
    engine.on = unit.on;
    const Stance wanted = is_brought ? unit.stance : engine.stance;
    scene.put(id, unit.on
                      ? unit.stance
                      : Room(scene, id).near(wanted, footprint(scene, id)).value_or(unit.stance));
    scene.log.note({ma(20)}, "{} takes up {}.", scene.name(id), scene.name(engine_id));
}

void leave_engine(Scene& scene, UnitId id) {
    Unit& unit = scene.unit(id);
    if (!unit.engine) return;
    scene.log.note({}, "{} leaves {}.", scene.name(id), scene.name(*unit.engine));
    const Stance behind{Point::at(base_of(scene, id).front()), unit.stance.facing};
    unit.engine.reset();
    if (!unit.on) scene.put(id, behind);
}

bool can_haul(const Siege& siege, UnitId id) {
    const auto machine = siege.machine_with(id);
    const int each = siege.muster(id).arms == Arms::horse ? siege.rules().crews.horse.value : 1;
    return !machine || siege.unit(id).figures * each >= siege.crew_needed(*machine);
}

bool can_work_engine(const Siege& siege, UnitId id) {
    const auto machine = siege.machine_with(id);
    return machine && siege.muster(id).arms != Arms::horse &&
           (machine == Machine::siege_tower ||
            siege.unit(id).figures >= siege.crew_needed(*machine));
}

}  // namespace astragal::marnon
