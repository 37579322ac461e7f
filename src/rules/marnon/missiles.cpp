#include "rules/marnon/missiles.hpp"

#include "rules/marnon/breaches.hpp"
#include "rules/marnon/engines.hpp"
#include "rules/marnon/hiding.hpp"
#include "rules/marnon/kit.hpp"
#include "rules/marnon/routes.hpp"
#include "rules/marnon/weather.hpp"

namespace astragal::marnon {
namespace {

Inches height_of(const Siege& siege, UnitId id) {
    const auto on = siege.unit(id).on;
    return on ? siege.work(*on).height : 0_in;
}

// MA-31, MA-36
bool has_cover(const Siege& siege, UnitId target, const Base& base, Vec from) {
    if (is_sheltered(siege, target) || siege.machine_with(target) == Machine::siege_tower)
        return true;
    if (const auto on = siege.unit(target).on) return siege.work(*on).has_parapet();
    const Base line = Base::line(from, base.centre);
    const auto shields = [&](const Base& cover) {
        return may_be_within(base, cover, touching) && overlap(line, cover) &&
               is_within(distance_between(base, cover), touching);
    };
    const auto is_wall = [&](const Fortification& work) {
        return work.is_low_cover() && shields(work.base);
    };
    const auto is_barricade = [&](const Engine& engine) {
        return engine.machine == Machine::barricade && !engine.is_wrecked &&
               shields(base_of(engine.machine, engine.stance));
    };
    return std::ranges::any_of(siege.setup().works, is_wall) ||
           std::ranges::any_of(siege.open().engines, is_barricade);
}

/// MA-37: the easiest to kill, and of those the nearest.
std::optional<UnitId> target_at_will(const Siege& siege, UnitId id, Weapon weapon) {
    // No base reaches further than this from the middle of its front.
    constexpr Inches both_bases = 12_in;
    const Inches furthest = siege.rules().of(weapon).reach + both_bases;
    std::optional<UnitId> best;
    std::pair<std::size_t, Inches> least;
    for (const UnitId enemy : siege.present(opponent(siege.side_of(id)))) {
        if (length(siege.stance(enemy).at.vec() - siege.stance(id).at.vec()) > furthest) continue;
        const Checked<Volley> volley = aim_at(siege, id, enemy);
        if (!volley) continue;
        const std::size_t protection =
            weapon == Weapon::catapult ? 0 : index_of(volley->armour) + (volley->has_cover ? 1 : 0);
        if (best && std::pair(protection, volley->range()) >= least) continue;
        best = enemy;
        least = {protection, volley->range()};
    }
    return best;
}

/// The unit or work that it would shoot at this turn.
std::optional<UnitId> mark_of(Scene& scene, UnitId id, Weapon weapon) {
    const Job& job = scene.job(id);
    if (job.errand == Errand::stand) return target_at_will(scene, id, weapon);
    const bool can_shoot = job.errand == Errand::shoot && aim_at(scene, id, job.target);
    const bool can_batter = job.errand == Errand::batter && is_artillery(breacher_of(scene, id)) &&
                            !why_not_batter(scene, id, job.target, job.number) &&
                            bears_on(scene, id, job.target, job.number);
    return can_shoot || can_batter ? std::optional(job.target) : std::nullopt;
}

void take_shot(Scene& scene, UnitId id, Weapon weapon, UnitId mark) {
    spend_shot(scene, id);
    if (scene.is_work(mark)) {
        const int spot = scene.job(id).number;
        const bool was_whole = scene.depth_at(mark, spot) == 0_in;
        if (batter(scene, id, 1)) clear_fallen(scene, {mark, spot});
        // MA-37: a gun that is in range from its camp rouses nobody by marching.
        if (was_whole && scene.depth_at(mark, spot) > 0_in) scene.wake(scene.setup().garrison);
    } else if (weapon == Weapon::catapult) {
        let_fall(scene, impact_on(scene, id, mark), id, mark,
                 RuleIds{}.add_if(scene.is_garrison(id), ma(26)));
    } else {
        loose(scene, *aim_at(scene, id, mark), id, mark);
    }
}

}  // namespace

std::optional<Weapon> weapon_in_hand(const Siege& siege, UnitId id) {
    const auto weapon =
        can_work_engine(siege, id) ? weapon_of(*siege.machine_with(id)) : std::nullopt;
    if (weapon) return weapon;
    return siege.muster(id).arms == Arms::archers ? std::optional(Weapon::bow) : std::nullopt;
}

Objection why_no_missiles(const Siege& siege, Weapon weapon) {
    const Weather weather = siege.calendar().weather;
    if (siege.is_night()) return Refusal{"there is no shooting at night", ma(25)};
    if (is_windy(weather)) return Refusal{"strong winds stop all missiles", ma(33)};
    if (is_wet(weather) && weapon == Weapon::cannon)
        return Refusal{"gunpowder will not burn in the wet", rule_of_the_wet(weather)};
    return std::nullopt;
}

bool is_loaded(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    const bool is_bow = weapon_in_hand(siege, id) == Weapon::bow;
    return (is_bow ? unit.ready_turn : siege.engine(*unit.engine).ready_turn) <=
           siege.calendar().turn;
}

void spend_shot(Scene& scene, UnitId id) {
    const Weapon weapon = *weapon_in_hand(scene, id);
    Unit& unit = scene.unit(id);
    unit.deeds.add(Deed::shot);
    (weapon == Weapon::bow ? unit.ready_turn : scene.engine(*unit.engine).ready_turn) =
        scene.calendar().turn + scene.rules().of(weapon).reload;
}

Checked<Volley> aim_at(const Siege& siege, UnitId id, UnitId target) {
    const auto weapon = weapon_in_hand(siege, id);
    if (!weapon) return Refusal{"{unit} has no bows, and no artillery that it can work", ma(39)};
    if (!siege.is_unit(target) || siege.side_of(target) == siege.side_of(id) ||
        !siege.unit(target).is_present())
        return Refusal{"{other} is not an enemy unit on the table", ma(37), target};
    const Base own = footprint(siege, id);
    const Base theirs = base_of(siege, target);
    Volley volley{*weapon,
                  siege.unit(id).figures,
                  siege.muster(target).armour,
                  false,
                  distance_between(own, theirs),
                  std::max(height_of(siege, target) - height_of(siege, id), 0_in)};
    const WeaponData& data = siege.rules().of(*weapon);
    const RuleId rule = ma(volley.height > 0_in ? 30 : weapon == Weapon::bow ? 1 : 3);
    if (!is_within(volley.range(), data.reach)) {
        return Refusal{"the range to {other} is {measured}, and {unit} reaches {limit}", rule,
                       target, volley.range(), data.reach};
    }
    if (!is_in_range(*weapon, volley.range(), siege.rules())) {
        return Refusal{"the range to {other} is {measured}, and {unit} needs at least {limit}",
                       rule, target, volley.range(), data.least};
    }
    if (siege.is_in_melee(target)) return Refusal{"{other} is in a melee", ma(38), target};

    // A catapult throws over a wall, unless nobody on its side could see what lies beyond.
    const bool is_lobbed =
        weapon == Weapon::catapult && (siege.unit(target).on || !is_inside(siege, theirs.centre));
    const Vec eye = own.nearest_point(theirs.centre);
    const auto wall =
        is_lobbed ? std::nullopt
                  : work_across(siege, eye, theirs.centre, siege.unit(id).on, siege.unit(target).on,
                                std::min(height_of(siege, id), height_of(siege, target)));
    if (wall) return Refusal{"{other} blocks the sight of {unit}", ma(38), *wall};
    if (const Objection hidden = why_out_of_reach(siege, target)) return *hidden;
    volley.targets = siege.unit(target).figures;
    volley.has_cover = has_cover(siege, target, theirs, eye);
    return volley;
}

Impact impact_on(const Siege& siege, UnitId id, UnitId target) {
    const Unit& victims = siege.unit(target);
    return {std::min(figures_in_circle(victims.on.has_value(), siege.rules()), victims.figures),
            siege.is_garrison(id)};
}

void let_fall(Scene& scene, const Impact& impact, UnitId id, UnitId target, const RuleIds& cited) {
    if (!lands(impact, {scene.name(id), scene.name(target), cited}, scene.rules(), scene.dice,
               scene.log))
        return;
    if (impact.is_foul) scene.unit(target).is_unformed = true;
    scene.suffer(target, impact.figures, Cause::missiles);
}

void loose(Scene& scene, const Volley& volley, UnitId id, UnitId target) {
    RuleIds cited;
    cited.add_if(volley.weapon != Weapon::bow && scene.is_garrison(id), ma(26));
    cited.add_if(volley.has_cover && is_sheltered(scene, target), ma(36));
    const int kills = shoot(volley, {scene.name(id), scene.name(target), cited}, scene.rules(),
                            scene.dice, scene.log);
    scene.suffer(target, kills, Cause::missiles);
}

bool bears_on(const Siege& siege, UnitId id, UnitId work, int spot) {
    const Base own = footprint(siege, id);
    const Base& mark = siege.spot(work, spot);
    const auto weapon = weapon_in_hand(siege, id);
    return weapon && is_in_range(*weapon, distance_between(own, mark), siege.rules()) &&
           (weapon == Weapon::catapult ||
            !work_across(siege, own.centre, mark.front() + mark.forward * (2 * tolerance.value()),
                         siege.unit(id).on));
}

void shoot_all(Scene& scene) {
    bool is_weather_told = false;
    for (const Side side : {scene.setup().garrison, scene.setup().besiegers()}) {
        for (const UnitId id : scene.present(side)) {
            const auto weapon = weapon_in_hand(scene, id);
            if (!weapon || !scene.unit(id).deeds.empty() || scene.is_in_melee(id) ||
                !is_loaded(scene, id))
                continue;
            const auto mark = mark_of(scene, id, *weapon);
            if (!mark) continue;
            const Objection weather = why_no_missiles(scene, *weapon);
            if (!weather) {
                take_shot(scene, id, *weapon, *mark);
            } else if (!std::exchange(is_weather_told, true)) {
                scene.log.note({weather->rule}, "{} cannot shoot: {}.", scene.name(id),
                               weather->text);
            }
        }
    }
}

}  // namespace astragal::marnon
