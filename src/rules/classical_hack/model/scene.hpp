#pragma once

#include "field/field.hpp"
#include "game/action.hpp"
#include "rules/classical_hack/model/forces.hpp"

namespace astragal::classical_hack {

// CH-17: causes of disorder, each to follow the word "disordered".
inline constexpr auto by_long_melee = "by the long melee";
inline constexpr auto by_defeat = "by its defeat";

void note_disorder(Log& log, std::string_view who, std::string_view why);
void note_wiped_out(Log& log, std::string_view who);

/// The forces, for an action that is being resolved on screen or beside a real table.
struct Scene : Forces {
    Clock& clock;
    Roster& roster;
    Dice& dice;
    Log& log;
    Field* field = nullptr;  ///< Null on a real table.

    [[nodiscard]] Unit& amend(UnitId id) const { return roster.units[id]; }

    template <Calculation<RuleData> Facts>
    auto roll(const Facts& facts) const {  // NOLINT(modernize-use-nodiscard)
        return astragal::roll(facts, rules(), dice, log);
    }
    /// Offers the odds of a roll that may follow.
    template <Calculation<RuleData> Facts, class... Args>
    void foresee(const Facts& facts, fmt::format_string<const Args&...> title,
                 const Args&... args) const {
        log.foresee(
            [&] { return Forecast{fmt::format(title, args...), call_for(facts, rules())}; });
    }

    /// `move_of`, for a move that is being made. The log is told of any special rules that sway it.
    [[nodiscard]] Inches tell_move(UnitId id, bool is_charging = false) const;

    void disengage(UnitId id) const { end_contacts(roster.contacts, id); }
    void put_on(UnitId id, UnitId carrier) const;
    /// CH-17. `why` follows the word "disordered".
    void disorder(UnitId id, std::string_view why) const;
    /// Takes it out of the battle, with all that it carries.
    void remove(UnitId id, Status fate) const;
    /// Takes off figures, and gives how many there were to take.
    int hurt(UnitId id, int casualties) const;  // NOLINT(modernize-use-nodiscard)
    /// CH-37, for a breach or a landing.
    void raise_alarm(Signal cause) const;
};

/// The rolls that `play` foresees when it is given a scene with a copy of the forces.
template <class Play>
std::vector<Forecast> forecast_of(const Forces& forces, Play play) {
    Clock clock = forces.clock;
    Roster roster = forces.roster;
    return astragal::forecast_of([&](Dice& dice, Log& log) {
        play(Scene{{forces.setup, clock, roster}, clock, roster, dice, log});
    });
}

}  // namespace astragal::classical_hack
