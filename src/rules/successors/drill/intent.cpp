#include "rules/successors/drill/intent.hpp"

#include "field/line_up.hpp"
#include "rules/successors/charge.hpp"
#include "rules/successors/drill/appraisal.hpp"
#include "rules/successors/drill/detour.hpp"
#include "rules/successors/shooting.hpp"

namespace astragal::successors {
namespace {

/// Beyond this, troops advance in line and do not yet pick their opponents.
constexpr Inches closing_distance = 15_in;
constexpr Inches margin = 0.5_in;

bool fears(const Battle& battle, UnitId id, UnitId enemy) {
    if (!battle.troop(id).is(Card::cavalry)) return false;
    const Inches radius = battle.rules().movement.keep_from_elephants;
    return std::ranges::any_of(battle.enemies_of(id), [&](UnitId other) {
        return battle.troop(other).is(Card::elephant) && battle.unit(other).is_present() &&
               length(battle.base(other).centre - battle.base(enemy).centre) < radius;
    });
}

struct Quarry {
    UnitId unit;
    bool is_beatable;
};

/// The enemy that a unit should make for: near, ahead, and not hopeless. Scores are in inches.
std::optional<Quarry> choose_quarry(const Battle& battle, UnitId id) {
    constexpr double for_the_broken = 20;
    constexpr double for_the_elusive = 10;
    constexpr double for_the_hopeless = 14;
    const double for_each_inch_aside = role_of(battle.troop(id)) == Role::line ? 1.5 : 0.5;
    const Base& base = battle.base(id);
    boost::container::small_vector<std::pair<double, UnitId>, 32> candidates;
    for (const UnitId enemy : battle.enemies_of(id)) {
        if (!battle.unit(enemy).is_present()) continue;
        const Vec seen = base.local(battle.base(enemy).centre);
        const double score = norm(seen) + std::abs(seen.x) * for_each_inch_aside +
                             (battle.unit(enemy).is_steady() ? 0 : for_the_broken) +
                             (battle.troop(enemy).is_skirmisher() ? for_the_elusive : 0);
        candidates.emplace_back(score, enemy);
    }

    // Appraisal is dear, so take the best placed first and stop when no other could win.
    std::optional<Quarry> best;
    double best_score = 0;
    while (!candidates.empty()) {
        const auto next = std::ranges::min_element(candidates);
        auto [score, enemy] = *next;
        if (best && score >= best_score) break;
        *next = candidates.back();
        candidates.pop_back();
        const bool is_beatable =
            !fears(battle, id, enemy) && appraise(battle, id, enemy).is_worth_it(boldness(battle));
        if (!is_beatable) score += for_the_hopeless;
        if (best && score >= best_score) continue;
        best = {enemy, is_beatable};
        best_score = score;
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
                const Troop& troop = battle.troop(other);
                lead =
                    lead + troop.move * speed_on(troop, battle.ground_under(other), battle.rules());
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

std::optional<Course> close_with_the_enemy(const Battle& battle, UnitId id) {
    const auto quarry = choose_quarry(battle, id);
    if (!quarry) return std::nullopt;
    const UnitId enemy = quarry->unit;
    const Inches apart = battle.gap_between(id, enemy);
    const Inches reach = reach_of(battle, id);

    if (quarry->is_beatable && battle.is_engaged(enemy) && apart < closing_distance &&
        facing_struck(battle.base(enemy), battle.base(id).front()) == Facing::front) {
        const Vec way = flanking_point(battle, id, enemy) - battle.base(id).front();
        return Course{Bearing::along(way), Bearing::along(way), length(way)};
    }

    // Stop outside the enemy's charge if ours is longer or we dare not fight; otherwise just beyond
    // a charge from hold. A unit that was near enough already and could not charge pushes closer.
    const Inches safe = reach_of(battle, enemy) + margin;
    Inches stand_off = std::min(battle.troop(enemy).move + margin, reach - 2_in);
    if (!quarry->is_beatable || safe + 2_in <= reach) stand_off = safe;
    if (quarry->is_beatable && (apart <= stand_off + 1_in || battle.is_engaged(enemy))) {
        stand_off = 0_in;
    }
    if (apart < stand_off + margin) return std::nullopt;

    if (const auto round = detour(battle, id, enemy, apart)) return round;
    Inches distance = apart - stand_off;
    if (role_of(battle.troop(id)) == Role::line && apart > closing_distance) {
        distance = std::min(distance, pace_of_the_line(battle, id));
    }
    return course_to(battle, id, enemy, distance);
}

/// Skirmishers and engines go just within range of the nearest enemy that they may shoot at.
std::optional<Course> come_into_range(const Battle& battle, UnitId id) {
    const auto enemy =
        battle.nearest_enemy(id, [&](UnitId other) { return !battle.is_engaged(other); });
    if (!enemy) return std::nullopt;
    const Troop& troop = battle.troop(id);
    const bool woods = !troop.is(Card::engine) && battle.ground_under(*enemy).has(Ground::woods);
    const Inches wanted = range_of(troop, woods, battle.rules()) - margin;
    const Inches apart = battle.gap_between(id, *enemy);
    const Bearing toward = battle.bearing(id, *enemy);
    if (apart > wanted + margin) {
        const auto round = detour(battle, id, *enemy, apart - wanted);
        return round ? round : course_to(battle, id, *enemy, apart - wanted);
    }
    if (troop.is(Card::engine)) {
        const bool faces_it = std::abs(battle.stance(id).facing.turn_to(toward)) < 60;
        return faces_it ? std::nullopt : std::optional(Course{toward, toward, 0_in});
    }
    if (apart + 2_in > wanted) return std::nullopt;
    return Course{toward.reversed(), battle.stance(id).facing, wanted - apart};
}

}  // namespace

Role role_of(const Troop& troop) {
    if (troop.is(Card::engine)) return Role::engine;
    if (troop.is(Card::elephant)) return Role::elephants;
    if (troop.is_skirmisher() && troop.shoots()) return Role::screen;
    return troop.is_infantry() ? Role::line : Role::horse;
}

std::optional<Course> intent_of(const Battle& battle, UnitId id) {
    const Role role = role_of(battle.troop(id));
    const bool shoots_first =
        role == Role::screen || (role == Role::engine && battle.troop(id).shoots());
    return shoots_first ? come_into_range(battle, id) : close_with_the_enemy(battle, id);
}

}  // namespace astragal::successors
