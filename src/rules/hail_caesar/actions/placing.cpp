#include "rules/hail_caesar/actions/placing.hpp"

namespace astragal::hail_caesar {
namespace {

/// A support that is in its place may go on round after round, though the clock is not turned.
bool is_newcomer(const Forces& forces, UnitId id, UnitId support) {
    return std::ranges::count(forces.neighbours.last_footing(id).supports, support) == 0;
}

Objection why_no_support(const Forces& forces, const Placing& placing, UnitId support) {
    if (!is_newcomer(forces, placing.unit, support)) return std::nullopt;
    if (forces.has(support, Deed::supported))
        return Refusal{"{unit} has already taken part in a fight this turn", hc(12)};
    if (!forces.is_shaken(support) || placing.is_unmoved) return std::nullopt;
    refuse(
        "{} is shaken, and cannot move up in support; tick {}.unmoved if it stood there already "
        "(HC-7)",
        forces.name(support), forces.names().handle(placing.unit));
}

void place(Rank rank, int Placing::* attacks, std::span<const Placing> placings,
           const Scene& scene) {
    // What is said afresh counts for more than what is left as it was.
    std::vector<const Placing*> changed;
    for (const Placing& placing : placings) {
        if (placing.*attacks != scene.attacks_added_to(placing.unit, rank))
            changed.push_back(&placing);
    }
    for (const Placing* placing : changed) {
        Officer& officer = scene.officer(placing->unit, rank);
        if (placing->*attacks > 0) officer.commander_with = placing->unit;
        if (officer.commander_with == placing->unit) officer.attacks = placing->*attacks;
    }
}

}  // namespace

void Placing::describe(const FactList& all, const Forces& forces, bool is_sought) {
    const MeleeData& rules = forces.rules().melee;
    const Footing last = forces.neighbours.last_footing(unit);
    const int most_supports = rules.most_supports_in(forces.unit(unit).formation);
    std::vector<UnitId> friends = forces.setup.armies[forces.side_of(unit)];
    std::erase_if(friends, [&](UnitId other) {
        return other == unit || most_supports == 0 || !forces.is_fit_to_support(other, unit);
    });
    const auto is_shaken_newcomer = [&](UnitId other) {
        return forces.is_shaken(other) && is_newcomer(forces, unit, other);
    };

    FactList facts = all.under(forces.names().handle(unit));
    if (!friends.empty()) {
        facts.units("supports", footing.supports, "friends that touch its flanks or rear", friends,
                    most_supports, forces.names(), last.supports);
    }
    if (std::ranges::any_of(friends, is_shaken_newcomer))
        facts.flag("unmoved", is_unmoved, "its shaken supports stood there already", is_sought);
    footing.describe(facts, last);
    facts.number("commander", commander, "attacks that its commander adds",
                 {0, rules.most_commander_attacks}, forces.attacks_added_to(unit, Rank::commander));
    if (forces.general_of(unit) == nullptr) return;
    facts.number("general", general, "attacks that the general adds",
                 {0, rules.most_commander_attacks}, forces.attacks_added_to(unit, Rank::general));
}

Objection why_not_placed(std::span<const Placing> placings, const Forces& forces) {
    std::vector<UnitId> taken;
    for (const Placing& placing : placings) {
        if (placing.commander > 0 && placing.general > 0)
            return concerning(placing.unit, one_to_a_fight);
        for (const UnitId support : placing.footing.supports) {
            if (std::ranges::count(taken, support) > 0)
                return concerning(support, Refusal{"{unit} can support only one unit", hc(12)});
            if (const Objection objection = why_no_support(forces, placing, support))
                return concerning(support, objection);
            taken.push_back(support);
        }
    }
    return std::nullopt;
}

void place_commanders(std::span<const Placing> placings, const Scene& scene) {
    place(Rank::commander, &Placing::commander, placings, scene);
    place(Rank::general, &Placing::general, placings, scene);
}

}  // namespace astragal::hail_caesar
