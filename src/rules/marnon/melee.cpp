#include "rules/marnon/melee.hpp"

#include "rules/marnon/routes.hpp"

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
    if (!is_within(distance_between(own, theirs), is_narrow ? siege.rules().walls.reach : touching))
        return std::nullopt;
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

Fighters fighters_of(const Siege& siege, UnitId id, int front) {
    const Unit& unit = siege.unit(id);
    const bool is_busy = unit.deeds.has(Deed::struck) || unit.deeds.has(Deed::worked);
    return {is_busy ? 0 : std::min(front, unit.figures), siege.muster(id).armour, unit.is_unformed,
            unit.figures};
}

int front_of(const Contact& contact, const RuleData& rules) {
    return contact.is_through_gap ? rules.fronts.gap : rules.fronts.open;
}

void join_melee(Scene& scene, const Contact& contact) {
    scene.open().contacts.push_back(contact);
    for (const UnitId id : {contact.attacker, contact.defender}) scene.unit(id).climbed = {};
    scene.log.note({ma(38)}, "{} attacks {}{}.", scene.name(contact.attacker),
                   scene.name(contact.defender),
                   contact.is_through_gap ? ", on a narrow front" : "");
}

void fight_melees(Scene& scene) {
    for (const Contact& contact : std::vector(scene.open().contacts)) {
        if (scene.is_over() || std::ranges::count(scene.open().contacts, contact) == 0) continue;
        const int front = front_of(contact, scene.rules());
        const bool is_caught_at_work = scene.unit(contact.defender).deeds.has(Deed::worked);
        scene.fight_out({fighters_of(scene, contact.attacker, front),
                         fighters_of(scene, contact.defender, front)},
                        contact.attacker, contact.defender,
                        RuleIds{}.add_if(is_caught_at_work, ma(23)));
    }
}

}  // namespace astragal::marnon
