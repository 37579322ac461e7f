#pragma once

#include "field/field_battle.hpp"
#include "rules/hail_caesar/state.hpp"

namespace astragal::hail_caesar {

/// HC-45
Base base_of(const Profile& profile, Formation formation, Stance stance, const RuleData& rules);

class Battle : public FieldBattle<Setup, State> {
public:
    Battle(std::shared_ptr<const Setup> setup, State state);

    [[nodiscard]] Battle in_state(State state) const { return {setup_, std::move(state)}; }
    [[nodiscard]] Progress progress() const { return clock().progress(); }
    [[nodiscard]] Side deciding() const {
        return question() != nullptr ? side_of(question()->unit) : clock().acting;
    }

    [[nodiscard]] const RuleData& rules() const { return *setup_->rules; }
    [[nodiscard]] const Clock& clock() const { return state_.clock; }
    [[nodiscard]] const Roster& roster() const { return state_.roster; }
    /// The one to be answered now, or null.
    [[nodiscard]] const Question* question() const {
        return clock().questions.empty() ? nullptr : &clock().questions.front();
    }

    [[nodiscard]] const Unit& unit(UnitId id) const { return roster().units[id]; }
    [[nodiscard]] const Profile& profile(UnitId id) const { return setup_->musters[id].profile; }
    [[nodiscard]] Fighter fighter(UnitId id) const { return fighter_of(*setup_, id, unit(id)); }
    [[nodiscard]] DivisionId division_of(UnitId id) const { return setup_->musters[id].division; }
    [[nodiscard]] const Division& division(DivisionId id) const { return roster().divisions[id]; }
    [[nodiscard]] const DivisionMuster& muster(DivisionId id) const {
        return setup_->divisions[id];
    }

    [[nodiscard]] bool is_present(UnitId id) const { return !unit(id).broken; }
    [[nodiscard]] bool is_shaken(UnitId id) const {
        return unit(id).casualties >= profile(id).stamina;
    }
    [[nodiscard]] bool is_engaged(UnitId id) const { return roster().is_engaged(id); }
    [[nodiscard]] bool is_open(UnitId id) const { return unit(id).formation == Formation::open; }
    [[nodiscard]] bool has(UnitId id, Deed deed) const { return unit(id).deeds.has(deed); }

    [[nodiscard]] Objection why_not_free(UnitId id) const {
        return hail_caesar::why_not_free(*setup_, roster(), id);
    }
    [[nodiscard]] Objection why_no_target(UnitId id, UnitId target) const {
        return hail_caesar::why_no_target(*setup_, roster(), id, target);
    }

    Clock& clock() { return state_.clock; }
    /// Formation and breaking change the field too, so they go through the two functions below.
    Roster& roster() { return state_.roster; }
    void set_formation(UnitId id, Formation formation);
    /// HC-21, HC-47: removes a unit. A commander who was with it goes to another.
    void remove(UnitId id);
    /// HC-7: notes that a unit has moved, which bars a shaken one from giving support.
    void mark_moved(UnitId id) {
        if (is_shaken(id)) roster().units[id].deeds.add(Deed::moved_shaken);
    }

private:
    void refresh(UnitId id);
};

/// HC-35
inline Grounds barred_to(Formation formation) {
    return formation == Formation::open ? Grounds{} : Grounds{Ground::woods};
}

}  // namespace astragal::hail_caesar
