#include "rules/classical_hack/clock.hpp"

namespace astragal::classical_hack {
namespace {

void begin_turn(const Scene& scene, Clock& clock) {
    scene.log.note({ch(1)}, "Turn {}", ++clock.turn).as(Event::Kind::turn);
    for (Unit& unit : scene.changing.units) {
        const EnumSet<Deed> done = std::exchange(unit.deeds, {});
        for (const Deed lasting : {Deed::moved, Deed::entered_shoals})
            unit.deeds.set(lasting, done.has(lasting));
        unit.shot_down = 0;
    }
    if (scene.setup.race.signal == Signal::start) scene.raise_alarm(Signal::start);
}

// CH-43
void recover(const Scene& scene) {
    for (const UnitId id : scene.setup.pieces) {
        Unit& unit = scene.amend(id);
        if (!unit.disordered || !unit.is_steady() || scene.is_engaged(id)) continue;
        unit.disordered = false;
        scene.log.note({ch(43)}, "{} recovers its order.", scene.name(id));
    }
}

void end_turn(const Scene& scene, Clock& clock, Foothold foothold) {
    for (Unit& unit : scene.changing.units) {
        const bool is_running = unit.status == Status::pursuing || unit.status == Status::evading;
        if (is_running && !unit.deeds.has(Deed::presses_on)) unit.status = Status::steady;
        if (unit.is_steady()) unit.foe.reset();
        unit.deeds.remove(Deed::declared);
    }
    const Setup& setup = scene.setup;
    if (Gains(scene, foothold).count() == Gains::needed(scene.rules())) {
        clock.declare(setup.besiegers());
        scene.log.note({ch(36)},
                       "The compound is breached and the route is cut: the city falls to {}.",
                       setup.sides[setup.besiegers()]);
    } else if (clock.turn >= setup.turn_limit) {
        clock.declare(setup.race.garrison);
        scene.log.note({ch(37)}, "The assault is spent, and the city has held.");
    }
}

}  // namespace

Gains::Gains(const Forces& forces, Foothold foothold)
    : is_inside(foothold.is_inside), is_route_cut(foothold.is_on_route) {
    const auto is_gap = [&](UnitId id) {
        return forces.muster(id).is_objective && forces.is_breach(id);
    };
    breaches = std::min<int>(static_cast<int>(std::ranges::count_if(forces.setup.works, is_gap)),
                             forces.rules().victory.breaches);
    for (const UnitId id : forces.setup.race.fugitives)
        is_route_cut |= !forces.unit(id).is_present() && forces.unit(id).status != Status::safe;
}

void run_the_route(const Scene& scene, Clock& clock, UnitId id, Inches far) {
    const Race& race = scene.setup.race;
    Inches& run = scene.amend(id).progress;
    run = std::min(run + far, race.route.length());
    if (run < race.route.length()) {
        scene.log.note({ch(35)}, "{} flees {}, and has {} to go.", scene.name(id), far,
                       race.route.length() - run);
        return;
    }
    scene.remove(id, Status::safe);
    scene.log.note({ch(35)}, "{} reaches the temple.", scene.name(id));
    if (!std::ranges::all_of(race.fugitives,
                             [&](UnitId each) { return scene.unit(each).status == Status::safe; }))
        return;
    clock.declare(race.garrison);
    scene.log.note({ch(36)}, "All the fugitives have found sanctuary.");
}

void forget_moves(const Scene& scene) {
    for (Unit& unit : scene.changing.units) unit.deeds.remove(Deed::moved);
}

void next_phase(const Scene& scene, Clock& clock, Foothold foothold) {
    if (clock.phase == Phase::recovery) end_turn(scene, clock, foothold);
    if (clock.phase == Phase::over) return;
    clock.phase = clock.phase == Phase::recovery ? Phase::charges
                                                 : static_cast<Phase>(index_of(clock.phase) + 1);
    clock.step = Step::first;
    clock.acting = clock.first;
    if (clock.phase == Phase::charges) begin_turn(scene, clock);
    scene.log.note({}, "{} phase", name_of(clock.phase)).as(Event::Kind::phase);
    if (clock.phase == Phase::recovery) recover(scene);
    if (clock.phase != Phase::movement) return;
    for (std::size_t index = 0; Unit & unit : scene.changing.units) {
        // An umpire may mark as routing what takes no tests.
        const bool tests = scene.muster(static_cast<UnitId>(index++)).can_fight();
        if (tests && unit.status == Status::routing) unit.owe(Test::stop_rout);  // CH-2
    }
}

Side roll_initiative(const Scene& scene) {
    for (;;) {
        PerSide<int> scores{};
        for (const Side side : both_sides) {
            const std::string& name = scene.setup.sides[side];
            scores[side] = scene.dice.total(1, {name, "initiative"}, 10);
            scene.log.note({}, "{} rolls {} for the initiative.", name, scores[side])
                .with(scene.dice.last());
        }
        if (scores[Side::first] == scores[Side::second]) continue;
        const Side winner = scores[Side::first] > scores[Side::second] ? Side::first : Side::second;
        scene.log.note({ch(2)}, "{} is to choose who moves first.", scene.setup.sides[winner]);
        return winner;
    }
}

}  // namespace astragal::classical_hack
