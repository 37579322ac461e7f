#pragma once

#include "rules/marnon/actions/gear.hpp"
#include "rules/marnon/actions/mines.hpp"
#include "rules/marnon/table/scoresheet.hpp"

// Entries that touch a side's secrets. A player makes most of them on his own link.

namespace astragal::marnon {

/// MA-22: a side's whole shopping list.
struct Shopping {
    CountOfEach<Gear> train{};

    [[nodiscard]] static bool is_open_to(const Scoresheet& sheet, Side side);
    void describe_for(FactList& facts, const Outlook& outlook);
    void resolve_for(Scoresheet& sheet, Side side, Dice& dice, Log& log) const;
};

template <bool IsGarrison>
struct ShoppingEntry : Shopping {
    static constexpr auto verb = IsGarrison ? "stock" : "buy";
    static constexpr auto title = IsGarrison ? "Stock the castle" : "Buy the train";

    [[nodiscard]] static Side side(const Scoresheet& sheet) {
        return IsGarrison ? sheet.setup->garrison : sheet.setup->besiegers();
    }
    [[nodiscard]] static bool applies(const Scoresheet& sheet) {
        return is_open_to(sheet, side(sheet));
    }
    void describe(FactList& facts, const Scoresheet& sheet) {
        describe_for(facts, sheet.forces().outlook(side(sheet)));
    }
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const {
        resolve_for(sheet, side(sheet), dice, log);
    }
    [[nodiscard]] static Secrecy secrecy(const Scoresheet& sheet) { return {side(sheet)}; }
};

/// The secret of the side that a unit is on.
Secrecy secret_about(const Scoresheet& sheet, UnitId id);

/// MA-42: nobody else sees the plot, so nobody else can object to it or overrule.
struct DigEntry : action::Dig {
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_facts(const Forces& forces) const;
    [[nodiscard]] Secrecy secrecy(const Scoresheet& sheet) const {
        return secret_about(sheet, unit);
    }
};

struct StopDigging {
    static constexpr auto verb = "stop";
    static constexpr auto title = "Stop digging";

    UnitId unit{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    void resolve(Scene& scene) const;
    [[nodiscard]] Secrecy secrecy(const Scoresheet& sheet) const {
        return secret_about(sheet, unit);
    }
};

/// All can see what a unit carries, so the umpire enters it. A refusal leaves no trace, so one for
/// want of stores would let him count them. The unit takes what there is, and all are told.
struct TakeEntry : action::Take {
    [[nodiscard]] Objection check_facts(const Siege& siege) const { return check_load(siege); }
    void resolve(Scene& scene) const;
    [[nodiscard]] static Secrecy secrecy(const Scoresheet& /*sheet*/) {
        return {.is_revealing = true};
    }
};

}  // namespace astragal::marnon
