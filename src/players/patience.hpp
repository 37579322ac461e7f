#pragma once

#include <cmath>

#include "game/view.hpp"

namespace astragal {

/// The search expects its enemy to come on as a drill would, and so would wait for ever for one who
/// stands still. This says when it has waited long enough.
class Patience {
public:
    /// Once much of the day has gone and a turn has changed little, unless a draw would be a gain.
    bool is_spent(const View& view) {
        const int turn = view.progress().turn;
        const PerSide<double> peril = view.peril();
        const double lead = peril[opponent(view.side())] - peril[view.side()];
        if (std::exchange(turn_, turn) != turn) {
            const double both = peril[Side::first] + peril[Side::second];
            is_quiet_ = std::abs(both - std::exchange(peril_, both)) < 0.1;
        }
        return is_quiet_ && turn >= 0.4 * view.scenario().turn_limit && lead > -0.25;
    }

private:
    int turn_ = 0;
    double peril_ = 0;
    bool is_quiet_ = false;
};

}  // namespace astragal
