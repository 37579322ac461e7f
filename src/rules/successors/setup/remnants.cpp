#include "rules/successors/setup/remnants.hpp"

#include "rules/successors/setup/entries.hpp"

namespace astragal::successors {
namespace {

/// The kills that would finish it, once those that are due have come off.
int strength_left(const Unit& unit, const Troop& troop) {
    if (!unit.is_present()) return 0;
    return std::max(unit.figures * troop.wounds - unit.wounds - unit.kills_due, 0);
}

/// The three divisions of a phalanx are one entry, and so pool their losses.
Remnant entry_after(const Aftermath& battle, const Recruit& listed, const Enlistment& start,
                    std::span<const Unit> units) {
    const Troop& troop = *start.muster.troop;
    const int full = start.muster.figures * start.count() * troop.wounds;
    Vigour vigour{troop.wounds > 1 ? "wounds" : "figures", full, full - start.hurt()};
    for (const Unit& unit : units) vigour.after += strength_left(unit, troop);
    if (vigour.after == 0)
        vigour.fate =
            name_of(units.front().is_present() ? Status::destroyed : units.front().status);

    Remnant left = battle.remnant_of(listed, std::move(vigour));
    left.mark("lost", (full - left.next()) / troop.wounds);
    left.mark("wounds-taken", (full - left.next()) % troop.wounds);
    if (left.next() < start.count()) left.entry.take("divisions");
    return left;
}

}  // namespace

Remnants remnants_of(const Aftermath& battle, const RuleData& rules) {
    const auto roster = battle.state<Roster>("roster");
    Remnants left;
    left.units.reserve(battle.army->units.size());
    for (std::size_t id = battle.first_unit(); const Recruit& listed : battle.army->units) {
        const Enlistment start =
            enlistment_of(from_tree<ListedUnit>(listed.entry), battle.side, rules);
        const auto units = std::span<const Unit>(roster.units)
                               .subspan(id, static_cast<std::size_t>(start.count()));
        left.units.push_back(entry_after(battle, listed, start, units));
        id += units.size();
    }

    // The roster knows a commander by his place among those of both sides.
    const std::vector<ListedCommander>& commanders = battle.army->commanders;
    int place = battle.side == Side::first ? 0 : static_cast<int>(battle.enemy->commanders.size());
    left.commanders.reserve(commanders.size());
    for (const ListedCommander& commander : commanders) {
        const auto post = std::ranges::find(roster.units, std::optional(place++), &Unit::commander);
        const bool has_fallen = post == roster.units.end() || !post->is_present();
        left.commanders.push_back(battle.fate_of(commander, has_fallen));
    }
    return left;
}

}  // namespace astragal::successors
