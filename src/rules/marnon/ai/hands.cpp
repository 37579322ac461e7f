#include "rules/marnon/ai/hands.hpp"

#include "rules/marnon/actions/train.hpp"
#include "rules/marnon/model/gear.hpp"

namespace astragal::marnon {
namespace {

/// What the units of a side would take of some kit, if there were no end of it.
int call_for_kit(const Outlook& outlook, Kit kit) {
    int wanted = 0;
    for (const UnitId id : outlook.present(outlook.side())) {
        const Muster& muster = outlook.muster(id);
        const int most = capacity_for(outlook, id, kit);
        if (muster.has_commander || outlook.is_garrison(id)) continue;
        if (kit == Kit::ladder) {
            if (is_stormer(outlook, id)) wanted += std::min<int>(most, outlook.rules().fronts.open);
        } else if (kit == Kit::pavise ? muster.arms == Arms::archers : is_labourer(muster)) {
            wanted += most;
        }
    }
    return wanted;
}

/// Takes the miners out of `idle`, and gives whether there are enough for the tools.
bool find_miners(const Outlook& outlook, int tools, std::vector<UnitId>& idle) {
    for (const UnitId id : outlook.present(outlook.side())) {
        if (tools <= 0 || !is_labourer(outlook.muster(id)) || outlook.unit(id).on) continue;
        tools -= outlook.unit(id).figures;
        // The garrison's dig only when they have heard something.
        if (!outlook.is_garrison(id)) std::erase(idle, id);
    }
    return tools <= 0;
}

/// Takes the best crew out of `idle`.
std::optional<UnitId> find_crew(const Siege& siege, Machine machine, std::vector<UnitId>& idle) {
    const auto best = std::ranges::min_element(idle, {}, [&](UnitId id) {
        return reluctance(siege, id, machine).value_or(std::numeric_limits<int>::max());
    });
    if (best == idle.end() || !reluctance(siege, *best, machine)) return std::nullopt;
    const UnitId crew = *best;
    idle.erase(best);
    return crew;
}

}  // namespace

std::optional<int> reluctance(const Siege& siege, UnitId id, Machine machine) {
    const Muster& muster = siege.muster(id);
    const Unit& unit = siege.unit(id);
    if (muster.arms == Arms::horse || machine == Machine::barricade ||
        unit.figures < siege.crew_needed(machine))
        return std::nullopt;
    if (siege.is_garrison(id)) {
        const bool needs_tower = machine == Machine::ballista || machine == Machine::cannon;
        const bool is_placed = needs_tower ? unit.on && siege.work(*unit.on).is_tower() : !unit.on;
        return is_labourer(muster) && is_placed ? std::optional(0) : std::nullopt;
    }
    if (muster.has_commander) return std::nullopt;
    // Artillery keeps its distance, but all else is pushed up under the garrison's bows.
    if (weapon_of(machine)) return is_labourer(muster) ? 0 : is_soldier(muster) ? 2 : 1;
    return is_soldier(muster) ? 0 : is_labourer(muster) ? 1 : 2;
}

bool is_stormer(const Siege& siege, UnitId id) {
    if (is_soldier(siege.muster(id))) return true;
    int soldiers = 0;
    for (const UnitId other : siege.present(siege.side_of(id))) {
        if (is_soldier(siege.muster(other)) && !siege.muster(other).has_commander)
            soldiers += siege.unit(other).figures;
    }
    return siege.muster(id).arms != Arms::horse &&
           4 * soldiers < siege.figures_left(siege.setup().garrison);
}

bool has_men_to_spare(const Siege& siege) {
    const Setup& setup = siege.setup();
    // With relief to fear, they must take a greater risk.
    const int men_to_two = setup.relief ? 3 : 10;
    return 2 * siege.figures_left(setup.besiegers()) >=
           men_to_two * siege.figures_left(setup.garrison);
}

bool has_hands_for(const Outlook& outlook, const CountOfEach<Gear>& train) {
    std::vector<UnitId> idle;
    for (const UnitId id : outlook.present(outlook.side())) idle.push_back(id);
    if (!find_miners(outlook, train[Gear::mining_tools], idle)) return false;
    int cats = 0;
    for (const Gear gear : every<Gear>) {
        for (int left = pieces_for(gear, train[gear], outlook.rules()); left > 0; --left) {
            const auto crew = find_crew(outlook, *machine_of(gear), idle);
            if (!crew) return false;
            if (gear == Gear::ram || gear == Gear::cask)
                cats += capacity_for(outlook, *crew, Kit::cat);
        }
    }
    return std::ranges::all_of(every<Kit>, [&](Kit kit) {
        return train[gear_of(kit)] <= (kit == Kit::cat ? cats : call_for_kit(outlook, kit));
    });
}

}  // namespace astragal::marnon
