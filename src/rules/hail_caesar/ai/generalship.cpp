#include "rules/hail_caesar/ai/player.hpp"
#include "rules/hail_caesar/screen/orders.hpp"

namespace astragal::hail_caesar {
namespace {

/// HC-44: how near a division is to breaking. A shaken unit usually counts as half lost.
double wear_on(const Battle& battle, DivisionId division) {
    if (battle.division(division).broken) return 1;
    const std::vector<UnitId>& units = battle.muster(division).units;
    const double shaken_worth = battle.rules().victory.shaken_count_as_lost ? 1 : 0.5;
    double lost = 0;
    for (const UnitId id : units) {
        const double hurt =
            static_cast<double>(battle.unit(id).casualties) / battle.profile(id).stamina;
        lost += battle.is_present(id) ? std::min(hurt, 1.0) * shaken_worth : 1;
    }
    const auto bearable = std::ssize(units) * battle.rules().victory.units_lost_percent / 100;
    return std::min(lost / static_cast<double>(bearable + 1), 1.0) * 0.9;
}

}  // namespace

Portfolio portfolio_of(const Battle& battle) {
    static constexpr std::array tactics{Tactic::doctrine, Tactic::press,    Tactic::bide,
                                        Tactic::hold,     Tactic::withdraw, Tactic::divert};
    constexpr int horizon = 2;
    if (battle.question() != nullptr)
        return {.answers = commands_of<Order>(choices_for(battle)),
                .horizon = horizon,
                .effort = 0.025};
    if (battle.clock().phase != Phase::command) return {};
    Portfolio portfolio{.tactics = tactics,
                        .occasion = battle.clock().turn,
                        .horizon = horizon,
                        .term = 2,
                        .effort = 0.25,
                        .is_drawn_by_waiting = true};
    for (const DivisionId division : battle.setup().commands[battle.deciding()]) {
        Detachment free = battle.muster(division).units;
        std::erase_if(free, [&](UnitId id) {
            return battle.why_not_free(id) || battle.forces().is_held_in_support(id);
        });
        if (!free.empty()) portfolio.groups.push_back(std::move(free));
    }
    return portfolio;
}

PerSide<double> peril_in(const Battle& battle) {
    PerSide<double> peril{};
    for (const Side side : both_sides) {
        for (const DivisionId division : battle.setup().commands[side])
            peril[side] += wear_on(battle, division);
        peril[side] /= breaking_point(battle.setup(), side);
    }
    return peril;
}

}  // namespace astragal::hail_caesar
