#pragma once

#include "field/field_battle.hpp"
#include "game/picture.hpp"
#include "rules/classical_hack/model/scene.hpp"
#include "siege/coast.hpp"

namespace astragal::classical_hack {

struct State {
    Clock clock;
    Roster roster;
    /// That of a piece that is carried means nothing, except for a battery's facing.
    PerUnit<Stance> stances;
};
BOOST_DESCRIBE_STRUCT(State, (), (clock, roster, stances))

/// A siege on a measured table. Its field holds the pieces that take up room.
class Battle : public FieldBattle<Setup, State> {
public:
    Battle(std::shared_ptr<const Setup> setup, State state);

    [[nodiscard]] Battle in_state(State state) const { return {setup_, std::move(state)}; }
    [[nodiscard]] Progress progress() const { return clock().progress(); }
    [[nodiscard]] Side deciding() const { return clock().acting; }

    [[nodiscard]] const RuleData& rules() const { return *setup_->rules; }
    [[nodiscard]] const Clock& clock() const { return state_.clock; }
    [[nodiscard]] const Roster& roster() const { return state_.roster; }
    [[nodiscard]] Forces forces() const { return {*setup_, state_.clock, state_.roster}; }
    [[nodiscard]] const Coast& coast() const { return *coast_; }

    [[nodiscard]] const Muster& muster(UnitId id) const { return setup_->musters[id]; }
    [[nodiscard]] const Unit& unit(UnitId id) const { return state_.roster.units[id]; }
    [[nodiscard]] UnitId footing(UnitId id) const { return forces().footing(id); }
    /// The base of its footing.
    [[nodiscard]] const Base& place(UnitId id) const { return base(footing(id)); }
    /// Between their footings.
    [[nodiscard]] Inches distance(UnitId a, UnitId b) const;
    [[nodiscard]] bool are_within(UnitId a, UnitId b, Inches limit) const {
        return may_be_within(place(a), place(b), limit + tolerance) &&
               is_within(distance(a, b), limit);
    }
    [[nodiscard]] bool are_in_touch(UnitId a, UnitId b) const {
        return are_within(a, b, rules().movement.touch);
    }
    /// As far as it is built.
    [[nodiscard]] Base ramp(UnitId id) const { return part_built(base(id), unit(id).progress); }

    /// CH-39: why a piece could not stand on `base`.
    [[nodiscard]] Objection why_no_room(UnitId id, const Base& base) const;
    /// Troops could stand there, if no other unit did.
    [[nodiscard]] bool is_clear_ground(const Base& base) const;
    /// No standing work or building lies across the line, other than `through`.
    [[nodiscard]] bool is_clear_line(Vec from, Vec to, UnitId through) const;
    /// What a piece must go round. With `ignores_enemies`, only the ground and the works.
    [[nodiscard]] Obstacles obstacles(UnitId id, bool ignores_enemies = false) const;
    /// The standing masonry across a line, other than that for which `is_ignored`.
    template <class IsIgnored>
    [[nodiscard]] std::optional<UnitId> masonry_across(Vec from, Vec to,
                                                       IsIgnored is_ignored) const {
        return field_.across(setup_->race.king(), from, to, [&](UnitId other) {
            return muster(other).is_masonry() && !is_ignored(other);
        });
    }

    Clock& clock() { return state_.clock; }
    Scene scene(Dice& dice, Log& log) {
        return {forces(), state_.clock, state_.roster, dice, log, &field_};
    }
    /// Resolves an action whose facts have been measured.
    template <Action Facts>
    auto act(const Facts& facts, Dice& dice, Log& log) {
        return perform(facts, scene(dice, log), log);
    }
    /// Puts a piece on the table, whatever carried it.
    void set_down(UnitId id, Stance stance);
    /// After a ramp has grown.
    void chart_coast();

private:
    std::shared_ptr<const Coast> coast_;
};

/// Why a state cannot be of this scenario. It is then unsafe to play on.
std::optional<std::string> misfit(const Setup& setup, const State& state);
std::optional<std::string> fault_in(const Battle& battle);

Picture picture_of(const Battle& battle);

}  // namespace astragal::classical_hack
