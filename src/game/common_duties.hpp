#pragma once

#include "game/umpiring.hpp"

// An umpire's duties that are the same under any rules with contacts and a clock.

namespace astragal {

inline Questions nothing_to_ask_if(bool applies) {
    return applies ? Questions(std::in_place) : std::nullopt;
}

template <class Scoresheet>
Questions while_it_lasts(const Scoresheet& sheet, Picked /*units*/) {
    return nothing_to_ask_if(!sheet.progress().over);
}

template <class Contacts>
bool are_in_contact(const Contacts& contacts, Picked units) {
    return std::ranges::count(enemies_in(contacts, units.front()), units.back()) > 0;
}

template <class Scoresheet>
inline constexpr Duty<Scoresheet> parting{
    "part", "Part them", 2,
    [](const Scoresheet& sheet, Picked units) {
        return nothing_to_ask_if(are_in_contact(sheet.record.roster.contacts, units));
    },
    [](Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
        std::erase_if(sheet.record.roster.contacts, [&](const auto& contact) {
            return contact.involves(given.unit()) && contact.involves(given.target());
        });
        log.note({}, "The umpire parts {} and {}.", sheet.name(given.unit()),
                 sheet.name(given.target()));
    }};

/// For a `Clock` with a turn, a `Phase`, an acting side and a winner.
template <class Phase, class Clock>
std::vector<Parameter> clock_questions(const Scenario& scenario, const Clock& clock) {
    return {
        Parameter::number("turn", "the turn", 0, scenario.turn_limit).by_default(clock.turn),
        Parameter::choice("phase", "the phase", names_of<Phase>()).by_default(name_of(clock.phase)),
        Parameter::choice(
            "side", fmt::format("who is acting: the first side is {}", scenario.sides[Side::first]),
            names_of<Side>())
            .by_default(name_of(clock.acting)),
        Parameter::choice("winner", "if the phase is `over`", {"first", "second", "none"})
            .by_default(clock.winner ? name_of(*clock.winner) : "none")};
}

template <class Phase, class Clock>
void correct_clock(Clock& clock, const Particulars& given, Log& log) {
    const auto phase = given.choice<Phase>("phase");
    if (phase != Phase::over && (phase == Phase::deployment) != (given.number("turn") == 0))
        refuse("turn: turn 0 is the deployment, and the phases begin with turn 1");
    const bool has_winner = given.choice("winner") < both_sides.size();
    if (phase != Phase::over && has_winner && clock.winner != given.choice<Side>("winner"))
        refuse("winner: there is none until the phase is `over`");
    given.note_correction("the turn", log);
    clock.turn = given.number("turn");
    clock.phase = phase;
    clock.acting = given.choice<Side>("side");
    clock.winner.reset();
    if (phase == Phase::over && has_winner) clock.winner = given.choice<Side>("winner");
}

}  // namespace astragal
