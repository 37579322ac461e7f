#include "rules/marnon/actions/days.hpp"
#include "rules/marnon/actions/fire.hpp"
#include "rules/marnon/actions/melee.hpp"
#include "rules/marnon/model/gear.hpp"
#include "rules/marnon/screen/engines.hpp"
#include "rules/marnon/screen/march.hpp"
#include "rules/marnon/screen/melee.hpp"
#include "rules/marnon/screen/missiles.hpp"
#include "rules/marnon/screen/objections.hpp"
#include "rules/marnon/screen/routes.hpp"

namespace astragal::marnon {
namespace {

using End = March::End;

/// Where the middle of a unit would be, were its front that far short of a point.
Vec short_of(const Siege& siege, UnitId id, Vec point, Inches distance) {
    const Base own = footprint(siege, id);
    return point + direction_of(own.centre - point) * (distance.value() + own.half_depth);
}

/// The place `wanted`, or if that is cut off by impassable ground, the first that is not, going
/// round `mark` and then drawing in to `nearest`.
Vec station_near(const Siege& siege, UnitId id, Vec mark, Vec wanted, double nearest) {
    constexpr double stride = 3;
    const Terrain& terrain = siege.setup().terrain;
    const auto can_stand = [&](Vec place) {
        return is_on_table(siege, Point::at(place)) &&
               !terrain.grounds_at(place).has(Ground::impassable) &&
               course_to(siege, id, place, std::nullopt);
    };
    if (!terrain.areas.has_any({Ground::impassable}) || can_stand(wanted)) return wanted;
    const Bearing line = Bearing::along(wanted - mark);
    const double furthest = norm(wanted - mark);
    for (const int turn : {0, 15, -15, 30, -30, 45, -45, 60, -60, 75, -75}) {
        for (int strides = 0; furthest - strides * stride >= nearest; ++strides) {
            const Vec place = mark + line.turned(turn).direction() * (furthest - strides * stride);
            if (can_stand(place)) return place;
        }
    }
    return wanted;
}

End march_to_place(Scene& scene, UnitId id, const Job& job) {
    March march(scene, id);
    const End end = march.to(footprint(scene, id, job.place).centre, job.place.facing);
    if (end == End::there) scene.finish(id);
    return march.barred_by() ? End::no_way : end;
}

End man_work(Scene& scene, UnitId id, UnitId work) {
    const End end = March(scene, id).onto(work, scene.work(work).base.centre);
    if (end == End::there) scene.finish(id);
    return end;
}

bool is_beside(const Siege& siege, UnitId id, UnitId engine) {
    const Base own = footprint(siege, id);
    const Base theirs = base_of(siege, engine);
    return !siege.unit(id).on &&
           is_within(distance_between(own, theirs), siege.rules().walls.reach) &&
           !work_across(siege, own.centre, theirs.centre);
}

/// Gives `there` once the unit can lay hands on it.
End go_to_engine(Scene& scene, UnitId id, UnitId engine) {
    const Vec place = base_of(scene, engine).centre;
    if (const auto on = scene.engine(engine).on)
        return scene.unit(id).on == on ? End::there : March(scene, id).onto(*on, place);
    if (!is_beside(scene, id, engine) && March(scene, id).to(place) == End::no_way)
        return End::no_way;
    return is_beside(scene, id, engine) ? End::there : End::on_the_way;
}

End seize_engine(Scene& scene, UnitId id, const Job& job) {
    leave_engine(scene, id);
    const End end = go_to_engine(scene, id, job.target);
    if (end != End::there) return end;
    if (job.errand == Errand::crew) {
        take_up(scene, {id, job.target});
    } else {
        scene.log.note({ma(39)}, "{} wrecks {}.", scene.name(id), scene.name(job.target));
        scene.wreck(job.target);
    }
    scene.unit(id).deeds.add(Deed::marched);
    scene.finish(id);
    return end;
}

End close_with(Scene& scene, UnitId id, UnitId target) {
    leave_engine(scene, id);
    March march(scene, id);
    const Vec start = footprint(scene, id).centre;
    End end = End::there;
    if (!contact_between(scene, id, target)) {
        const Vec place = base_of(scene, target).centre;
        const auto on = scene.unit(target).on;
        const auto from = scene.unit(id).on;
        if (on && from &&
            is_within(distance_between(scene.work(*from).base, scene.work(*on).base), touching)) {
            end = march.onto(*on, place);
        } else {
            end =
                march.to(on ? foot_of_steps(scene, place, footprint(scene, id).half_depth) : place,
                         std::nullopt, target);
        }
    }
    const bool is_held_up = is_within(length(footprint(scene, id).centre - start), touching);
    // It fights whoever bars its way.
    for (const UnitId enemy : {target, march.barred_by().value_or(target)}) {
        auto contact = contact_between(scene, id, enemy);
        if (!contact && is_held_up) contact = contact_in_file(scene, id, enemy);
        if (!contact || why_not(scene, id, {Errand::attack, enemy})) continue;
        scene.perform(action::Attack{id, enemy, contact->is_through_gap});
        return End::there;
    }
    return end;
}

/// Square on to the outer face of a spot, until it touches `mark`.
End go_to_face(Scene& scene, UnitId id, const Base& spot, const Base& mark) {
    const auto is_there = [&] {
        return !is_in_castle(scene, id) &&
               is_within(distance_between(footprint(scene, id), mark), touching);
    };
    if (is_there()) return End::there;
    const Vec place =
        spot.front() + spot.forward * (footprint(scene, id).half_depth + least_move.value());
    if (March(scene, id).to(place, Bearing::along(-spot.forward)) == End::no_way)
        return End::no_way;
    return is_there() ? End::there : End::on_the_way;
}

End go_to_wall(Scene& scene, UnitId id, const Job& job) {
    const bool is_storm = job.errand == Errand::storm;
    if (is_storm && scene.machine_with(id) != Machine::siege_tower) leave_engine(scene, id);
    const Base& wall = scene.work(job.target).base;
    // Stormers keep clear of the ends, where the towers are.
    const Vec aim = (wall.nearest_point(scene.stance(id).at.vec()) + wall.centre) * 0.5;
    const Base& spot =
        scene.spot(job.target, is_storm ? *standing_spot_near(scene, job.target, aim) : job.number);
    const End end = go_to_face(scene, id, spot, is_storm ? wall : spot);
    scene.unit(id).against = end == End::there ? std::optional(job.target) : std::nullopt;
    return end;
}

End haul_into_range(Scene& scene, UnitId id, const Job& job) {
    if (bears_on(scene, id, job.target, job.number)) return End::there;
    const WeaponData& weapon = scene.rules().of(*weapon_in_hand(scene, id));
    const Base& spot = scene.spot(job.target, job.number);
    const Base own = footprint(scene, id);
    const Vec away = own.centre - spot.front();
    const bool is_oblique = dot(direction_of(away), spot.forward) < 0.6;
    const double nearest = weapon.least.value() + own.radius + 1;
    const double range = std::max(std::min(norm(away), reach_of(scene, id).value()), nearest);
    const Vec line = is_oblique ? spot.forward : direction_of(away);
    const Vec place = station_near(scene, id, spot.front(), spot.front() + line * range, nearest);
    const End end = March(scene, id).to(place, Bearing::along(spot.front() - place));
    return end == End::there && !bears_on(scene, id, job.target, job.number) ? End::no_way : end;
}

/// Until it can throw oil or water at a point. It keeps to its own side of the walls if it can.
End come_within_throw(Scene& scene, UnitId id, Vec point) {
    const Inches thrown = scene.rules().fire.thrown;
    const auto is_near = [&] {
        return is_within(distance_to(footprint(scene, id), point), thrown);
    };
    if (is_near()) return End::there;
    const Vec place = station_near(scene, id, point, short_of(scene, id, point, thrown * 0.9), 1);
    const End end = March(scene, id).to(place);
    return end == End::there && !is_near() ? End::no_way : end;
}

End make_for_home(Scene& scene, UnitId id) {
    leave_engine(scene, id);
    const Vec homeward = scene.setup().homeward[scene.side_of(id)].direction();
    const End end = March(scene, id).to(footprint(scene, id).centre + homeward * longest_length);
    if (end == End::there) scene.perform(action::Escape{id});
    return end;
}

End pursue(Scene& scene, UnitId id, const Job& job) {
    switch (job.errand) {
        case Errand::move: return march_to_place(scene, id, job);
        case Errand::man: return man_work(scene, id, job.target);
        case Errand::crew: return seize_engine(scene, id, job);
        case Errand::attack:
            return scene.is_unit(job.target) ? close_with(scene, id, job.target)
                                             : seize_engine(scene, id, job);
        case Errand::storm: return go_to_wall(scene, id, job);
        case Errand::batter:
            return is_artillery(breacher_of(scene, id)) ? haul_into_range(scene, id, job)
                                                        : go_to_wall(scene, id, job);
        case Errand::fill:
            leave_engine(scene, id);
            return go_to_face(scene, id, scene.spot(job.target, job.number),
                              scene.spot(job.target, job.number));
        case Errand::burn: return come_within_throw(scene, id, job.place.at.vec());
        case Errand::douse: {
            const auto fire = fire_near(scene, footprint(scene, id).centre);
            return fire ? come_within_throw(scene, id, *fire) : End::there;
        }
        case Errand::escape: return make_for_home(scene, id);
        default: return End::there;
    }
}

}  // namespace

void run_errand(Scene& scene, UnitId id) {
    // The march has ended the order itself, if it knew a better reason.
    if (pursue(scene, id, Job(scene.job(id))) == End::no_way &&
        scene.job(id).errand != Errand::stand)
        give_up(scene, id, {"{unit} can find no way there", ma(38)});
}

}  // namespace astragal::marnon
