#include "rules/classical_hack/model/forces.hpp"

namespace astragal::classical_hack {
namespace {

Objection why_no_place_on_wall(const Forces& forces, UnitId id, UnitId wall) {
    const Muster& rider = forces.muster(id);
    if (!rider.is_foot() && !rider.has(Trait::battery))
        return Refusal{"only foot can stand on {other}", ch(40), wall};
    for (const UnitId other : forces.riders(wall)) {
        if (other != id &&
            (!forces.are_friends(id, other) || forces.muster(other).is(rider.troop->kind)))
            return Refusal{"{other} is there already", rider.is_foot() ? ch(40) : ch(28), other};
    }
    return std::nullopt;
}

Inches usual_move(const Forces& forces, UnitId id) {
    const MovementData& data = forces.rules().movement;
    const Muster& piece = forces.muster(id);
    if (piece.is_engine()) return Inches::of(data.push_die);
    if (piece.is_vessel()) return piece.is(Kind::warship) ? data.warship : data.barge;
    if (piece.is(Kind::commander)) return data.mounted;
    const Inches move = forces.rules().move_in(piece.troop->order);
    return forces.is_laden(id) ? move * (data.laden_percent / 100.0) : move;
}

}  // namespace

std::vector<UnitId> Forces::riders(UnitId id) const {
    std::vector<UnitId> found;
    for (const UnitId other : setup.pieces) {
        if (unit(other).on == id) found.push_back(other);
    }
    return found;
}

std::optional<UnitId> Forces::holder(UnitId id) const {
    std::optional<UnitId> engine;
    for (const UnitId rider : riders(id)) {
        if (muster(rider).is(Kind::troops)) return rider;
        if (!engine && muster(rider).is_engine()) engine = rider;
    }
    return engine;
}

std::vector<UnitId> Forces::commanders(UnitId id) const {
    std::vector<UnitId> found;
    for (const UnitId other : setup.armies[muster(id).side]) {
        if (!muster(other).is(Kind::commander) || !unit(other).on) continue;
        if (unit(other).on == id || (muster(id).is_vessel() && footing(other) == id))
            found.push_back(other);
    }
    return found;
}

bool Forces::has_alexander(UnitId id) const {
    return std::ranges::any_of(commanders(id),
                               [&](UnitId each) { return muster(each).has(Trait::alexander); });
}

bool Forces::is_caught_up(UnitId id) const {
    const auto ties = [&](UnitId fighter) {
        return fighter == id || unit(id).on == fighter || unit(fighter).on == id;
    };
    return std::ranges::any_of(roster.contacts, [&](const Contact& each) {
        return ties(each.attacker) || ties(each.defender);
    });
}

Objection Forces::why_not_in(Phase phase) const {
    constexpr std::array texts{
        "that is done before the battle",     "that is done in the charges phase",
        "that is done in the shooting phase", "that is done in the movement phase",
        "that is done in the melee phase",    "that is done in the recovery phase"};
    if (clock.phase == phase) return std::nullopt;
    return Refusal{texts.at(index_of(phase)), ch(1)};
}

Objection Forces::why_not_steady(UnitId id) const {
    if (muster(id).work) return Refusal{"{unit} is part of the works", ch(40)};
    if (muster(id).is(Kind::fugitives)) return Refusal{"{unit} keeps to a fixed route", ch(35)};
    switch (unit(id).status) {
        case Status::steady: return std::nullopt;
        case Status::pursuing: return Refusal{"{unit} is pursuing", ch(43)};
        case Status::evading: return Refusal{"{unit} is evading", ch(42)};
        case Status::routing: return Refusal{"{unit} is routing", ch(18)};
        default: return Refusal{"{unit} is out of the battle", ch(39)};
    }
}

Objection Forces::why_not_free(UnitId id) const {
    if (auto objection = why_not_steady(id)) return objection;
    if (is_caught_up(id)) return Refusal{"{unit} is caught up in a melee", ch(12)};
    return std::nullopt;
}

Objection Forces::why_no_target(UnitId id, UnitId target) const {
    if (are_friends(id, target)) return Refusal{"{other} is on the side of {unit}", ch(39), target};
    if (!unit(target).is_present()) {
        return Refusal{
            muster(target).work ? "{other} no longer stands" : "{other} is out of the battle",
            ch(39), target};
    }
    if (muster(target).is(Kind::commander))
        return Refusal{"{other} can be reached only through his unit", ch(41), target};
    return std::nullopt;
}

Objection Forces::why_no_place(UnitId id, UnitId carrier) const {
    const Muster& rider = muster(id);
    const Muster& host = muster(carrier);
    if (!unit(carrier).is_present()) return Refusal{"{other} is gone", ch(41), carrier};
    if (rider.is(Kind::commander)) {
        if (host.can_fight() && are_friends(id, carrier)) return std::nullopt;
        return Refusal{"{unit} can join only troops, an engine or a vessel of his own side",
                       ch(41)};
    }
    if (rider.has(Trait::battery) && host.work != Work::tower)
        return Refusal{"{unit} must stand on a tower of the walls", ch(28)};
    if (host.is_masonry()) return why_no_place_on_wall(*this, id, carrier);
    const bool fits =
        rider.is_foot() || rider.is(Kind::ballista) || (host.is_vessel() && rider.is(Kind::ram));
    if (host.work || host.troop->holds == 0 || !fits || unit(carrier).on ||
        !are_friends(id, carrier))
        return Refusal{"{other} cannot carry {unit}", ch(41), carrier};
    int load = unit(id).figures;
    for (const UnitId other : riders(carrier))
        load += other == id || muster(other).is(Kind::commander) ? 0 : unit(other).figures;
    if (load <= host.troop->holds) return std::nullopt;
    return Refusal{"with {unit}, {other} would have more figures than it holds", ch(41), carrier};
}

Inches Forces::move_of(UnitId id, bool is_charging) const {
    const Inches move = usual_move(*this, id);
    return muster(id).rules().empty() ? move : lengthened(move, move_modifiers(id, is_charging));
}

Modifiers Forces::move_modifiers(UnitId id, bool is_charging) const {
    Circumstances now;
    now.set(When::charging, is_charging);
    now.set(When::disordered, unit(id).disordered);
    now.set(When::routing, unit(id).status == Status::routing);
    now.set(When::laden, is_laden(id));
    return rules().specials.added(On::move, muster(id).rules(), now);
}

Inches lengthened(Inches move, const Modifiers& modifiers) {
    constexpr int most_added = 48;
    const int added = std::clamp(modifiers.total(), -most_added, most_added);
    return std::max(move + Inches::of(added), std::min(move, 1_in));
}

}  // namespace astragal::classical_hack
