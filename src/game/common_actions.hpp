#pragma once

#include "game/contacts.hpp"
#include "game/duty.hpp"

// What an umpire does alike under any rules. Each takes the rule set's Scoresheet.

namespace astragal {

/// Tells the log how a correction's facts differ from the present values, which are its usual ones.
template <Action Facts, class Scoresheet>
void note_correction(Facts facts, const Scoresheet& sheet, std::string_view subject, Log& log) {
    note_correction(gather<StatedFact>([&](FactList& list) { facts.describe(list, sheet); }),
                    subject, log);
}

/// For a scoresheet with `contacts()`, const and not.
template <class Scoresheet>
struct Parting {
    static constexpr auto verb = "part";
    static constexpr auto title = "Part them";

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] bool applies(const Scoresheet& sheet) const {
        return find_contact(sheet.contacts(), unit, target) != nullptr;
    }
    void resolve(Scoresheet& sheet, Dice& /*dice*/, Log& log) const {
        std::erase_if(sheet.contacts(), [&](const auto& each) {
            return each.involves(unit) && each.involves(target);
        });
        log.note({}, "The umpire parts {} and {}.", sheet.names().label(unit),
                 sheet.names().label(target));
    }
};

/// Ends the phase, by the scoresheet's `next_phase(dice, log)`.
template <class Scoresheet>
struct NextPhase {
    static constexpr auto verb = "next";
    static constexpr auto title = "Next phase";

    [[nodiscard]] bool applies(const Scoresheet& sheet) const { return !sheet.progress().over; }
    [[nodiscard]] std::string caution(const Scoresheet& sheet) const {
        const std::string owed = owed_in(sheet.dues());
        return owed.empty() ? "" : "still to be settled in this phase: " + owed;
    }
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const { sheet.next_phase(dice, log); }
};

/// For a scoresheet whose `record.clock` has a turn, a `Phase`, an acting side and a winner. A rule
/// set whose clock has more derives from it.
template <class Scoresheet, class Phase>
struct ClockCorrection {
    static constexpr auto verb = "clock";
    static constexpr auto title = "Correct the turn";

    int turn = 0;
    Phase phase{};
    Side acting{};
    Victor victor{};

    void describe(FactList& facts, const Scoresheet& sheet) {
        const auto& now = sheet.record.clock;
        facts.number("turn", turn, "the turn", {0, sheet.setup->turn_limit}, now.turn)
            .choice("phase", phase, "the phase", now.phase)
            .choice("side", acting,
                    "who is acting: the first side is " + sheet.setup->sides[Side::first],
                    now.acting)
            .choice("winner", victor, "if the phase is `over`", victor_of(now.winner));
    }
    [[nodiscard]] Objection check_facts(const Scoresheet& sheet) const {
        if (phase == Phase::over) return std::nullopt;
        if ((phase == Phase::deployment) != (turn == 0))
            refuse("turn: turn 0 is the deployment, and the phases begin with turn 1");
        if (victor != Victor::none && victor != victor_of(sheet.record.clock.winner))
            refuse("winner: there is none until the phase is `over`");
        return std::nullopt;
    }
    void set(auto& clock) const {
        clock.turn = turn;
        clock.phase = phase;
        clock.acting = acting;
        clock.winner = phase == Phase::over ? side_of(victor) : std::nullopt;
    }
};

}  // namespace astragal
