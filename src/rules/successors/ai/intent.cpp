#include "rules/successors/ai/intent.hpp"

#include "field/line_up.hpp"
#include "field/sally.hpp"
#include "rules/successors/actions/shoot.hpp"
#include "rules/successors/ai/appraisal.hpp"
#include "rules/successors/screen/charge.hpp"

namespace astragal::successors {
namespace {

/// Beyond this, troops advance in line and do not yet pick their opponents.
constexpr Inches closing_distance = 15_in;
constexpr Inches margin = 0.5_in;

bool fears(const Battle& battle, UnitId id, UnitId enemy) {
    if (!battle.troop(id).is(Card::cavalry)) return false;
    const Inches radius = battle.rules().movement.keep_from_elephants;
    bool is_feared = false;
    battle.field().for_each_near(id, battle.base(enemy), radius, [&](UnitId other) {
        is_feared |= !battle.are_friends(id, other) && battle.troop(other).is(Card::elephant) &&
                     length(battle.base(other).centre - battle.base(enemy).centre) < radius;
    });
    return is_feared;
}

bool is_beatable(const Battle& battle, UnitId id, UnitId enemy, Tactic tactic) {
    return !fears(battle, id, enemy) &&
           appraise(battle, id, enemy).is_worth_it(boldness(battle, tactic));
}

struct Quarry {
    UnitId unit;
    bool is_beatable;
};

using Candidates = boost::container::small_vector<std::pair<double, UnitId>, 32>;

/// The enemies whose distance, with inches added for whatever makes them a poor choice, is from
/// `least` up to `most`. The best comes first.
Candidates candidates_for(const Battle& battle, UnitId id, double least, double most) {
    constexpr double for_the_broken = 20;
    constexpr double for_the_elusive = 10;
    const double for_each_inch_aside = role_of(battle.troop(id)) == Role::line ? 1.5 : 0.5;
    const Base& base = battle.base(id);
    Candidates candidates;
    battle.field().for_each_near(id, {base.centre}, Inches::of(most), [&](UnitId enemy) {
        if (battle.are_friends(id, enemy)) return;
        const Vec seen = base.local(battle.base(enemy).centre);
        const double score = norm(seen) + std::abs(seen.x) * for_each_inch_aside +
                             (battle.unit(enemy).is_steady() ? 0 : for_the_broken) +
                             (battle.troop(enemy).is_skirmisher() ? for_the_elusive : 0);
        if (score >= least && score < most) candidates.emplace_back(score, enemy);
    });
    std::ranges::sort(candidates);
    return candidates;
}

/// The enemy that a unit should make for: near, ahead, and not hopeless. Appraisal is dear, so it
/// looks outward from the best placed, and stops when no other could win.
std::optional<Quarry> choose_quarry(const Battle& battle, UnitId id, Tactic tactic,
                                    std::optional<UnitId> except = std::nullopt) {
    constexpr double for_the_hopeless = 14;
    std::optional<Quarry> best;
    double best_score = 3 * (battle.terrain().width + battle.terrain().depth).value() + 50;
    for (double least = 0; least < best_score; least = 2 * least + 32) {
        for (auto [score, enemy] :
             candidates_for(battle, id, least, std::min(2 * least + 32, best_score))) {
            if (score >= best_score || enemy == except) continue;
            const Quarry quarry{enemy, is_beatable(battle, id, enemy, tactic)};
            if (!quarry.is_beatable) score += for_the_hopeless;
            if (score >= best_score) continue;
            best = quarry;
            best_score = score;
        }
    }
    return best;
}

Inches reach_of(const Battle& battle, UnitId id) {
    return battle.troop(id).is(Card::engine) ? 0_in : charge_reach(battle, id);
}

/// How far a unit may advance without leaving slower troops in the line behind. A neighbour that
/// has yet to move will wait for its own neighbour, so the search goes on along the line.
Inches pace_of_the_line(const Battle& battle, UnitId id) {
    constexpr Inches elbow_room = 3_in;
    const Base& own = battle.base(id);
    Inches limit = longest_length;
    Inches slack;
    UnitId next = id;
    for (bool goes_on = true; goes_on;) {
        const UnitId link = next;
        const Base& base = battle.base(link);
        slack = slack + 1_in;
        battle.field().for_each_near(link, base, elbow_room, [&](UnitId other) {
            if (other == id || !battle.are_friends(id, other)) return;
            if (role_of(battle.troop(other)) != Role::line) return;
            const Base& beside = battle.base(other);
            const bool has_moved = battle.has(other, Deed::moved);
            const bool is_abreast = dot(beside.forward, base.forward) > 0.9 &&
                                    dot(beside.front() - base.front(), base.forward) > -5;
            if (!is_abreast || (!has_moved && why_no_move(battle, other))) return;
            Inches lead = Inches::of(dot(beside.front() - own.front(), own.forward));
            if (!has_moved) {
                const double speed =
                    speed_on(battle.troop(other), battle.ground_under(other), battle.rules());
                lead = lead + battle.basic_move(other) * speed;
                if (other > link) next = other;
            }
            limit = std::min(limit, lead + slack);
        });
        goes_on = next != link;
    }
    return std::max(limit, 2_in);
}

/// The place beside an enemy that is already fighting, from which to charge its flank.
Vec flanking_point(const Battle& battle, UnitId id, UnitId enemy) {
    const Base& base = battle.base(id);
    const Base& target = battle.base(enemy);
    const double out = target.half_width + base.half_width + 2.5;
    const double side = target.local(base.centre).x > 0 ? out : -out;
    return target.centre + target.right() * side - target.forward * (target.half_depth / 2);
}

Course course_to(const Battle& battle, UnitId id, UnitId enemy, Inches distance) {
    const Base& base = battle.base(id);
    const Base& target = battle.base(enemy);
    const Vec seen = base.local(target.centre);
    const bool keeps_line =
        role_of(battle.troop(id)) == Role::line || battle.gap_between(id, enemy) > closing_distance;
    // Anything roughly ahead will do: a wheel would break up the line, and a charge pivots free.
    const double corridor =
        std::max({base.half_width, target.half_width, keeps_line ? seen.y * 0.6 : 0});
    const bool is_ahead = seen.y > 0 && std::abs(seen.x) <= corridor;
    const Bearing heading = is_ahead ? battle.stance(id).facing : battle.bearing(id, enemy);
    return {heading, heading, distance};
}

/// A unit stops outside the enemy's charge if its own is longer or it dares not fight; otherwise
/// just beyond a charge from hold. One that was near enough already and could not charge pushes
/// closer.
Inches stand_off_from(const Battle& battle, UnitId id, Quarry quarry, Inches apart, Tactic tactic) {
    if (tactic == Tactic::press) return 0_in;
    const Inches reach = reach_of(battle, id);
    const Inches safe = reach_of(battle, quarry.unit) + margin;
    const bool is_engaged = battle.is_engaged(quarry.unit);
    if (!quarry.is_beatable || (tactic == Tactic::bide && !is_engaged)) return safe;
    const Inches stand_off =
        safe + 2_in <= reach
            ? safe
            : std::min(battle.basic_move(quarry.unit, Purpose::pounce) + margin, reach - 2_in);
    return apart <= stand_off + 1_in || is_engaged ? 0_in : stand_off;
}

/// The way round whatever impassable ground lies between a unit and its enemy, or across `course`.
std::optional<Foray> foray_against(const Battle& battle, UnitId id, UnitId enemy,
                                   const std::optional<Course>& course, Inches range) {
    const Sally sally{.unit = id,
                      .enemy = enemy,
                      .course = course ? course->heading.direction() * course->distance : Vec{},
                      .range = range,
                      .berth = battle.rules().movement.keep_from_enemy};
    return way_round(battle, sally, [](UnitId) { return true; });
}

Intent along(const Battle& battle, UnitId id, Detour detour, Inches distance) {
    const auto leg = detour.first_leg();
    return {{Bearing::along(leg.to - battle.base(id).centre), leg.facing, distance},
            std::move(detour)};
}

std::optional<Course> course_across_open_ground(const Battle& battle, UnitId id, Quarry quarry,
                                                Tactic tactic) {
    const UnitId enemy = quarry.unit;
    const Inches apart = battle.gap_between(id, enemy);
    if (quarry.is_beatable && battle.is_engaged(enemy) && apart < closing_distance &&
        facing_struck(battle.base(enemy), battle.base(id).front()) == Facing::front) {
        const Vec way = flanking_point(battle, id, enemy) - battle.base(id).front();
        return Course{Bearing::along(way), Bearing::along(way), length(way)};
    }

    const Inches stand_off = stand_off_from(battle, id, quarry, apart, tactic);
    if (apart < stand_off + margin) return std::nullopt;

    Inches distance = apart - stand_off;
    if (role_of(battle.troop(id)) == Role::line && apart > closing_distance &&
        tactic != Tactic::press) {
        distance = std::min(distance, pace_of_the_line(battle, id));
    }
    return course_to(battle, id, enemy, distance);
}

std::optional<Intent> close_with_the_enemy(const Battle& battle, UnitId id, Tactic tactic) {
    auto quarry = choose_quarry(battle, id, tactic);
    if (quarry && tactic == Tactic::divert)
        quarry = choose_quarry(battle, id, tactic, quarry->unit);
    if (!quarry) return std::nullopt;
    const auto course = course_across_open_ground(battle, id, *quarry, tactic);
    auto foray = foray_against(battle, id, quarry->unit, course, 0_in);
    if (!foray) return course ? std::optional(Intent{*course}) : std::nullopt;

    const Quarry found{foray->enemy, is_beatable(battle, id, foray->enemy, tactic)};
    const Inches far = foray->detour.length();
    const Inches distance = far - stand_off_from(battle, id, found, far, tactic);
    if (distance < margin) return std::nullopt;
    return along(battle, id, std::move(foray->detour), distance);
}

/// Skirmishers and engines go just within range of the nearest enemy that they may shoot at.
std::optional<Intent> come_into_range(const Battle& battle, UnitId id) {
    const auto enemy =
        battle.nearest_enemy(id, [&](UnitId other) { return !battle.is_engaged(other); });
    if (!enemy) return std::nullopt;
    const Troop& troop = battle.troop(id);
    const bool woods = !troop.is(Card::engine) && battle.ground_under(*enemy).has(Ground::woods);
    const Inches wanted = range_of(troop, woods, battle.rules()) - margin;
    const Inches apart = battle.gap_between(id, *enemy);
    const Bearing toward = battle.bearing(id, *enemy);
    if (apart > wanted + margin) {
        const Course course = course_to(battle, id, *enemy, apart - wanted);
        auto foray = foray_against(battle, id, *enemy, course, wanted);
        if (!foray) return Intent{course};
        const Inches far = foray->detour.length();
        return along(battle, id, std::move(foray->detour), far);
    }
    if (troop.is(Card::engine)) {
        const bool faces_it = std::abs(battle.stance(id).facing.turn_to(toward)) < 60;
        return faces_it ? std::nullopt : std::optional(Intent{{toward, toward, 0_in}});
    }
    if (apart + 2_in > wanted) return std::nullopt;
    return Intent{{toward.reversed(), battle.stance(id).facing, wanted - apart}};
}

/// Backward, and out of the nearest enemy's charge.
std::optional<Intent> give_ground(const Battle& battle, UnitId id) {
    const auto enemy =
        battle.nearest_enemy(id, [&](UnitId other) { return !battle.why_not_free(other); });
    if (!enemy) return std::nullopt;
    const Inches needed =
        reach_of(battle, *enemy) + battle.basic_move(*enemy) - battle.gap_between(id, *enemy);
    if (needed < margin) return std::nullopt;
    return Intent{{battle.bearing(*enemy, id), battle.stance(id).facing, needed}};
}

}  // namespace

Role role_of(const Troop& troop) {
    if (troop.is(Card::engine)) return Role::engine;
    if (troop.is(Card::elephant)) return Role::elephants;
    if (troop.is_skirmisher() && troop.shoots()) return Role::screen;
    return troop.is_infantry() ? Role::line : Role::horse;
}

std::optional<Intent> intent_of(const Battle& battle, UnitId id, Tactic tactic) {
    if (tactic == Tactic::hold) return std::nullopt;
    if (tactic == Tactic::withdraw) return give_ground(battle, id);
    const Role role = role_of(battle.troop(id));
    const bool shoots_first =
        role == Role::screen || (role == Role::engine && battle.troop(id).shoots());
    return shoots_first ? come_into_range(battle, id) : close_with_the_enemy(battle, id, tactic);
}

}  // namespace astragal::successors
