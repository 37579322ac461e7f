#pragma once

#include "game/action.hpp"
#include "rules/marnon/model/siege.hpp"

namespace astragal::marnon {

/// What an action may know. A check that a player can provoke takes only a Siege or his Outlook, so
/// that its refusal tells him no secret.
class Forces : public Siege {
public:
    Forces(const Setup& setup, const State& state) : Siege(setup, state.open), state_(&state) {}

    [[nodiscard]] Outlook outlook(Side side) const { return {setup(), *state_, side}; }
    [[nodiscard]] Outlook outlook_of(UnitId id) const { return outlook(side_of(id)); }
    [[nodiscard]] const Job& job(UnitId id) const { return state_->secrets[side_of(id)].jobs[id]; }

private:
    const State* state_;
};

/// The same, for an action that is being resolved.
class Scene : public Forces {
public:
    Scene(const Setup& setup, State& state, Dice& dice_to_roll, Log& log_to_tell)
        : Forces(setup, state), dice(dice_to_roll), log(log_to_tell), state_(&state) {}

    Dice& dice;
    Log& log;

    using Forces::job;
    using Siege::calendar;
    using Siege::engine;
    using Siege::open;
    using Siege::unit;
    [[nodiscard]] Open& open() { return state_->open; }
    [[nodiscard]] Calendar& calendar() { return open().calendar; }
    [[nodiscard]] Unit& unit(UnitId id) { return open().units[id]; }
    [[nodiscard]] Engine& engine(UnitId id) { return open().engines[engine_index(id)]; }
    [[nodiscard]] Secrets& secrets(Side side) { return state_->secrets[side]; }
    [[nodiscard]] Job& job(UnitId id) { return secrets(side_of(id)).jobs[id]; }
    [[nodiscard]] Inches& depth(Spot spot) {
        return open().depths[work_index(spot.work)][static_cast<std::size_t>(spot.number)];
    }

    template <Action Facts>
    auto perform(const Facts& facts) {
        return astragal::perform(facts, *this, log);
    }
    template <Calculation<RuleData> Facts>
    auto roll(const Facts& facts) {
        return astragal::roll(facts, rules(), dice, log);
    }
    /// Offers the odds of a roll, or the answer to a sum, that the action leads to.
    template <Calculation<RuleData> Facts>
    void foresee(std::string_view title, const Facts& facts, std::string_view outcome = "") {
        log.foresee([&] {
            return Forecast{std::string(title), call_for(facts, rules()), std::string(outcome)};
        });
    }

    /// MA-37. Call these only for what all can see, or the pause itself would tell a secret.
    void wake(Side side) { calendar().is_waiting[side] = false; }
    void wake_all() { calendar().is_waiting = {}; }

    /// Ends a unit's standing order.
    void finish(UnitId id) {
        job(id) = {};
        unit(id).against.reset();
        unit(id).climbed = {};
        wake(side_of(id));
    }
    void open_spot(Spot spot) {
        depth(spot) = work(spot.work).thickness;
        wake_all();
    }
    void wreck(UnitId engine_id) {
        engine(engine_id).is_wrecked = true;
        if (const auto crew = crew_of(engine_id)) unit(*crew).engine.reset();
        wake_all();
    }
    void declare(Side winner) {
        calendar().phase = Phase::over;
        calendar().winner = winner;
    }

private:
    State* state_;
};

}  // namespace astragal::marnon
