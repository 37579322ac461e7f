#pragma once

#include "rules/successors/model/roster.hpp"

namespace astragal::successors {

// SU-1, between the deployment and the end.
enum class Phase : std::uint8_t {
    deployment,
    charge,
    manoeuvre,
    shooting,
    melee,
    rally,
    march,
    over
};
BOOST_DESCRIBE_ENUM(Phase, deployment, charge, manoeuvre, shooting, melee, rally, march, over)

/// How far the game has got. It is data, so a game can stop anywhere.
struct Clock {
    int turn = 0;
    Phase phase = Phase::deployment;
    Side first = Side::first;
    Side acting = Side::first;
    /// SU-7: units that have come near some on hold. While there are any, those may answer.
    std::vector<UnitId> intruders;
    /// The unit that the acting side ordered last in this phase.
    std::optional<UnitId> last_ordered;
    std::optional<Side> winner;

    [[nodiscard]] bool is_reaction() const { return !intruders.empty(); }
    [[nodiscard]] Progress progress() const {
        return {turn, phase == Phase::over, winner, name_of(phase), acting};
    }
    bool operator==(const Clock&) const = default;
};
BOOST_DESCRIBE_STRUCT(Clock, (), (turn, phase, first, acting, intruders, last_ordered, winner))

}  // namespace astragal::successors
