#include "rules/successors/actions/turn.hpp"

#include "dice/stage.hpp"
#include "rules/successors/actions/casualties.hpp"
#include "rules/successors/actions/commander.hpp"
#include "rules/successors/actions/morale.hpp"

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

void begin_turn(const Scene& scene, Clock& clock, const PerSide<UmpireModifier>& umpire) {
    ++clock.turn;
    for (Unit& unit : scene.roster.units) unit.deeds = {};
    scene.log.note({su(1)}, "Turn {}", clock.turn).as(Event::Kind::turn);
    const PerSide<std::string>& sides = scene.setup.sides;
    const Initiative initiative{{{sides[Side::first], sides[Side::second]}}, umpire};
    clock.first = initiative.resolve(scene.rules(), scene.dice, scene.log);
}

void end_rally_phase(const Scene& scene) {
    for (const std::vector<UnitId>& army : scene.setup.armies) {
        for (const UnitId id : army) {
            // SU-32: losses too light for a roll are forgotten.
            if (!test_due(scene, id)) scene.roster.units[id].must_test = false;
            scene.deeds(id).remove(Deed::stampeded);
        }
    }
}

}  // namespace

void Initiative::describe(FactList& facts, const RuleData& /*rules*/) {
    const auto die_of = [&](Side side) {
        return fmt::format("to the initiative of {}", sides[side]);
    };
    umpire[Side::first].describe(facts.under("a"), die_of(Side::first), "");
    umpire[Side::second].describe(facts.under("b"), die_of(Side::second));
}

Side Initiative::resolve(const RuleData& /*rules*/, Dice& dice, Log& log) const {
    Modifiers firsts;
    Modifiers seconds;
    umpire[Side::first].add_to(firsts, su(49));
    umpire[Side::second].add_to(seconds, su(49));
    return roll_until_decided(dice, [&](Dice& attempt) -> std::optional<Side> {
        const int first = attempt.total(1, {sides[Side::first], "initiative"}) + firsts.total();
        log.note({}, "{} rolls {} for initiative.", sides[Side::first], first)
            .with(attempt.last())
            .with(firsts);
        const int second = attempt.total(1, {sides[Side::second], "initiative"}) + seconds.total();
        if (first == second) {
            log.note({su(2)}, "{} rolls {}: a tie, so both roll again.", sides[Side::second],
                     second)
                .with(attempt.last())
                .with(seconds);
            return std::nullopt;
        }
        const Side winner = first > second ? Side::first : Side::second;
        log.note({su(2)}, "{} rolls {}: {} acts first.", sides[Side::second], second, sides[winner])
            .with(attempt.last())
            .with(seconds);
        return winner;
    });
}

void next_phase(const Scene& scene, Clock& clock, const PerSide<UmpireModifier>& umpire) {
    if (clock.phase == Phase::shooting) remove_the_dead(scene);
    if (clock.phase == Phase::rally) end_rally_phase(scene);
    lose_commanders(scene);
    const bool turn_goes_round =
        clock.phase == Phase::march && !is_decided(scene.setup, clock, scene.roster, scene.log);
    clock.phase = turn_goes_round ? Phase::charge : static_cast<Phase>(index_of(clock.phase) + 1);
    if (clock.phase == Phase::over) return;
    if (clock.phase == Phase::charge) begin_turn(scene, clock, umpire);
    clock.acting = clock.first;
    scene.log.note({}, "{} phase", name_of(clock.phase)).as(Event::Kind::phase);
}

}  // namespace astragal::successors
