#pragma once

#include "rules/marnon/combat.hpp"
#include "rules/marnon/siege.hpp"
#include "rules/marnon/siegecraft.hpp"

namespace astragal::marnon {

enum class Cause : std::uint8_t { missiles, melee, mishap };

/// A siege in play, on screen or on a real table, with its dice and its log.
class Scene : public Siege {
public:
    Scene(const Setup& setup, State& state, Dice& dice_to_roll, Log& log_to_tell)
        : Siege(setup, state.open), dice(dice_to_roll), log(log_to_tell), state_(&state) {}

    Dice& dice;
    Log& log;

    using Siege::calendar;
    using Siege::engine;
    using Siege::open;
    using Siege::unit;
    [[nodiscard]] Open& open() { return state_->open; }
    [[nodiscard]] Calendar& calendar() { return open().calendar; }
    [[nodiscard]] Unit& unit(UnitId id) { return open().units[id]; }
    [[nodiscard]] Engine& engine(UnitId id) { return open().engines[engine_index(id)]; }
    [[nodiscard]] Secrets& secrets(Side side) { return state_->secrets[side]; }
    [[nodiscard]] Job& job(UnitId id) { return secrets(side_of(id)).jobs[id]; }
    [[nodiscard]] Outlook outlook(Side side) const { return {setup(), *state_, side}; }
    [[nodiscard]] bool is_over() const { return calendar().phase == Phase::over; }

    /// MA-37. Call these only for what all can see, or the pause itself would tell a secret.
    void wake(Side side) { calendar().is_waiting[side] = false; }
    void wake_all() { calendar().is_waiting = {}; }

    /// Ends a unit's standing order.
    void finish(UnitId id);
    /// Moves a unit, and its engine with it.
    void put(UnitId id, Stance stance);

    /// Removes figures, and has the rest test if they must (MA-2).
    void suffer(UnitId id, int killed, Cause cause);
    void remove(UnitId id, Fate fate, Cause cause);
    /// Both sides' losses in a melee.
    Slain fight_out(const Melee& melee, UnitId attacker, UnitId defender, const RuleIds& cited);

    /// MA-9, MA-10, MA-11: deepens the damage at a spot. Gives whether that breaches it.
    bool damage(UnitId work_id, int spot, const Hit& hit, const Parties& parties);
    void open_spot(UnitId work_id, int spot);
    void wreck(UnitId engine_id);

    void declare(Side winner);

private:
    State* state_;
};

}  // namespace astragal::marnon
