#include "rules/hail_caesar/melee.hpp"

namespace astragal::hail_caesar {
namespace {

enum class Post : std::uint8_t { left, right, behind };

std::optional<Post> post_beside(const Base& unit, const Base& other) {
    constexpr double within_45_degrees = 0.7;
    if (dot(unit.forward, other.forward) < within_45_degrees) return std::nullopt;
    const Vec seen = unit.local(other.centre);
    if (std::abs(seen.x) <= unit.half_width)
        return seen.y < 0 ? std::optional(Post::behind) : std::nullopt;
    // Corner to corner is neither beside nor behind.
    if (std::abs(seen.y) >= unit.half_depth + other.extent(unit.forward) - tolerance.value())
        return std::nullopt;
    return seen.x < 0 ? Post::left : Post::right;
}

// HC-39
bool can_support(const Battle& battle, UnitId id) {
    return !battle.is_open(id) && !battle.is_engaged(id) && !battle.has(id, Deed::supported);
}

Group group_of(const Battle& battle, std::span<const UnitId> units, const Contact& contact,
               Vec stands_at) {
    const UnitId id = units.front();
    const Unit& unit = battle.unit(id);
    const Division& division = battle.division(battle.division_of(id));
    Group group{.units = {},
                .round = unit.round,
                .facing = contact.struck_by(id),
                .commander = division.commander_with == id ? division.attacks : 0,
                .wild_spent = unit.wild_spent,
                .closed_ranks = unit.closed_ranks,
                .uphill = battle.terrain().grounds_at(stands_at).has(Ground::hill) &&
                          !battle.ground_under(contact.enemy_of(id)).has(Ground::hill)};
    for (const UnitId each : units) group.units.push_back(battle.fighter(each));
    return group;
}

}  // namespace

std::vector<UnitId> supports_of(const Battle& battle, UnitId id, const Base& base,
                                std::span<const UnitId> taken) {
    const Inches grace = battle.rules().movement.support_gap;
    const bool is_wedge = battle.unit(id).formation == Formation::wedge;  // HC-40
    std::array<std::optional<UnitId>, most_supports> posts;
    battle.field().for_each_near(id, base, grace + tolerance, [&](UnitId other) {
        if (!battle.are_friends(id, other) || !can_support(battle, other)) return;
        const auto post = post_beside(base, battle.base(other));
        if (!post || posts[index_of(*post)] || (is_wedge && post != Post::behind)) return;
        if (is_within(gap(base, battle.base(other)), grace) &&
            std::ranges::count(taken, other) == 0) {
            posts[index_of(*post)] = other;
        }
    });
    std::vector<UnitId> supports;
    for (const auto& post : posts) {
        if (post) supports.push_back(*post);
    }
    return supports;
}

Melee melee_around(const Battle& battle, const Contact& contact) {
    // One unit fights several (HC-49), and strikes the one to its front.
    const UnitId centre =
        battle.roster().enemies_fought(contact.attacker) > 1 ? contact.attacker : contact.defender;
    std::vector<Contact> spokes;
    std::ranges::copy_if(battle.roster().contacts, std::back_inserter(spokes),
                         [&](const Contact& each) { return each.involves(centre); });
    std::ranges::stable_sort(
        spokes, {}, [&](const Contact& each) { return each.struck_by(each.enemy_of(centre)); });

    Melee melee{{.rules = &battle.rules(), .groups = {}, .commanders_risk = true}, {}};
    std::vector<UnitId> taken;
    const auto add = [&](UnitId id, const Contact& with) {
        std::vector<UnitId> units = supports_of(battle, id, battle.base(id), taken);
        units.insert(units.begin(), id);
        taken.insert(taken.end(), units.begin(), units.end());
        melee.engagement.groups.push_back(group_of(battle, units, with, battle.base(id).centre));
        melee.units.push_back(std::move(units));
        if (with.won)
            melee.engagement.previous =
                with.won == battle.side_of(centre) ? Winner::defender : Winner::attacker;
    };
    for (const Contact& spoke : spokes) add(spoke.enemy_of(centre), spoke);
    add(centre, spokes.front());
    return melee;
}

Engagement engagement_after(const Battle& battle, const Contact& contact, Stance to) {
    Engagement engagement{&battle.rules(), {}};
    for (const UnitId id : {contact.attacker, contact.defender}) {
        const bool is_charger = id == contact.attacker;
        const Base base = is_charger ? battle.base(id).in(to) : battle.base(id);
        std::vector<UnitId> units = supports_of(battle, id, base);
        units.insert(units.begin(), id);
        Group& group =
            engagement.groups.emplace_back(group_of(battle, units, contact, base.centre));
        if (battle.is_engaged(id)) continue;
        group.round = is_charger ? Round::charging : Round::first;
        group.closed_ranks = false;
    }
    return engagement;
}

}  // namespace astragal::hail_caesar
