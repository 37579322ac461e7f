#include "rules/successors/clock.hpp"

#include "rules/successors/fighting.hpp"

namespace astragal::successors {
namespace {

// SU-37
bool is_decided(const Setup& setup, Clock& clock, const Roster& roster, Log& log) {
    const Losses first = losses_of(setup, roster, Side::first);
    const Losses second = losses_of(setup, roster, Side::second);
    const std::int64_t lead = first.lost * second.start - second.lost * first.start;
    const Side worse = lead > 0 ? Side::first : Side::second;
    const int worst = std::max(first.percent(), second.percent());
    const bool is_beaten = worst >= setup.rules->victory.beaten_percent;
    if (is_beaten && lead != 0) {
        clock.winner = opponent(worse);
        const Losses& lost = worse == Side::first ? first : second;
        const Losses& other = worse == Side::first ? second : first;
        log.note({su(37)},
                 "The army of {} is beaten, with {} of its {} points lost, against {} of {}.",
                 setup.sides[worse], lost.lost, lost.start, other.lost, other.start);
    } else if (is_beaten) {
        log.note({su(37)}, "Both armies are beaten, with equal losses.");
    } else if (clock.turn >= setup.turn_limit) {
        log.note({su(37)}, "Night falls with neither army beaten.");
    } else {
        return false;
    }
    return true;
}

void begin_turn(const Setup& setup, Clock& clock, Roster& roster, Dice& dice, Log& log) {
    ++clock.turn;
    for (Unit& unit : roster.units) unit.deeds = {};
    log.note({su(1)}, "Turn {}", clock.turn).as(Event::Kind::turn);
    clock.first = initiative(setup.sides, dice, log);
}

}  // namespace

void next_phase(const Setup& setup, Clock& clock, Roster& roster, Dice& dice, Log& log) {
    if (clock.phase == Phase::shooting) remove_the_dead(setup, roster, log);
    const bool turn_goes_round =
        clock.phase == Phase::march && !is_decided(setup, clock, roster, log);
    clock.phase = turn_goes_round ? Phase::charge : static_cast<Phase>(index_of(clock.phase) + 1);
    if (clock.phase == Phase::over) return;
    if (clock.phase == Phase::charge) begin_turn(setup, clock, roster, dice, log);
    clock.acting = clock.first;
    log.note({}, "{} phase", name_of(clock.phase)).as(Event::Kind::phase);
}

}  // namespace astragal::successors
