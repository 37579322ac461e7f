#include "rules/marnon/actions/train.hpp"
#include "rules/marnon/ai/hands.hpp"
#include "rules/marnon/ai/player.hpp"
#include "rules/marnon/ai/shopping.hpp"

namespace astragal::marnon {

Portfolio portfolio_of(const Outlook& outlook) {
    static constexpr std::array tactics{Tactic::doctrine, Tactic::press, Tactic::bide, Tactic::hold,
                                        Tactic::divert};
    // A turn is short, and a mine or a breach takes days to tell.
    const int horizon = 6 * outlook.rules().day.turns();
    const Calendar& now = outlook.calendar();
    if (now.phase == Phase::train && points_spent(outlook) == 0)
        return {.answers = commands_of<Order>(first_purchases(outlook)),
                .horizon = horizon,
                .effort = 0.4};
    if (now.phase <= Phase::deployment) return {};

    Detachment soldiers;
    Detachment others;
    for (const UnitId id : outlook.present(outlook.side())) {
        const Muster& muster = outlook.muster(id);
        (is_soldier(muster) ? soldiers : others).push_back(id);
    }
    std::vector<Detachment> groups{soldiers, others};
    std::erase(groups, Detachment{});
    return {.groups = std::move(groups),
            .tactics = tactics,
            .occasion = (now.turn + 2) / 3,
            .horizon = horizon,
            .term = horizon,
            .effort = 0.15};
}

// MA-18, MA-43
PerSide<double> peril_in(const Siege& siege) {
    PerSide<double> peril{};
    for (const Side side : both_sides)
        peril[side] = static_cast<double>(siege.figures_lost(side)) / siege.breaking_point(side);
    double& besiegers = peril[siege.setup().besiegers()];
    besiegers =
        std::max(besiegers, static_cast<double>(siege.calendar().turn) / siege.setup().turn_limit);
    return peril;
}

}  // namespace astragal::marnon
