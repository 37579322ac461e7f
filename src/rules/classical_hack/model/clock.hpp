#pragma once

#include "base/described.hpp"
#include "game/game.hpp"

namespace astragal::classical_hack {

// CH-1: phases A to E, between the deployment and the end.
enum class Phase : std::uint8_t { deployment, charges, shooting, movement, melee, recovery, over };
BOOST_DESCRIBE_ENUM(Phase, deployment, charges, shooting, movement, melee, recovery, over)

/// Within a phase. The initiative is phase C's, and the reply to charges phase A's.
enum class Step : std::uint8_t { initiative, first, second, reply };
BOOST_DESCRIBE_ENUM(Step, initiative, first, second, reply)

struct Clock {
    int turn = 0;
    Phase phase = Phase::deployment;
    Step step = Step::first;
    Side first = Side::first;
    Side acting = Side::first;
    /// The unit that the acting side ordered last in this step.
    std::optional<UnitId> last_ordered;
    std::optional<Side> winner;

    [[nodiscard]] Progress progress() const {
        return {turn, phase == Phase::over, winner, name_of(phase), acting};
    }
    /// With no victor, it is a draw.
    void declare(std::optional<Side> victor) {
        phase = Phase::over;
        winner = victor;
    }
    bool operator==(const Clock&) const = default;
};
BOOST_DESCRIBE_STRUCT(Clock, (), (turn, phase, step, first, acting, last_ordered, winner))

}  // namespace astragal::classical_hack
