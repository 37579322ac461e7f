#pragma once

#include "game/audience.hpp"
#include "rules/marnon/siege.hpp"
#include "rules/marnon/state.hpp"

namespace astragal::marnon {

/// A siege, and the secrets of it that one audience may be shown. Pictures are made from this
/// alone.
class Sight : public Siege {
public:
    Sight(const Setup& setup, const State& state, Audience audience) : Siege(setup, state.open) {
        for (const Side side : both_sides) {
            if (audience.may_know(side)) known_[side] = &state.secrets[side];
        }
    }

    /// Null if they are not for this audience.
    [[nodiscard]] const Secrets* secrets(Side side) const { return known_[side]; }

private:
    PerSide<const Secrets*> known_{};
};

}  // namespace astragal::marnon
