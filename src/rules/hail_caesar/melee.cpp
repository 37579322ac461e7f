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

/// Calls `visit` with each friend that stands in a post of a unit on `base`, and that post.
template <class Visit>
void for_each_posted(const Battle& battle, UnitId id, const Base& base, Visit visit) {
    const Inches grace = battle.rules().movement.support_gap;
    const bool is_wedge = battle.unit(id).formation == Formation::wedge;  // HC-40
    battle.field().for_each_near(id, base, grace + tolerance, [&](UnitId other) {
        if (!battle.are_friends(id, other) || battle.is_engaged(other)) return;
        const auto post = post_beside(base, battle.base(other));
        if (!post || (is_wedge && post != Post::behind)) return;
        if (is_within(gap(base, battle.base(other)), grace)) visit(other, *post);
    });
}

template <class IsFree>
std::vector<UnitId> supports_among(const Battle& battle, UnitId id, const Base& base,
                                   IsFree is_free) {
    std::array<std::optional<UnitId>, most_supports> posts;
    for_each_posted(battle, id, base, [&](UnitId other, Post post) {
        if (!posts[index_of(post)] && is_free(other) && is_fit_to_support(battle.roster(), other))
            posts[index_of(post)] = other;
    });
    std::vector<UnitId> supports;
    for (const auto& post : posts) {
        if (post) supports.push_back(*post);
    }
    return supports;
}

/// Whether or not they have taken part this turn.
std::vector<UnitId> supports_in_place(const Battle& battle, UnitId id) {
    return supports_among(battle, id, battle.base(id), [](UnitId) { return true; });
}

Footing footing_on(const Battle& battle, UnitId id, const Base& base, UnitId enemy,
                   std::span<const UnitId> taken) {
    return {supports_of(battle, id, base, taken),
            battle.terrain().grounds_at(base.centre).has(Ground::hill) &&
                !battle.ground_under(enemy).has(Ground::hill)};
}

}  // namespace

std::vector<UnitId> supports_of(const Battle& battle, UnitId id, const Base& base,
                                std::span<const UnitId> taken) {
    return supports_among(battle, id, base, [&](UnitId other) {
        return !battle.has(other, Deed::supported) && std::ranges::count(taken, other) == 0;
    });
}

bool is_behind(const Battle& battle, UnitId id, UnitId support) {
    return post_beside(battle.base(id), battle.base(support)) == Post::behind;
}

std::vector<UnitId> supporting(const Battle& battle) {
    return all_supports(battle.roster(), [&](UnitId id) { return supports_in_place(battle, id); });
}

bool is_held_in_support(const Battle& battle, UnitId id) {
    const Inches reach = battle.rules().movement.support_gap + tolerance;
    return std::ranges::any_of(battle.roster().contacts, [&](const Contact& contact) {
        const UnitId fighter =
            battle.are_friends(id, contact.attacker) ? contact.attacker : contact.defender;
        return may_be_within(battle.base(id), battle.base(fighter), reach) &&
               battle.roster().is_under_way(contact) && is_fit_to_support(battle.roster(), id) &&
               std::ranges::count(supports_in_place(battle, fighter), id) > 0;
    });
}

std::vector<UnitId> bystanders_of(const Battle& battle, UnitId id) {
    std::vector<UnitId> bystanders;
    for_each_posted(battle, id, battle.base(id), [&](UnitId other, Post) {
        if (battle.has(other, Deed::moved_shaken) && !battle.is_open(other))
            bystanders.push_back(other);
    });
    return bystanders;
}

Melee melee_around(const Battle& battle, const Contact& contact) {
    return melee_around(battle.setup(), battle.roster(), contact,
                        [&](UnitId id, UnitId enemy, std::span<const UnitId> taken) {
                            return footing_on(battle, id, battle.base(id), enemy, taken);
                        });
}

Engagement engagement_after(const Battle& battle, const Contact& contact, Stance to) {
    Engagement engagement{&battle.rules(), {}};
    for (const UnitId id : {contact.attacker, contact.defender}) {
        const bool is_charger = id == contact.attacker;
        const Base base = is_charger ? battle.base(id).in(to) : battle.base(id);
        Group& group = engagement.groups.emplace_back(
            group_of(battle.setup(), battle.roster(), id, contact,
                     footing_on(battle, id, base, contact.enemy_of(id), {})));
        if (battle.is_engaged(id)) continue;
        group.round = is_charger ? Round::charging : Round::first;
        group.closed_ranks = false;
    }
    return engagement;
}

}  // namespace astragal::hail_caesar
