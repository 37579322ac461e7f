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

// CH-19, CH-23
void forget_idle_counts(const Scene& scene) {
    for (const UnitId id : scene.setup.pieces) {
        Unit& unit = scene.amend(id);
        if (unit.mark && !unit.deeds.has(attack_of(scene.muster(id)))) {
            if (scene.unit(*unit.mark).is_present())
                scene.log.note({ch(19)}, "{} has let {} be, so its count starts again.",
                               scene.name(id), scene.name(*unit.mark));
            unit.mark.reset();
            unit.tries = 0;
        }
        if (unit.lurches > 0 && !unit.deeds.has(Deed::swayed)) {
            scene.log.note({ch(19), ch(23)}, "{} has settled, so its count starts again.",
                           scene.name(id));
            unit.lurches = 0;
        }
    }
}

bool is_safe(const Forces& forces, UnitId id) {
    return forces.unit(id).status == Status::safe;
}

/// CH-36. True if that has won the battle.
bool claim_sanctuary(const Scene& scene, Clock& clock) {
    const Race& race = scene.setup.race;
    if (!std::ranges::all_of(race.fugitives, [&](UnitId id) { return is_safe(scene, id); }))
        return false;
    clock.declare(race.garrison);
    scene.log.note({ch(36)}, "All the fugitives have found sanctuary.");
    return true;
}

// CH-36, CH-37
void judge_siege(const Scene& scene, Clock& clock, Foothold foothold) {
    if (claim_sanctuary(scene, clock)) return;
    const Setup& setup = scene.setup;
    const bool is_last_turn = clock.turn >= setup.turn_limit;
    if (Gains(scene, foothold).count() == Gains::needed(scene.rules())) {
        clock.declare(setup.besiegers());
        scene.log.note({ch(36)},
                       "The compound is breached and the king is {}: the city falls to {}.",
                       scene.is_taken(setup.race.king()) ? "taken" : "cut off",
                       setup.sides[setup.besiegers()]);
    } else if (is_safe(scene, setup.race.king()) && (is_last_turn || is_race_lost(scene))) {
        clock.declare(std::nullopt);
        scene.log.note({ch(36)}, "The king is safe, but the envoys will never join him.");
    } else if (is_last_turn && is_race_lost(scene)) {
        clock.declare(std::nullopt);
        scene.log.note({ch(36), ch(37)}, "The assault is spent, but it has taken the {}.",
                       scene.is_taken(setup.race.king()) ? "king" : "envoys");
    } else if (is_last_turn) {
        clock.declare(setup.race.garrison);
        scene.log.note({ch(37)}, "The assault is spent, and the city has held.");
    }
}

void end_turn(const Scene& scene, Clock& clock, Foothold foothold) {
    for (Unit& unit : scene.changing.units) {
        const bool is_running = unit.status == Status::pursuing || unit.status == Status::evading;
        if (is_running && !unit.deeds.has(Deed::presses_on)) unit.status = Status::steady;
        if (unit.is_steady()) unit.foe.reset();
        unit.deeds.remove(Deed::declared);
    }
    forget_idle_counts(scene);
    judge_siege(scene, clock, foothold);
}

}  // namespace

Gains::Gains(const Forces& forces, Foothold foothold) : is_inside(foothold.is_inside) {
    const auto is_gap = [&](UnitId id) {
        return forces.muster(id).is_objective && forces.is_breach(id);
    };
    breaches = std::min<int>(static_cast<int>(std::ranges::count_if(forces.setup.works, is_gap)),
                             forces.rules().victory.breaches);
    const UnitId king = forces.setup.race.king();
    is_king_stopped = forces.unit(king).is_present() ? foothold.is_on_route : forces.is_taken(king);
}

bool is_race_lost(const Forces& forces) {
    return std::ranges::any_of(forces.setup.race.fugitives,
                               [&](UnitId id) { return forces.is_taken(id); });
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
    claim_sanctuary(scene, clock);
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
