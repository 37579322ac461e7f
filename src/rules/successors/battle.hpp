#pragma once

#include "field/field_battle.hpp"
#include "rules/successors/state.hpp"

namespace astragal::successors {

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

    [[nodiscard]] const RuleData& rules() const { return *setup_->rules; }
    [[nodiscard]] const Clock& clock() const { return state_.clock; }
    [[nodiscard]] const Agenda& agenda() const { return state_.agenda; }
    [[nodiscard]] const Roster& roster() const { return state_.roster; }

    [[nodiscard]] const Unit& unit(UnitId id) const { return state_.roster.units[id]; }
    [[nodiscard]] const Troop& troop(UnitId id) const { return setup_->troop(id); }
    [[nodiscard]] Fighter fighter(UnitId id) const { return fighter_of(*setup_, id, unit(id)); }
    [[nodiscard]] bool has(UnitId id, Deed deed) const { return unit(id).deeds.has(deed); }
    [[nodiscard]] bool is_engaged(UnitId id) const { return roster().is_engaged(id); }

    [[nodiscard]] Objection why_not_free(UnitId id) const { return roster().why_not_free(id); }
    /// Why `target` is not an enemy on the table.
    [[nodiscard]] Objection why_no_target(UnitId id, UnitId target) const;
    /// SU-7: why a unit on hold may not act against `target` now.
    [[nodiscard]] Objection why_no_answer(UnitId target) const;

    /// Rounding can put a front edge a hair beyond the table's, where no save could name it.
    [[nodiscard]] Stance on_table(Stance stance) const;

    Clock& clock() { return state_.clock; }
    Agenda& agenda() { return state_.agenda; }
    /// Makes `step` the next on the agenda.
    void put_off(Step step);
    std::vector<Contact>& contacts() { return state_.roster.contacts; }
    void disengage(UnitId id) { state_.roster.disengage(id); }
    void record(UnitId id, Deed deed) { state_.roster.units[id].deeds.add(deed); }
    void end_hold(UnitId id) { state_.roster.units[id].deeds.remove(Deed::holding); }

    void set_formation(UnitId id, Formation formation, int front);
    void set_status(UnitId id, Status status);

    /// Lets a rule that knows only the roster change it, and then makes the field follow.
    template <class Change>
    void amend(Change change) {
        const PerUnit<Unit> before = state_.roster.units;
        change(*setup_, state_.roster);
        for (const Side side : both_sides) {
            for (const UnitId id : army(side)) {
                if (unit(id) != before[id]) refresh(id);
            }
        }
    }
    /// The same, for a change to the place or shape of these units alone.
    template <class Change>
    void amend(std::initializer_list<UnitId> units, Change change) {
        change(*setup_, state_.roster);
        for (const UnitId id : units) refresh(id);
    }

private:
    void refresh(UnitId id);
};

}  // namespace astragal::successors
