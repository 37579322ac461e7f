#include "rules/marnon/actions/days.hpp"
#include "rules/marnon/actions/escalade.hpp"
#include "rules/marnon/actions/underground.hpp"
#include "rules/marnon/screen/missiles.hpp"
#include "rules/marnon/screen/orders.hpp"
#include "rules/marnon/screen/routes.hpp"

namespace astragal::marnon {
namespace {

/// Runs actions on a copy of all that one side knows, as it will be next turn.
class Trial {
public:
    explicit Trial(const Outlook& outlook) : setup_(&outlook.setup()), state_{outlook.open(), {}} {
        state_.secrets[outlook.side()] = outlook.own();
        state_.secrets[outlook.enemy()].jobs.resize(setup_->musters.size());
        for (Unit& unit : state_.open.units) {
            unit.deeds = {};
            unit.is_unformed = false;
        }
    }

    [[nodiscard]] Siege siege() const { return {*setup_, state_.open}; }

    /// Its own roll, without the test that may follow.
    template <Action Facts>
    [[nodiscard]] std::vector<Forecast> roll_of(const Facts& facts) const {
        State copy = state_;
        std::vector<Forecast> rolls = forecast_of([&](Dice& dice, Log& log) {
            Scene scene(*setup_, copy, dice, log);
            facts.resolve(scene);
        });
        if (rolls.size() > 1) rolls.resize(1);
        return rolls;
    }

private:
    const Setup* setup_;
    State state_;
};

/// For a roll that comes only after a march, by when either side may be weaker.
std::vector<Forecast> on_arrival(std::vector<Forecast> rolls) {
    for (Forecast& each : rolls) each.title += ", once it is there, as things stand";
    return rolls;
}

std::vector<Forecast> before_attack(const Trial& trial, UnitId id, UnitId target) {
    const Siege siege = trial.siege();
    if (!siege.is_unit(target)) return {};
    const bool is_narrow =
        siege.unit(target).on || is_in_castle(siege, id) != is_in_castle(siege, target);
    return on_arrival(trial.roll_of(action::Melee::of(siege, {id, target, is_narrow})));
}

std::vector<Forecast> before_storm(const Trial& trial, UnitId id, UnitId work) {
    const Siege siege = trial.siege();
    const auto defender = defender_above(siege, id, work);
    if (!defender) return {};
    const Escalade escalade = *escalade_of(siege, id, work);
    std::vector rolls = on_arrival(trial.roll_of(escalade.melee(siege, id, *defender)));
    if (const action::Repel repel{*defender, id, escalade.count}; !repel.check_units(siege))
        std::ranges::move(trial.roll_of(repel), std::back_inserter(rolls));
    return rolls;
}

std::vector<Forecast> before_job(const Trial& trial, UnitId id, const Job& job) {
    switch (job.errand) {
        case Errand::attack: return before_attack(trial, id, job.target);
        case Errand::storm: return before_storm(trial, id, job.target);
        case Errand::shoot: return trial.roll_of(*aim_at(trial.siege(), id, job.target));
        case Errand::drop:
            return trial.roll_of(
                action::Drop{id, job.target, figures_hit(trial.siege(), job.target)});
        case Errand::batter: return on_arrival(trial.roll_of(action::Batter::of(id, job)));
        case Errand::build: return trial.roll_of(action::Build::of(id, job));
        case Errand::listen: return trial.roll_of(action::Listen{id});
        case Errand::escape: return trial.roll_of(action::Escape{id});
        default: return {};
    }
}

}  // namespace

std::vector<Forecast> rolls_after(const Outlook& outlook, const Order& order) {
    require_legal(outlook, order);
    if (outlook.calendar().phase <= Phase::deployment) return {};
    const auto foresee = [&]<class Kind>(const Kind& kind) -> std::vector<Forecast> {
        if constexpr (StandingOrder<Kind>) {
            const UnitId id = outlook.men_of(kind.unit);
            return before_job(Trial(outlook), id, job_for(outlook, id, kind));
        } else if constexpr (std::is_same_v<Kind, Dig>) {
            return Trial(outlook).roll_of(plot_of(outlook, outlook.men_of(kind.unit), kind));
        }
        return {};
    };
    return std::visit(foresee, order);
}

}  // namespace astragal::marnon
