#pragma once

#include "field/field_battle.hpp"
#include "game/picture.hpp"
#include "rules/hail_caesar/model/forces.hpp"

namespace astragal::hail_caesar {

struct State {
    Clock clock;
    Roster roster;
    PerUnit<Stance> stances;
};
BOOST_DESCRIBE_STRUCT(State, (), (clock, roster, stances))

/// HC-45
Base base_of(const Profile& profile, Formation formation, Stance stance, const RuleData& rules);

/// HC-35
inline Grounds barred_to(Formation formation) {
    return formation == Formation::open ? Grounds{} : Grounds{Ground::woods};
}

class Battle final : public FieldBattle<Setup, State>, public Neighbours {
public:
    Battle(std::shared_ptr<const Setup> setup, State state);

    [[nodiscard]] Battle in_state(State state) const { return {setup_, std::move(state)}; }
    [[nodiscard]] Progress progress() const { return clock().progress(); }
    [[nodiscard]] Side deciding() const {
        return question() != nullptr ? side_of(question()->unit) : clock().acting;
    }

    [[nodiscard]] Forces forces() const { return {*setup_, state_.clock, state_.roster, *this}; }
    [[nodiscard]] const RuleData& rules() const { return *setup_->rules; }
    [[nodiscard]] const Clock& clock() const { return state_.clock; }
    [[nodiscard]] const Roster& roster() const { return state_.roster; }
    /// The one to be answered now, or null.
    [[nodiscard]] const Question* question() const {
        return clock().questions.empty() ? nullptr : &clock().questions.front();
    }

    [[nodiscard]] const Unit& unit(UnitId id) const { return roster().units[id]; }
    [[nodiscard]] const Profile& profile(UnitId id) const { return setup_->musters[id].profile; }
    [[nodiscard]] DivisionId division_of(UnitId id) const { return setup_->musters[id].division; }
    [[nodiscard]] const Division& division(DivisionId id) const { return roster().divisions[id]; }
    [[nodiscard]] const DivisionMuster& muster(DivisionId id) const {
        return setup_->divisions[id];
    }

    [[nodiscard]] bool is_present(UnitId id) const { return !unit(id).broken; }
    [[nodiscard]] bool is_shaken(UnitId id) const { return forces().is_shaken(id); }
    [[nodiscard]] bool is_engaged(UnitId id) const { return roster().is_engaged(id); }
    [[nodiscard]] bool is_open(UnitId id) const { return unit(id).formation == Formation::open; }
    [[nodiscard]] bool is_square(UnitId id) const {
        return unit(id).formation == Formation::square;
    }
    /// HC-48
    [[nodiscard]] bool sees_all_round(UnitId id) const { return is_open(id) || is_square(id); }
    [[nodiscard]] bool has(UnitId id, Deed deed) const { return unit(id).deeds.has(deed); }
    [[nodiscard]] Objection why_not_free(UnitId id) const { return forces().why_not_free(id); }

    [[nodiscard]] std::vector<UnitId> supports_in_place(UnitId fighter) const override;
    [[nodiscard]] bool is_support_of(UnitId id, UnitId fighter) const override;

    Clock& clock() { return state_.clock; }
    Roster& roster() { return state_.roster; }
    Scene scene(Dice& dice, Log& log) { return {forces(), state_.clock, state_.roster, dice, log}; }

    /// Resolves an action whose facts have been measured. The caller moves the figures.
    template <Action Facts>
    auto act(const Facts& facts, Dice& dice, Log& log) {
        // Its facts must stand by themselves, as at a table that has been told of no supports.
        const Neighbours none;
        const Forces bare{*setup_, state_.clock, state_.roster, none};
        return perform(facts, Scene{bare, state_.clock, state_.roster, dice, log}, log);
    }

    void set_formation(UnitId id, Formation formation);
    /// HC-47: takes a broken unit off the field. A commander who was with it goes to the nearest.
    void lift(UnitId id);
    /// HC-7: notes that a unit has moved, which bars a shaken one from giving support.
    void mark_moved(UnitId id) {
        if (is_shaken(id)) roster().units[id].deeds.add(Deed::moved_shaken);
    }

private:
    void refresh(UnitId id);
};

/// Why a state does not belong to a setup. Only one that does may be made into a Battle.
std::optional<std::string> misfit(const Setup& setup, const State& state);
/// The first thing about a battle that the rules should have made impossible.
std::optional<std::string> fault_in(const Battle& battle);

Picture picture_of(const Battle& battle);

}  // namespace astragal::hail_caesar
