#include "rules/classical_hack/volleys.hpp"

#include "rules/classical_hack/calls.hpp"

namespace astragal::classical_hack {
namespace {

constexpr std::array horizons{1, 3, 6};

Cover cover_of(const Forces& forces, UnitId id) {
    const Muster& footing = forces.muster(forces.footing(id));
    if (footing.is_masonry() || footing.is(Kind::tower) || footing.is(Kind::shed))
        return Cover::hard;
    const bool is_screened =
        footing.is_vessel() || footing.is(Kind::mantlet) || forces.unit(id).barricaded;
    return is_screened ? Cover::soft : Cover::none;
}

/// CH-21: ball leaves the last of a crew, since only the d10 can destroy its vessel or engine.
int figures_exposed(const Forces& forces, UnitId id, const Volley& volley) {
    const bool spares_one = volley.is_ball && !forces.muster(id).is(Kind::troops);
    return forces.unit(id).figures - (spares_one ? 1 : 0);
}

Objection why_no_try(const Forces& forces, UnitId id, UnitId target) {
    if (auto objection = forces.why_not_free(id)) return objection;
    if (forces.unit(id).deeds.has(Deed::battered))
        return Refusal{"{unit} has made this turn's try", ch(19)};
    return forces.why_no_target(id, target);
}

std::string within(const Forces& forces, UnitId target, int turns) {
    return fmt::format("{} {}", forces.muster(target).work ? "A breach" : "A wreck",
                       turns == 1 ? "this turn" : fmt::format("within {} turns", turns));
}

}  // namespace

// CH-21, CH-44
Objection why_no_shot(const Forces& forces, UnitId id, UnitId target, bool is_ball) {
    if (auto objection = forces.why_not_free(id)) return objection;
    const Muster& mark = forces.muster(target);
    if (!forces.muster(id).weapon()) return Refusal{"{unit} has no missiles", ch(5)};
    if (is_ball && !forces.muster(id).is(Kind::ballista))
        return Refusal{"only a ballista shoots ball", ch(21)};
    if (forces.unit(id).deeds.has(Deed::shot)) return Refusal{"{unit} has shot this turn", ch(44)};
    if (forces.unit(id).deeds.has(Deed::declared)) return Refusal{"{unit} is charging", ch(44)};
    if (auto objection = forces.why_no_target(id, target)) return objection;
    if (is_ball && !mark.is_breachable() && !mark.is_vessel() && !mark.is_engine())
        return Refusal{"ball is for a wall, vessel or engine, and {other} is none", ch(21), target};
    if (!is_ball && mark.work)
        return Refusal{"arrows and bolts cannot harm {other}", ch(21), target};
    if (mark.is(Kind::fugitives))
        return Refusal{"{other} can be stopped only by a charge", ch(45), target};
    if (forces.is_caught_up(target)) return Refusal{"{other} is in a melee", ch(44), target};
    return std::nullopt;
}

Inches range_of(const Forces& forces, UnitId id) {
    const Muster& shooter = forces.muster(id);
    return shooter.has(Trait::battery) ? forces.rules().shooting.battery_range
                                       : forces.rules().of(*shooter.weapon()).range;
}

Volley volley_at(const Forces& forces, UnitId id, UnitId target, bool is_ball) {
    const Muster& mark = forces.muster(target);
    return {.weapon = *forces.muster(id).weapon(),
            .figures = forces.unit(id).figures,
            .is_stationary = !forces.unit(id).deeds.has(Deed::moved) &&
                             !forces.unit(forces.footing(id)).deeds.has(Deed::moved),
            .is_ball = is_ball,
            .cover = cover_of(forces, target),
            .has_fenders = forces.unit(forces.footing(target)).fenders,
            .is_at_shieldless = mark.has(Trait::shieldless),
            .is_at_missile_men = mark.is(Kind::troops) && mark.weapon()};
}

void fire(const Scene& scene, UnitId id, UnitId target, const Volley& volley) {
    Unit& shooter = scene.amend(id);
    shooter.deeds.add(Deed::shot);
    // CH-19. An archer's count is for his stones, which his arrows do not interrupt.
    if (scene.muster(id).is(Kind::ballista) && shooter.mark != target) shooter.mark.reset();
    if (volley.has_fenders)
        scene.log.note({ch(27)}, "Fenders hang on {}.", scene.name(scene.footing(target)));
    const auto victim = scene.muster(target).work ? scene.holder(target) : target;
    const int most = victim ? figures_exposed(scene, *victim, volley) : 0;
    const int casualties = shoot(volley, scene.name(id), scene.name(target), scene.rules(),
                                 scene.dice, scene.log, most);
    if (casualties == 0) return;

    if (most > 0) {
        if (victim != target) scene.log.note({ch(44)}, "That falls on {}.", scene.name(*victim));
        const int taken = scene.hurt(*victim, std::min(casualties, most));
        Unit& unit = scene.amend(*victim);
        unit.shot_down += taken;
        if (unit.is_present() && unit.shot_down >= scene.rules().morale.shot_casualties)
            unit.owe(Test::under_fire);  // CH-15
    }
    if (volley.is_ball) scene.try_against(id, target, ch(21));
}

Objection why_no_batter(const Forces& forces, UnitId id, UnitId target) {
    if (!forces.muster(id).is(Kind::ram)) return Refusal{"{unit} is not a ram", ch(20)};
    if (auto objection = why_no_try(forces, id, target)) return objection;
    if (forces.muster(target).is_breachable()) return std::nullopt;
    return Refusal{"a ram is for a gate, wall or tower, and {other} is none", ch(20), target};
}

Objection why_no_stones(const Forces& forces, UnitId id, UnitId target) {
    if (!forces.muster(id).is(Kind::troops) || !forces.muster(forces.footing(id)).is_masonry())
        return Refusal{"only troops on a wall can drop stones", ch(20)};
    if (auto objection = why_no_try(forces, id, target)) return objection;
    const Muster& mark = forces.muster(target);
    if (mark.is(Kind::ram) || mark.is(Kind::tower) || mark.is(Kind::mantlet)) return std::nullopt;
    return Refusal{"stones are for a ram, siege tower or mantlet, and {other} is none", ch(20),
                   target};
}

void batter(const Scene& scene, UnitId id, UnitId target) {
    scene.amend(id).deeds.add(Deed::battered);
    scene.log.note({}, "{} {} {}.", scene.name(id),
                   scene.muster(id).is(Kind::ram) ? "swings at" : "drops stones on",
                   scene.name(target));
    scene.try_against(id, target, ch(20));
}

std::vector<Forecast> odds_of_volley(const Forces& forces, UnitId id, UnitId target,
                                     const Volley& volley) {
    std::vector<Forecast> rolls;
    const int previous = forces.unit(id).tries_against(target);
    if (volley.is_ball) {
        for (const int turns : horizons)
            rolls.push_back({within(forces, target, turns),
                             bombardment_of(volley, turns, previous, forces.rules())});
    }
    rolls.push_back({"This shot", call_for(volley, forces.rules())});
    return rolls;
}

std::vector<Forecast> odds_of_battering(const Forces& forces, UnitId id, UnitId target) {
    std::vector<Forecast> rolls;
    rolls.reserve(horizons.size());
    for (const int turns : horizons)
        rolls.push_back({within(forces, target, turns),
                         call_for("batter", turns, forces.unit(id).tries_against(target))});
    return rolls;
}

}  // namespace astragal::classical_hack
