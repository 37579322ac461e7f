#pragma once

#include "game/action.hpp"
#include "game/umpiring.hpp"

namespace astragal {

/// One kind of thing that an umpire does, with the type of its facts erased.
template <class Scoresheet>
struct Duty {
    const char* name;
    const char* title;
    std::size_t units;
    /// What he may tick or fill in. Nothing if the duty is of no use for those units. Refuses, with
    /// the reason, units that the rules bar from it.
    std::optional<std::vector<Parameter>> (*form)(const Scoresheet&, Picked);
    /// What he would overrule by doing it now. Empty if nothing.
    std::string (*caution)(const Scoresheet&, Picked);
    void (*settle)(Scoresheet&, Picked, const Arguments&, Dice&, Log&);
    std::vector<Forecast> (*forecast)(const Scoresheet&, Picked, const Arguments&) = nullptr;
    Secrecy (*secrecy)(const Scoresheet&, Picked) = nullptr;
    const char* also = nullptr;  ///< Another verb for it.
};

/// Makes an action into something that an umpire can enter: its form, its refusals and its odds.
///
/// A rule of the game works on the sheet's `forces()` and `scene(dice, log)`. What only an umpire
/// does, such as a correction, takes the sheet itself, and has `resolve(Scoresheet&, Dice&, Log&)`.
/// Either may have `Secrecy secrecy(const Scoresheet&) const`, and in place of `check_turn`,
/// `std::string caution(const Scoresheet&) const` for words that no Refusal can hold.
template <class Scoresheet, Action Facts>
class DutyOf {
public:
    static constexpr Duty<Scoresheet> duty() {
        Duty<Scoresheet> made{Facts::verb, Facts::title, unit_count<Facts>, form, caution, settle};
        if constexpr (requires { &Facts::for_odds; }) made.forecast = forecast;
        if constexpr (requires { &Facts::secrecy; }) made.secrecy = secrecy;
        if constexpr (requires { Facts::also; }) made.also = Facts::also;
        return made;
    }

private:
    template <class Some>
    static constexpr bool takes_sheet = requires(const Some& facts, Scoresheet& sheet, Dice& dice,
                                                 Log& log) { facts.resolve(sheet, dice, log); };

    static decltype(auto) view_of(const Scoresheet& sheet) {
        if constexpr (takes_sheet<Facts>) {
            return (sheet);
        } else {
            return sheet.forces();
        }
    }

    template <class Some>
    static void resolve(const Some& facts, Scoresheet& sheet, Dice& dice, Log& log) {
        if constexpr (takes_sheet<Some>) {
            facts.resolve(sheet, dice, log);
        } else {
            auto scene = sheet.scene(dice, log);
            // What must move is for the players to see to.
            static_cast<void>(facts.resolve(scene));
        }
    }

    static Facts about([[maybe_unused]] Picked units) {
        Facts facts{};
        if constexpr (unit_count<Facts> > 0) facts.unit = units.front();
        if constexpr (unit_count<Facts> > 1) facts.target = units.back();
        return facts;
    }

    static void require(const Scoresheet& sheet, const Facts& facts, const Objection& objection) {
        if (objection) objection->raise(subject_of(facts), sheet.names());
    }

    static std::optional<std::vector<Parameter>> form(const Scoresheet& sheet, Picked units) {
        Facts facts = about(units);
        if constexpr (requires { &Facts::applies; }) {
            if (!facts.applies(view_of(sheet))) return std::nullopt;
        }
        require(sheet, facts, check_units(facts, view_of(sheet)));
        return gather<Parameter>([&](FactList& list) { list_facts(facts, list, view_of(sheet)); });
    }

    static std::string caution(const Scoresheet& sheet, Picked units) {
        const Facts facts = about(units);
        if constexpr (requires { &Facts::caution; }) return facts.caution(sheet);
        const Objection objection = check_turn(facts, view_of(sheet));
        return objection ? objection->explain(subject_of(facts), sheet.names()) : "";
    }

    static Facts checked(const Scoresheet& sheet, Picked units, const Arguments& given) {
        Facts facts = about(units);
        FactList list(given);
        list_facts(facts, list, view_of(sheet));
        require(sheet, facts, check_facts(facts, view_of(sheet)));
        return facts;
    }

    static void settle(Scoresheet& sheet, Picked units, const Arguments& given, Dice& dice,
                       Log& log) {
        const Facts facts = checked(sheet, units, given);
        note_overruling(caution(sheet, units), log);
        resolve(facts, sheet, dice, log);
    }

    static std::vector<Forecast> forecast(const Scoresheet& sheet, Picked units,
                                          const Arguments& given) {
        const auto foreseen = checked(sheet, units, given).for_odds();
        Scoresheet copy = sheet;
        return forecast_of([&](Dice& dice, Log& log) { resolve(foreseen, copy, dice, log); });
    }

    static Secrecy secrecy(const Scoresheet& sheet, Picked units) {
        return about(units).secrecy(sheet);
    }
};

/// All that an umpire may do, in the order that he is offered it.
template <class Scoresheet, Action... Actions>
inline constexpr std::array duties_of{DutyOf<Scoresheet, Actions>::duty()...};

}  // namespace astragal
