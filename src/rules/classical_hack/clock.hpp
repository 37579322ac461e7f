#pragma once

#include "game/game.hpp"
#include "rules/classical_hack/scene.hpp"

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

/// CH-36: what only the table can show.
struct Foothold {
    bool is_inside = false;
    bool is_on_route = false;  ///< Ahead of the king.

    bool operator==(const Foothold&) const = default;
};
BOOST_DESCRIBE_STRUCT(Foothold, (), (is_inside, is_on_route))

/// How near the besiegers are to winning.
struct Gains {
    int breaches = 0;  ///< Of those that are needed.
    bool is_inside = false;
    bool is_king_stopped = false;  ///< Cut off or taken.

    Gains(const Forces& forces, Foothold foothold);
    [[nodiscard]] int count() const {
        return breaches + (is_inside ? 1 : 0) + (is_king_stopped ? 1 : 0);
    }
    static int needed(const RuleData& rules) { return rules.victory.breaches + 2; }
};

/// CH-36: one of the fugitives is taken, so that the garrison can at best draw.
bool is_race_lost(const Forces& forces);

/// CH-35, CH-36: one of the fugitives goes that much further, which may end the battle.
void run_the_route(const Scene& scene, Clock& clock, UnitId id, Inches far);

/// After the shooting: a move has cost a unit its bonus for standing still.
void forget_moves(const Scene& scene);

/// Closes the phase in progress and opens the next, which may be in a new turn or be the end.
void next_phase(const Scene& scene, Clock& clock, Foothold foothold);

/// CH-2: who is to choose.
Side roll_initiative(const Scene& scene);

}  // namespace astragal::classical_hack
