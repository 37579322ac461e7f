#include "rules/classical_hack/umpire/movement.hpp"

#include "game/common_duties.hpp"
#include "rules/classical_hack/calls.hpp"
#include "rules/classical_hack/hazards.hpp"
#include "rules/classical_hack/labour.hpp"

namespace astragal::classical_hack {
namespace {

Forecast inches_for(std::string title, Stride stride) {
    return {std::move(title), {"distance", {"for=" + name_of(stride)}}};
}

bool is_besieger(const Scoresheet& sheet, UnitId id) {
    return sheet.muster(id).side == sheet.setup->besiegers();
}

Questions place_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    const UnitId carrier = units.back();
    const Muster& rider = sheet.muster(id);
    const Muster& host = sheet.muster(carrier);
    if (rider.work || !sheet.unit(id).is_present() || sheet.unit(id).on == carrier)
        return std::nullopt;
    if (rider.is(Kind::commander)) {
        sheet.require(id, why_no_attachment(sheet.forces(), id, carrier));
        return nothing_to_ask_if(true);
    }
    const bool is_carrier = host.work ? host.is_masonry() && rider.is_foot()
                                      : host.troop->holds > 0 && rider.side == host.side;
    if (!is_carrier) return std::nullopt;
    sheet.require(id, sheet.forces().why_not_free(id));
    sheet.require(id, sheet.forces().why_no_place(id, carrier));
    return nothing_to_ask_if(true);
}

void place(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const Scene scene = sheet.scene(dice, log);
    const UnitId id = given.unit();
    if (sheet.muster(id).is(Kind::commander)) {
        attach(scene, id, given.target());
        return;
    }
    scene.put_on(id, given.target());
    const bool is_wall = sheet.muster(given.target()).work.has_value();
    log.note({is_wall ? ch(40) : ch(41)}, "{} {} {}.", sheet.name(id), is_wall ? "mans" : "boards",
             sheet.name(given.target()));
    if (is_wall && is_besieger(sheet, id)) scene.raise_alarm(Signal::landing);
}

Questions set_down_form(const Scoresheet& sheet, Picked units) {
    const Muster& muster = sheet.muster(units.front());
    return nothing_to_ask_if(sheet.unit(units.front()).on && !muster.is(Kind::commander) &&
                             !muster.has(Trait::battery));
}

void set_down(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const Scene scene = sheet.scene(dice, log);
    const UnitId id = given.unit();
    const bool lands = scene.is_afloat(id);
    log.note({lands ? ch(29) : ch(40)}, "{} {} from {}.", sheet.name(id),
             lands ? "lands" : "comes down", sheet.name(scene.footing(id)));
    scene.amend(id).on.reset();
    if (!lands) return;
    scene.disorder(id, "by its assault from a vessel");
    if (is_besieger(sheet, id)) scene.raise_alarm(Signal::landing);
}

Questions build_form(const Scoresheet& sheet, Picked units) {
    return nothing_to_ask_if(is_unfinished_ramp(sheet.forces(), units.front()));
}

void build(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const Scene scene = sheet.scene(dice, log);
    scene.amend(given.unit()).deeds.add(Deed::moved);
    extend_ramp(scene, given.unit(), sheet.muster(given.unit()).depth);
}

Questions reach_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    const Muster& muster = sheet.muster(id);
    if ((!muster.is(Kind::troops) && !muster.is_vessel()) || sheet.forces().why_not_free(id))
        return std::nullopt;
    if (!muster.is_vessel() || !sheet.forces().has_alexander(id)) return nothing_to_ask_if(true);
    return {{Parameter::flag("charging", "it is charging, and not only moving", true),
             Parameter::flag("breach", "it is making for a breach")}};
}

void roll_reach(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const std::string& name = sheet.name(given.unit());
    const bool is_charging = !given.has("charging") || given.flag("charging");
    Inches reach = sheet.forces().move_of(given.unit());
    if (is_charging) reach = reach + roll_inches(Stride::charge, name, sheet.rules(), dice, log);
    if (given.is_ticked("breach"))
        reach = reach + roll_inches(Stride::dash, name, sheet.rules(), dice, log);
    log.note({ch(3)}, "{} can {} {}.", name, is_charging ? "charge" : "move", reach);
}

Questions push_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    if (!sheet.muster(id).is_engine() || !sheet.forces().is_solid(id)) return std::nullopt;
    sheet.require(id, sheet.forces().why_not_free(id));
    if (!sheet.muster(id).is(Kind::tower)) return nothing_to_ask_if(true);
    return {{Parameter::flag("ramp", "it is on a ramp", true)}};
}

void push(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const Scene scene = sheet.scene(dice, log);
    scene.amend(given.unit()).deeds.add(Deed::moved);
    roll_inches(Stride::push, sheet.name(given.unit()), sheet.rules(), dice, log);
    if (given.is_ticked("ramp")) sway(scene, given.unit());
}

std::vector<Forecast> push_odds(const Scoresheet& sheet, const Particulars& given) {
    std::vector rolls{inches_for("The push", Stride::push)};
    if (given.is_ticked("ramp"))
        rolls.push_back({"A fall", call_for("topple", 1, sheet.unit(given.unit()).lurches)});
    return rolls;
}

Questions flee_form(const Scoresheet& sheet, Picked units) {
    if (!sheet.muster(units.front()).is(Kind::fugitives) ||
        !sheet.unit(units.front()).is_present() || sheet.progress().over)
        return std::nullopt;
    if (!sheet.record.roster.is_alarmed)
        sheet.require(units.front(), Refusal{"{unit} has not set out", ch(37)});
    return {{Parameter::length("clear", "how far the route is clear, if an enemy stands on it")
                 .optional()}};
}

void flee(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const Scene scene = sheet.scene(dice, log);
    const UnitId id = given.unit();
    Inches far =
        scene.move_of(id) + roll_inches(Stride::flight, sheet.name(id), sheet.rules(), dice, log);
    if (given.has("clear")) far = std::min(far, given.length("clear"));
    scene.amend(id).deeds.add(Deed::moved);
    run_the_route(scene, sheet.record.clock, id, far);
}

}  // namespace

constexpr SiegeDuty place_duty{"place", "Put the first on the second", 2, place_form, place};
constexpr SiegeDuty set_down_duty{"down", "Land, or come down", 1, set_down_form, set_down};
constexpr SiegeDuty build_duty{"build", "Build on", 1, build_form, build};

constexpr SiegeDuty fill_duty{
    "fill", "Fill the ditch", 2,
    [](const Scoresheet& sheet, Picked units) {
        return nothing_to_ask_if(!why_no_fill(sheet.forces(), units.front(), units.back()));
    },
    [](Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
        fill(sheet.scene(dice, log), given.unit(), given.target());
    }};

constexpr SiegeDuty barricade_duty{
    "barricade", "Barricade", 1,
    [](const Scoresheet& sheet, Picked units) {
        return nothing_to_ask_if(!why_no_barricade(sheet.forces(), units.front()));
    },
    [](Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
        barricade(sheet.scene(dice, log), given.unit());
    }};

constexpr SiegeDuty pad_duty{
    "pad", "Hang fenders", 1,
    [](const Scoresheet& sheet, Picked units) {
        return nothing_to_ask_if(!why_no_fenders(sheet.forces(), units.front()));
    },
    [](Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
        pad(sheet.scene(dice, log), given.unit());
    }};

constexpr SiegeDuty reach_duty{"reach", "Roll for a charge", 1, reach_form, roll_reach};
constexpr SiegeDuty push_duty{"push", "Push", 1, push_form, push, push_odds};

constexpr SiegeDuty shoals_duty{
    "shoals",
    "Enter a harbour or shoals",
    1,
    [](const Scoresheet& sheet, Picked units) {
        return nothing_to_ask_if(sheet.muster(units.front()).is_vessel() &&
                                 sheet.unit(units.front()).is_present());
    },
    [](Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
        sound_channel(sheet.scene(dice, log), given.unit());
    },
    [](const Scoresheet&, const Particulars&) {
        return std::vector<Forecast>{{"A wreck", {"shoals", {}}}};
    }};

constexpr SiegeDuty flee_duty{"flee", "Flee", 1, flee_form, flee};

}  // namespace astragal::classical_hack
