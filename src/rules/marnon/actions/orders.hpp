#pragma once

#include "rules/marnon/actions/facts.hpp"

// Standing orders (MA-37), and what keeps a unit from them.

namespace astragal::marnon {

inline Objection why_engaged(const Siege& siege, UnitId id) {
    if (!siege.is_in_melee(id)) return std::nullopt;
    return Refusal{.text = "{unit} is in a melee", .rule = ma(37), .subject = id};
}

/// Why a unit has no time this turn to march, work or shoot.
inline Objection why_busy(const Siege& siege, UnitId id) {
    if (const Objection objection = why_engaged(siege, id)) return objection;
    if (siege.unit(id).deeds.empty()) return std::nullopt;
    return Refusal{"{unit} has done something else this turn", ma(37)};
}

/// MA-25
inline Objection why_not_by_night(const Siege& siege) {
    if (!siege.is_night()) return std::nullopt;
    return Refusal{"by night there is no work against the walls but mining", ma(25)};
}

/// Any order but to hide takes a unit off its mine.
void give_order(Scene& scene, UnitId id, const Job& job);

// On screen an order is its side's secret, so each of these makes just one note.

void announce_order(Scene& scene, UnitId id);
void end_order(Scene& scene, UnitId id, const Refusal& why);

/// Takes a unit off any mine that it is digging, and puts its tools back.
void leave_mine(Scene& scene, UnitId id);

namespace action {

struct Halt {
    static constexpr auto verb = "halt";
    static constexpr auto title = "Halt its work";

    UnitId unit{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.can_act(unit) && forces.job(unit).errand != Errand::stand;
    }
    void resolve(Scene& scene) const { give_order(scene, unit, {}); }
};

}  // namespace action

}  // namespace astragal::marnon
