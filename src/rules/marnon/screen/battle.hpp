#pragma once

#include "rules/marnon/model/forces.hpp"

namespace astragal::marnon {

/// A siege on screen, secrets and all.
class Battle {
public:
    Battle(std::shared_ptr<const Setup> setup, State state)
        : setup_(std::move(setup)), state_(std::move(state)) {}

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const std::shared_ptr<const Setup>& shared_setup() const { return setup_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] Battle in_state(State state) const { return {setup_, std::move(state)}; }

    [[nodiscard]] Siege siege() const { return {*setup_, state_.open}; }
    [[nodiscard]] Outlook outlook(Side side) const { return {*setup_, state_, side}; }
    Scene scene(Dice& dice, Log& log) { return {*setup_, state_, dice, log}; }

    [[nodiscard]] Progress progress() const { return siege().progress(); }
    [[nodiscard]] Side deciding() const { return state_.open.calendar.acting; }

private:
    std::shared_ptr<const Setup> setup_;
    State state_;
};

/// The rosters and the castle, with every piece in its place.
Picture picture_of(const Sight& sight);

}  // namespace astragal::marnon
