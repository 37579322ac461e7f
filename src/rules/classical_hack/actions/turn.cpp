#include "rules/classical_hack/actions/turn.hpp"

namespace astragal::classical_hack {
namespace {

void begin_turn(const Scene& scene) {
    scene.log.note({ch(1)}, "Turn {}", ++scene.clock.turn).as(Event::Kind::turn);
    for (Unit& unit : scene.roster.units) {
        const EnumSet<Deed> done = std::exchange(unit.deeds, {});
        for (const Deed lasting : {Deed::moved, Deed::entered_shoals})
            unit.deeds.set(lasting, done.has(lasting));
        unit.shot_down = 0;
    }
    if (scene.setup.race.signal == Signal::start) scene.raise_alarm(Signal::start);
}

// CH-2
void call_on_routers(const Scene& scene) {
    for (const UnitId id : scene.setup.pieces) {
        // An umpire may mark as routing what takes no tests.
        if (scene.muster(id).can_fight() && scene.unit(id).status == Status::routing)
            scene.amend(id).owe(Test::stop_rout);
    }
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

// CH-36, CH-37
void judge_siege(const Scene& scene, Foothold foothold) {
    if (claim_sanctuary(scene)) return;
    const Setup& setup = scene.setup;
    Clock& clock = scene.clock;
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

void end_turn(const Scene& scene, Foothold foothold) {
    for (Unit& unit : scene.roster.units) {
        const bool is_running = unit.status == Status::pursuing || unit.status == Status::evading;
        if (is_running && !unit.deeds.has(Deed::presses_on)) unit.status = Status::steady;
        if (unit.is_steady()) unit.foe.reset();
        unit.deeds.remove(Deed::declared);
    }
    forget_idle_counts(scene);
    judge_siege(scene, foothold);
}

}  // namespace

bool claim_sanctuary(const Scene& scene) {
    const Race& race = scene.setup.race;
    if (!std::ranges::all_of(race.fugitives, [&](UnitId id) { return is_safe(scene, id); }))
        return false;
    scene.clock.declare(race.garrison);
    scene.log.note({ch(36)}, "All the fugitives have found sanctuary.");
    return true;
}

void forget_moves(const Scene& scene) {
    for (Unit& unit : scene.roster.units) {
        if (!unit.deeds.has(Deed::charged)) unit.deeds.remove(Deed::moved);
    }
}

void next_phase(const Scene& scene, Foothold foothold) {
    Clock& clock = scene.clock;
    if (clock.phase == Phase::recovery) end_turn(scene, foothold);
    if (clock.phase == Phase::over) return;
    clock.phase = clock.phase == Phase::recovery ? Phase::charges
                                                 : static_cast<Phase>(index_of(clock.phase) + 1);
    clock.step = Step::first;
    clock.acting = clock.first;
    if (clock.phase == Phase::charges) begin_turn(scene);
    scene.log.note({}, "{} phase", name_of(clock.phase)).as(Event::Kind::phase);
    if (clock.phase == Phase::recovery) recover(scene);
    if (clock.phase == Phase::movement) call_on_routers(scene);
}

Side roll_initiative(const Scene& scene, const PerSide<UmpireModifier>& umpire) {
    for (;;) {
        PerSide<int> scores{};
        for (const Side side : both_sides) {
            const std::string& name = scene.setup.sides[side];
            Modifiers modifiers;
            umpire[side].add_to(modifiers, ch(48));
            scores[side] =
                modifiers.total() +
                scene.dice.total(1, {name, "initiative"}, scene.rules().movement.initiative_die);
            scene.log.note({}, "{} rolls {} for the initiative.", name, scores[side])
                .with(scene.dice.last())
                .with(modifiers);
        }
        if (scores[Side::first] == scores[Side::second]) continue;
        const Side winner = scores[Side::first] > scores[Side::second] ? Side::first : Side::second;
        scene.log.note({ch(2)}, "{} is to choose who moves first.", scene.setup.sides[winner]);
        return winner;
    }
}

}  // namespace astragal::classical_hack
