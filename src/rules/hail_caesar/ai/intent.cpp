#include "rules/hail_caesar/ai/intent.hpp"

#include "field/queueing.hpp"
#include "field/sally.hpp"
#include "rules/hail_caesar/screen/missile_fire.hpp"
#include "rules/hail_caesar/screen/movement.hpp"
#include "rules/hail_caesar/screen/supports.hpp"

namespace astragal::hail_caesar {
namespace {

bool is_in_the_battle(const Battle& battle, UnitId id) {
    return !battle.division(battle.division_of(id)).broken;
}

std::optional<UnitId> nearest_unbroken(const Battle& battle, UnitId id) {
    return battle.nearest_enemy(id, [&](UnitId other) { return is_in_the_battle(battle, other); });
}

/// How near a shooter goes. Others mean to charge.
Inches shooting_distance(const Battle& battle, UnitId id) {
    if (!is_shooter(battle, id)) return 0_in;
    return std::max(std::min(range_of(battle.profile(id), battle.rules()), 12_in) - 0.5_in, 0_in);
}

Sally sally_against(const Battle& battle, UnitId id, UnitId enemy, Formation formation) {
    return {.unit = id,
            .enemy = enemy,
            .course = {},
            .range = shooting_distance(battle, id),
            .berth = battle.rules().movement.keep_from_enemy,
            .barred = barred_to(formation)};
}

/// HC-59: an engine that has a target would lose its shot, or its distance, by moving.
bool is_laid(const Battle& battle, UnitId id) {
    if (!battle.profile(id).is_artillery()) return false;
    bool has_target = false;
    for_each_shot(battle, id, [&](const action::Shoot&) { has_target = true; });
    return has_target;
}

/// Levies leave the first half of the day to better troops, if there are any to fight it.
bool hangs_back(const Battle& battle, UnitId id, Tactic tactic) {
    if (!is_levy(battle, id) || tactic != Tactic::doctrine ||
        2 * battle.clock().turn > battle.setup().turn_limit)
        return false;
    return std::ranges::any_of(battle.army(battle.side_of(id)), [&](UnitId other) {
        return battle.is_present(other) && !battle.is_shaken(other) && !is_levy(battle, other) &&
               !is_shooter(battle, other);
    });
}

bool is_wanted_against(const Battle& battle, UnitId enemy, Inches apart) {
    return battle.is_engaged(enemy) && apart < battle.rules().command.initiative_range;
}

/// Troops that mean to charge come up level with a fight, or stop beyond a charge on initiative.
Inches distance_to_close(const Battle& battle, UnitId enemy, Inches apart, Tactic tactic) {
    const bool is_wanted = is_wanted_against(battle, enemy, apart);
    const Inches threat = move_of(battle, enemy, Gait::charging);
    if (tactic == Tactic::bide && !is_wanted) return apart - threat * 2 - 0.5_in;
    const Inches safe = apart - threat - 0.5_in;
    return is_wanted || safe < 1_in || tactic == Tactic::press ? apart + 1_in : safe;
}

Aiming aim_straight(const Battle& battle, UnitId id, UnitId enemy, Tactic tactic) {
    const Inches apart = battle.gap_between(id, enemy);
    const Vec seen = battle.base(id).local(battle.base(enemy).centre);
    return {
        enemy,
        is_shooter(battle, id) ? apart - shooting_distance(battle, id)
                               : distance_to_close(battle, enemy, apart, tactic),
        seen.y > 0 && std::abs(seen.x) < std::max(seen.y * 0.7, 2.5 * battle.base(id).half_width)};
}

/// A unit keeps its place in the line for as long as the way lies nearly straight ahead.
Aiming aim_round(const Battle& battle, UnitId id, Foray foray, Tactic tactic) {
    const Inches far = foray.detour.length();
    const Inches distance =
        is_shooter(battle, id) ? far : distance_to_close(battle, foray.enemy, far, tactic);
    const Inches ahead = foray.detour.straight_ahead();
    const bool is_ahead = ahead >= move_of(battle, id);
    return {foray.enemy, is_ahead ? std::min(distance, ahead) : distance, is_ahead,
            std::move(foray.detour)};
}

}  // namespace

bool is_shooter(const Battle& battle, UnitId id) {
    const Profile& profile = battle.profile(id);
    return (battle.is_open(id) && opens_at_will(profile)) || profile.long_range > 0;
}

bool is_attacking(const Battle& battle, UnitId id, Tactic tactic) {
    if (tactic != Tactic::doctrine) return tactic != Tactic::hold && tactic != Tactic::withdraw;
    const Side side = battle.side_of(id);
    return battle.setup().doctrines[side] == Doctrine::attack ||
           2 * battle.clock().turn > battle.setup().turn_limit ||
           broken_divisions(battle.setup(), battle.roster(), opponent(side)) > 0;
}

std::optional<Aiming> aim_of(const Battle& battle, UnitId id, Tactic tactic) {
    if (tactic == Tactic::hold || tactic == Tactic::withdraw) return std::nullopt;
    const auto counts = [&](UnitId other) { return is_in_the_battle(battle, other); };
    const auto enemy = nearest_unbroken(battle, id);
    if (!enemy || battle.is_shaken(id) || battle.is_square(id) || is_laid(battle, id))
        return std::nullopt;
    if (!is_attacking(battle, id, tactic) &&
        !is_wanted_against(battle, *enemy, battle.gap_between(id, *enemy))) {
        return std::nullopt;
    }

    if (hangs_back(battle, id, tactic)) tactic = Tactic::bide;
    Aiming aim = aim_straight(battle, id, *enemy, tactic);
    const Bearing heading = aim.is_ahead ? battle.stance(id).facing : battle.bearing(id, *enemy);
    Sally sally = sally_against(battle, id, *enemy, battle.unit(id).formation);
    sally.course = heading.direction() * std::max(aim.distance, 0_in);
    if (auto foray = way_round(battle, sally, counts))
        aim = aim_round(battle, id, std::move(*foray), tactic);
    if (aim.distance >= (aim.detour ? least_move : 1_in)) return aim;
    // A formed shooter that has come into range may still have to face its mark.
    if (aim.is_ahead || !is_shooter(battle, id) || battle.is_open(id)) return std::nullopt;
    return Aiming{aim.enemy, 0_in, false};
}

bool should_open_out(const Battle& battle, UnitId id, const Aiming& aim) {
    if (aim.detour || !battle.terrain().areas.has_any({Ground::woods}) ||
        why_not_form(battle, id, Formation::open))
        return false;
    return !has_way(battle, sally_against(battle, id, aim.enemy, battle.unit(id).formation)) &&
           has_way(battle, sally_against(battle, id, aim.enemy, Formation::open));
}

bool should_form_line(const Battle& battle, UnitId id, Tactic tactic) {
    const auto can = [&] { return !why_not_form(battle, id, Formation::line); };
    switch (battle.unit(id).formation) {
        case Formation::column: return battle.nearest_enemy_gap(id) < 30_in && can();
        case Formation::square: return is_attacking(battle, id, tactic) && can();
        case Formation::open: {
            if (opens_at_will(battle.profile(id)) || !can()) return false;
            const auto enemy = nearest_unbroken(battle, id);
            return enemy && has_way(battle, sally_against(battle, id, *enemy, Formation::line));
        }
        default: return false;
    }
}

Inches gain_of(const Battle& battle, UnitId id, Stance to) {
    return length(to.at.vec() - battle.stance(id).at.vec());
}

std::optional<Stance> straight_on(const Battle& battle, UnitId id, const Aiming& aim, int moves) {
    if (!aim.is_ahead) return std::nullopt;
    const Vec travel = battle.base(id).forward * aim.distance;
    const Halt friends = battle.field().first_obstacle(
        id, battle.base(id), travel,
        [&](UnitId other) { return !battle.is_open(id) && !battle.is_open(other); });
    const Stance to =
        furthest(battle, id, battle.stance(id).facing, moves, aim.distance * friends.fraction);
    return gain_of(battle, id, to) > 0.5_in ? std::optional(to) : std::nullopt;
}

std::optional<Stance> wheel_in(const Battle& battle, UnitId id, const Aiming& aim, int moves) {
    if (aim.is_ahead && !supports_of(battle, id, battle.base(id)).empty())
        return std::nullopt;  // It keeps its place.
    if (aim.detour) {
        return move_in_turn(battle, id, *aim.detour,
                            std::min(aim.distance, move_of(battle, id) * moves),
                            [&](Stance to) { return !why_out_of_reach(battle, id, to, moves); });
    }
    const Bearing toward = battle.bearing(id, aim.enemy);
    for (const int detour : {0, 30, -30, 60, -60}) {
        const Stance reached = furthest(battle, id, toward.turned(detour), moves, aim.distance);
        if (detour != 0 && gain_of(battle, id, reached) < 2_in) continue;
        const Stance to =
            on_the_way_to(battle, id, pivoted(battle.base(id).in(reached), toward), moves);
        const bool is_useful = gain_of(battle, id, to) > 1_in ||
                               std::abs(to.facing.turn_to(battle.stance(id).facing)) > 15;
        if (is_useful && !why_out_of_reach(battle, id, to, moves)) return to;
    }
    return std::nullopt;
}

}  // namespace astragal::hail_caesar
