#pragma once

#include "field/field_battle.hpp"
#include "rules/successors/model/forces.hpp"
#include "rules/successors/screen/agenda.hpp"

namespace astragal::successors {

struct State {
    Clock clock;
    Roster roster;
    PerUnit<Stance> stances;
    Agenda agenda;
};
BOOST_DESCRIBE_STRUCT(State, (), (clock, roster, stances, agenda))

/// SU-35: the rectangle that a unit's figures cover.
Base base_of(const Fighter& unit, Stance stance);

/// Whatever changes a unit's place or shape goes through here, which keeps the field true.
class Battle : public FieldBattle<Setup, State> {
public:
    Battle(std::shared_ptr<const Setup> setup, State state);

    [[nodiscard]] Battle in_state(State state) const { return {setup_, std::move(state)}; }
    [[nodiscard]] Progress progress() const { return clock().progress(); }
    [[nodiscard]] Side deciding() const {
        if (const std::optional<UnitId> charged = agenda().charged) return side_of(*charged);
        return clock().is_reaction() ? opponent(side_of(clock().intruders.front()))
                                     : clock().acting;
    }
    /// Whether play waits for an answer from hold (SU-7) or to a charge (SU-4).
    [[nodiscard]] bool is_interrupted() const { return clock().is_reaction() || agenda().charged; }

    [[nodiscard]] Forces forces() const { return {*setup_, state_.clock, state_.roster}; }
    [[nodiscard]] const RuleData& rules() const { return *setup_->rules; }
    [[nodiscard]] const Clock& clock() const { return state_.clock; }
    [[nodiscard]] const Agenda& agenda() const { return state_.agenda; }
    [[nodiscard]] const Roster& roster() const { return state_.roster; }

    [[nodiscard]] const Unit& unit(UnitId id) const { return state_.roster.units[id]; }
    [[nodiscard]] const Troop& troop(UnitId id) const { return setup_->troop(id); }
    [[nodiscard]] Fighter fighter(UnitId id) const { return fighter_of(*setup_, id, unit(id)); }
    [[nodiscard]] Inches basic_move(UnitId id, Purpose purpose = Purpose::manoeuvre) const {
        return forces().basic_move(id, purpose);
    }
    [[nodiscard]] bool has(UnitId id, Deed deed) const { return unit(id).deeds.has(deed); }
    [[nodiscard]] bool is_engaged(UnitId id) const { return roster().is_engaged(id); }

    [[nodiscard]] Objection why_not_free(UnitId id) const { return roster().why_not_free(id); }
    /// SU-7: why a unit on hold may not act against `target` now.
    [[nodiscard]] Objection why_no_answer(UnitId target) const;

    /// Rounding can put a front edge a hair beyond the table's, where no save could name it.
    [[nodiscard]] Stance on_table(Stance stance) const;

    Clock& clock() { return state_.clock; }
    Agenda& agenda() { return state_.agenda; }
    /// Makes `step` the next on the agenda.
    void put_off(Step step);
    void record(UnitId id, Deed deed) { state_.roster.units[id].deeds.add(deed); }
    void end_hold(UnitId id) { state_.roster.units[id].deeds.remove(Deed::holding); }

    void set_formation(UnitId id, Formation formation, int front);
    void set_status(UnitId id, Status status);

    /// For a rule that changes no unit's shape.
    Scene scene(Dice& dice, Log& log) { return {forces(), state_.roster, dice, log}; }

    /// Lets a rule that knows only the roster change it, and then makes the field follow.
    template <class Change>
    void amend(Change change) {
        const PerUnit<Unit> before = state_.roster.units;
        change();
        for (const Side side : both_sides) {
            for (const UnitId id : army(side)) {
                if (unit(id).figures != before[id].figures || unit(id).status != before[id].status)
                    refresh(id);
            }
        }
    }
    /// The same for an action, which changes only the units that it names, if it names any.
    template <Action Facts>
    void act(const Facts& facts, Dice& dice, Log& log) {
        const auto resolve = [&] { perform(facts, scene(dice, log), log); };
        if constexpr (unit_count<Facts> == 0) {
            amend(resolve);
        } else {
            resolve();
            refresh(facts.unit);
            if constexpr (unit_count<Facts> == 2) refresh(facts.target);
        }
    }

private:
    void refresh(UnitId id);
};

/// Why a state does not belong to a setup. Only one that does may be made into a Battle.
std::optional<std::string> misfit(const Setup& setup, const State& state);
/// The first thing about a battle that the rules should have made impossible.
std::optional<std::string> fault_in(const Battle& battle);

Picture picture_of(const Battle& battle);

}  // namespace astragal::successors
