#include "rules/classical_hack/actions/shoot.hpp"
#include "rules/classical_hack/ai/appraisal.hpp"
#include "rules/classical_hack/ai/player.hpp"
#include "rules/classical_hack/screen/commands.hpp"
#include "rules/classical_hack/screen/race.hpp"

namespace astragal::classical_hack {
namespace {

/// The engines, the fleet and the troops.
std::vector<Detachment> arms_of(const Battle& battle, Side side) {
    Detachment shooters;
    Detachment fleet;
    Detachment troops;
    for (const UnitId id : battle.army(side)) {
        const Muster& muster = battle.muster(id);
        if (!battle.unit(id).is_steady()) continue;
        if (muster.is(Kind::ballista)) shooters.push_back(id);
        if (muster.is_vessel()) fleet.push_back(id);
        // Troops have nothing to decide until the assault begins.
        if (muster.is(Kind::troops) && !battle.forces().is_afloat(id) && battle.roster().is_alarmed)
            troops.push_back(id);
    }
    std::vector<Detachment> arms{shooters, fleet, troops};
    std::erase(arms, Detachment{});
    return arms;
}

/// What pays too late for the search to see: the besiegers batter nothing but the compound, and the
/// garrison goes for their barges, above all those that carry ballistae.
Tactics patient_tactics(const Battle& battle, Side side) {
    const bool is_garrison = side == battle.setup().race.garrison;
    Tactics tactics;
    for (const UnitId& id : battle.army(side)) {
        if (battle.muster(id).is(Kind::ballista))
            tactics.give({&id, 1}, is_garrison ? Tactic::divert : Tactic::bide);
        if (battle.muster(id).is(Kind::warship) && is_garrison)
            tactics.give({&id, 1}, Tactic::bide);
    }
    return tactics;
}

/// CH-49: special rules treat every work alike, so any will do.
int sway_on_walls(const Battle& battle, UnitId id) {
    const std::vector<UnitId>& works = battle.setup().works;
    return works.empty() ? 0 : sway_on_try(battle, id, works.front());
}

/// Roughly the breaches in the compound that an engine is good for.
double promise_of(const Battle& battle, UnitId id) {
    const Muster& muster = battle.muster(id);
    const Unit& unit = battle.unit(id);
    if (!unit.is_steady() || (!muster.is(Kind::ram) && !muster.is(Kind::ballista))) return 0;
    const bool is_placed = battle.forces().is_afloat(id) ||
                           battle.setup().race.city->contains(battle.place(id).centre);
    const bool is_at_work =
        unit.mark && battle.muster(*unit.mark).is_objective && battle.unit(*unit.mark).is_present();
    const int lead = (is_at_work ? unit.tries : 0) + sway_on_walls(battle, id);
    const double power = muster.is(Kind::ram) ? 0.8 : range_of(battle.forces(), id) / 20_in;
    return power * unit.figures / muster.figures * (is_placed ? 1 : 0.15) *
           std::max(1 + lead / 4.0, 0.25);
}

double chance_of_breaches(const Battle& battle, int wanted) {
    if (wanted == 0) return 1;
    double promise = 0;
    for (const UnitId id : battle.army(battle.setup().besiegers()))
        promise += promise_of(battle, id);
    const int turns_left = battle.setup().turn_limit - battle.clock().turn + 1;
    const double odds = promise * std::min(turns_left / 8.0, 1.0) / wanted;
    return odds / (1 + odds);
}

double chance_of_cutting_the_route(const Battle& battle, const Gains& gains) {
    if (gains.is_king_stopped) return 1;
    const Unit& king = battle.unit(battle.setup().race.king());
    if (!king.is_present()) return 0;
    const double run = king.progress / battle.setup().race.route.length();
    double figures = 0;
    double left = 0;
    for (const UnitId id : battle.army(battle.setup().besiegers())) {
        if (!battle.muster(id).is(Kind::troops)) continue;
        figures += battle.muster(id).figures_brought();
        left += battle.unit(id).is_steady() ? battle.unit(id).figures : 0;
    }
    return (0.4 + 0.55 * left / std::max(figures, 1.0)) * (1 - run * (gains.is_inside ? 0.5 : 0.9));
}

}  // namespace

Portfolio portfolio_of(const Battle& battle) {
    static constexpr std::array tactics{Tactic::doctrine, Tactic::press, Tactic::bide, Tactic::hold,
                                        Tactic::divert};
    const Clock& clock = battle.clock();
    if (clock.phase == Phase::deployment) return {};
    Portfolio portfolio{.tactics = tactics,
                        .start = patient_tactics(battle, clock.acting),
                        .occasion = clock.turn,
                        .horizon = 4,
                        .term = 2,
                        .effort = 0.1};
    if (clock.step == Step::initiative) {
        portfolio.answers = commands_of<Order>(std::vector<Order>{Lead{}, Wait{}});
        portfolio.effort = 0.06;
    } else {
        portfolio.groups = arms_of(battle, clock.acting);
    }
    return portfolio;
}

// CH-36, CH-37
PerSide<double> peril_in(const Battle& battle) {
    const Gains gains(battle.forces(), foothold_in(battle));
    const Side garrison = battle.setup().race.garrison;
    PerSide<double> peril{};
    peril[garrison] = chance_of_breaches(battle, battle.rules().victory.breaches - gains.breaches) *
                      chance_of_cutting_the_route(battle, gains);
    peril[opponent(garrison)] = is_race_lost(battle.forces()) ? 0 : 1 - peril[garrison];
    return peril;
}

}  // namespace astragal::classical_hack
