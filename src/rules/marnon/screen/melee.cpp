#include "rules/marnon/screen/melee.hpp"

#include "rules/marnon/actions/melee.hpp"
#include "rules/marnon/screen/routes.hpp"

namespace astragal::marnon {
namespace {

bool is_beset_in_a_gap(const Siege& siege, UnitId defender) {
    return std::ranges::any_of(siege.open().contacts, [&](const Contact& contact) {
        return contact.is_through_gap && contact.defender == defender;
    });
}

}  // namespace

std::optional<Contact> contact_between(const Siege& siege, UnitId attacker, UnitId defender) {
    const auto above = siege.unit(attacker).on;
    const auto below = siege.unit(defender).on;
    const bool are_parted = is_in_castle(siege, attacker) != is_in_castle(siege, defender);
    if (are_parted && (above || below)) return std::nullopt;

    // Men on a tower hold the whole of it.
    const auto ground_of = [&](UnitId id) {
        const auto on = siege.unit(id).on;
        return on && siege.work(*on).is_tower() ? siege.work(*on).base : footprint(siege, id);
    };
    const Base own = ground_of(attacker);
    const Base theirs = ground_of(defender);
    const bool is_narrow = are_parted || above || below;
    const Inches reach = is_narrow ? siege.rules().walls.reach : siege.rules().fronts.reach;
    if (!is_within(distance_between(own, theirs), reach)) return std::nullopt;
    if (is_narrow && is_beset_in_a_gap(siege, defender)) return std::nullopt;
    if (!above && !below && !has_line_between(siege, own, theirs, siege.is_garrison(attacker)))
        return std::nullopt;
    return Contact{attacker, defender, is_narrow};
}

std::optional<Contact> contact_in_file(const Siege& siege, UnitId attacker, UnitId defender) {
    if (siege.unit(attacker).on || siege.unit(defender).on || is_beset_in_a_gap(siege, defender) ||
        is_in_castle(siege, attacker) == is_in_castle(siege, defender))
        return std::nullopt;
    const Base own = footprint(siege, attacker);
    const Inches reach = siege.rules().walls.reach;
    for (const Fortification& work : siege.setup().works) {
        for (int spot = 0; work.is_high() && spot < siege.spots_of(work.id); ++spot) {
            const Base& gap = siege.spot(work.id, spot);
            const bool is_gap =
                siege.is_open(work.id, spot) || (work.is_gate() && siege.is_garrison(attacker));
            if (is_gap && is_within(distance_between(own, gap), reach) &&
                is_within(distance_between(gap, footprint(siege, defender)),
                          reach + Inches::of(2 * own.half_depth)))
                return Contact{attacker, defender, true};
        }
    }
    return std::nullopt;
}

void fight_melees(Scene& scene) {
    for (const Contact& contact : std::vector(scene.open().contacts)) {
        if (!scene.is_over() && std::ranges::count(scene.open().contacts, contact) > 0)
            scene.perform(action::Melee::of(scene, contact));
    }
}

}  // namespace astragal::marnon
