#include "rules/hail_caesar/screen/supports.hpp"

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

int places_for_supports(const Battle& battle, UnitId id) {
    return battle.rules().melee.most_supports_in(battle.unit(id).formation);
}

/// Calls `visit` with each friend that stands in a post of a unit on `base`, and that post.
template <class Visit>
void for_each_posted(const Battle& battle, UnitId id, const Base& base, Visit visit) {
    const Inches grace = battle.rules().movement.support_gap;
    // HC-40: of the places that it has, the first is behind it.
    const int places = places_for_supports(battle, id);
    battle.field().for_each_near(id, base, grace + tolerance, [&](UnitId other) {
        if (!battle.are_friends(id, other) || battle.is_engaged(other)) return;
        const auto post = post_beside(base, battle.base(other));
        if (!post || places < (post == Post::behind ? 1 : 2)) return;
        if (is_within(gap(base, battle.base(other)), grace)) visit(other, *post);
    });
}

template <class IsFree>
std::vector<UnitId> supports_among(const Battle& battle, UnitId id, const Base& base,
                                   IsFree is_free) {
    std::array<std::optional<UnitId>, room_for_supports> posts;
    for_each_posted(battle, id, base, [&](UnitId other, Post post) {
        if (!posts[index_of(post)] && is_free(other) &&
            battle.forces().is_fit_to_support(other, id))
            posts[index_of(post)] = other;
    });
    if (posts[index_of(Post::left)] && places_for_supports(battle, id) < room_for_supports)
        posts[index_of(Post::right)].reset();
    std::vector<UnitId> supports;
    for (const auto& post : posts) {
        if (post) supports.push_back(*post);
    }
    return supports;
}

Footing footing_on(const Battle& battle, UnitId id, const Base& base, UnitId enemy,
                   std::span<const UnitId> taken) {
    const Vantage vantage{.uphill = battle.terrain().grounds_at(base.centre).has(Ground::hill) &&
                                    !battle.ground_under(enemy).has(Ground::hill)};
    return {vantage, supports_of(battle, id, base, taken)};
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

std::vector<UnitId> Battle::supports_in_place(UnitId fighter) const {
    return supports_among(*this, fighter, base(fighter), [](UnitId) { return true; });
}

bool Battle::is_support_of(UnitId id, UnitId fighter) const {
    // The first two are only to spare the search.
    return may_be_within(base(id), base(fighter), rules().movement.support_gap + tolerance) &&
           forces().is_fit_to_support(id, fighter) && Neighbours::is_support_of(id, fighter);
}

std::vector<UnitId> bystanders_of(const Battle& battle, UnitId id) {
    std::vector<UnitId> bystanders;
    for_each_posted(battle, id, battle.base(id), [&](UnitId other, Post) {
        if (battle.has(other, Deed::moved_shaken) &&
            can_support(battle.profile(other), battle.unit(other).formation, battle.profile(id)))
            bystanders.push_back(other);
    });
    return bystanders;
}

action::Melee melee_around(const Battle& battle, const Contact& contact) {
    action::Melee melee{contact.attacker, contact.defender};
    std::vector<UnitId> taken;
    for (const auto& [id, with] : fighters_around(battle.roster(), contact)) {
        Footing footing = footing_on(battle, id, battle.base(id), with.enemy_of(id), taken);
        std::ranges::copy(footing.supports, std::back_inserter(taken));
        // HC-7: a shaken unit that has moved up is not among them.
        melee.placings.push_back(
            {.unit = id,
             .footing = std::move(footing),
             .is_unmoved = true,
             .commander = battle.forces().attacks_added_to(id, Rank::commander),
             .general = battle.forces().attacks_added_to(id, Rank::general)});
    }
    return melee;
}

Engagement engagement_after(const Battle& battle, const Contact& contact, Stance to) {
    Engagement engagement{&battle.rules(), {}};
    for (const UnitId id : {contact.attacker, contact.defender}) {
        const bool is_charger = id == contact.attacker;
        const Base base = is_charger ? battle.base(id).in(to) : battle.base(id);
        Group& group = engagement.groups.emplace_back(group_of(
            battle.forces(), id, contact, footing_on(battle, id, base, contact.enemy_of(id), {})));
        if (battle.is_engaged(id)) continue;
        group.round = is_charger ? Round::charging : Round::first;
        group.closed_ranks = false;
    }
    return engagement;
}

}  // namespace astragal::hail_caesar
