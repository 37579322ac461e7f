#include "rules/successors/ai/player.hpp"

namespace astragal::successors {
namespace {

/// The units that are free to take orders, as two wings and a centre.
std::vector<Detachment> wings_of(const Battle& battle, Side side) {
    Detachment line;
    for (const UnitId id : battle.army(side)) {
        if (!battle.why_not_free(id)) line.push_back(id);
    }
    const Vec along = right_of(battle.setup().homeward[side].direction());
    std::ranges::stable_sort(line, {},
                             [&](UnitId id) { return dot(battle.base(id).centre, along); });
    std::vector<Detachment> wings(std::min<std::size_t>(line.size(), 3));
    for (std::size_t place = 0; place < line.size(); ++place)
        wings[place * wings.size() / line.size()].push_back(line[place]);
    return wings;
}

}  // namespace

Portfolio portfolio_of(const Battle& battle) {
    static constexpr std::array tactics{Tactic::doctrine, Tactic::press,    Tactic::bide,
                                        Tactic::hold,     Tactic::withdraw, Tactic::divert};
    const Clock& clock = battle.clock();
    if (battle.is_interrupted() ||
        (clock.phase != Phase::charge && clock.phase != Phase::manoeuvre))
        return {};
    // It thinks again before it moves, since the enemy may have charged or moved by then.
    return {.groups = wings_of(battle, clock.acting),
            .tactics = tactics,
            .occasion = 2 * clock.turn + (clock.phase == Phase::manoeuvre ? 1 : 0),
            .horizon = 4,
            .term = 1,
            .effort = 0.5,
            .is_drawn_by_waiting = true};
}

// SU-37
PerSide<double> peril_in(const Battle& battle) {
    PerSide<double> peril{};
    for (const Side side : both_sides) {
        const Losses losses = losses_of(battle.setup(), battle.roster(), side);
        peril[side] = 100 * static_cast<double>(losses.lost) /
                      static_cast<double>(losses.start * battle.rules().victory.beaten_percent);
    }
    return peril;
}

}  // namespace astragal::successors
