#include "rules/classical_hack/table/corrections.hpp"

#include "rules/classical_hack/actions/place.hpp"

namespace astragal::classical_hack {
namespace {

void describe_work(FactList& facts, Unit& wanted, const Unit& now, const Muster& muster) {
    if (muster.work == Work::ramp) {
        facts.length("inches", wanted.progress, "how much is built", now.progress);
        return;
    }
    bool is_open = !wanted.is_present();
    facts.flag("open", is_open, "it is breached, or filled", !now.is_present());
    wanted.status = is_open ? Status::destroyed : Status::steady;
    if (muster.work == Work::ditch)
        facts.length("inches", wanted.progress, "how much is filled", now.progress);
    if (muster.is_masonry()) facts.flag("fenders", wanted.fenders, "it is padded", now.fenders);
}

void describe_test(FactList& facts, std::optional<Test>& wanted, std::optional<Test> now) {
    if (now) {
        bool owes = wanted.has_value();
        facts.flag("must-test", owes, "it owes a test", true);
        wanted = owes ? now : std::nullopt;
        return;
    }
    // The other tests follow from a rout.
    constexpr std::array<std::optional<Test>, 4> causes{std::nullopt, Test::lost_melee,
                                                        Test::under_fire, Test::half_strength};
    std::vector<std::string> names;
    names.reserve(causes.size());
    for (const std::optional<Test> cause : causes)
        names.push_back(cause ? name_of(*cause) : "none");
    int place = static_cast<int>(std::ranges::find(causes, wanted) - causes.begin());
    facts.choice("test-owed", place, "by its cause", names, 0);
    wanted = causes.at(static_cast<std::size_t>(place));
}

void describe_fighter(FactList& facts, Unit& wanted, const Unit& now, const Muster& muster) {
    const auto describe_deed = [&](std::string_view name, Deed deed, std::string_view help) {
        bool is_done = wanted.deeds.has(deed);
        facts.flag(name, is_done, help, now.deeds.has(deed));
        wanted.deeds.set(deed, is_done);
    };
    facts.flag("disordered", wanted.disordered, "it is disordered", now.disordered);
    describe_deed("fought", Deed::fought, "it has fought this turn");
    describe_test(facts, wanted.test, now.test);
    describe_deed("saw-rout", Deed::saw_rout, "it has tested for a rout this turn");
    if (muster.weapon()) describe_deed("shot", Deed::shot, "it has shot this turn");
    if (muster.is(Kind::tower)) {
        facts.number("sways", wanted.lurches, "the turns running that it has moved on a ramp",
                     {0, most_tries}, now.lurches);
    }
    if (!muster.is_foot()) return;
    facts.flag("ladders", wanted.ladders, "it has ladders", now.ladders)
        .number("fascines", wanted.fascines, "those that it carries", {0, most_figures},
                now.fascines)
        .flag("barricade", wanted.barricaded, "it is behind a barricade", now.barricaded);
}

/// The roster with a unit corrected, and all that follows from that.
Roster roster_with(const Scoresheet& sheet, UnitId id, Unit unit) {
    const Unit& now = sheet.record.roster.units[id];
    if (unit.figures == 0 && !sheet.setup->musters[id].work && unit.is_present() &&
        now.is_present())
        unit.status = Status::destroyed;
    // Otherwise the end of the turn would undo it.
    if (unit.lurches != now.lurches) unit.deeds.add(Deed::swayed);

    Scoresheet trial = sheet;
    AverageDice unrolled;
    Log unheard;
    const Scene scene = trial.scene(unrolled, unheard);
    scene.amend(id) = unit;
    if (!unit.is_steady()) scene.disengage(id);
    if (!unit.is_present()) scene.remove(id, unit.status);
    return std::move(trial.record.roster);
}

}  // namespace

void UnitCorrection::describe(FactList& facts, const Scoresheet& sheet) {
    const Unit& now = sheet.record.roster.units[unit];
    const Muster& muster = sheet.setup->musters[unit];
    if (facts.answers() != nullptr) wanted = now;
    if (muster.work) {
        describe_work(facts, wanted, now, muster);
        return;
    }
    if (muster.can_fight())
        facts.number("figures", wanted.figures, "figures left", {0, muster.figures}, now.figures);
    facts.choice("status", wanted.status, "how it stands", now.status);
    if (muster.is(Kind::fugitives))
        facts.length("inches", wanted.progress, "how far along the route it is", now.progress);
    if (muster.can_fight()) describe_fighter(facts, wanted, now, muster);
}

Objection UnitCorrection::check_facts(const Scoresheet& sheet) const {
    const Muster& muster = sheet.setup->musters[unit];
    const Inches whole = muster.work ? muster.depth : sheet.setup->race.route.length();
    if (wanted.progress > whole + tolerance) refuse("inches: the most is {}", whole);
    if (const auto why = misfit(*sheet.setup, roster_with(sheet, unit, wanted)))
        refuse("then {}", *why);
    return std::nullopt;
}

void UnitCorrection::resolve(Scoresheet& sheet, Dice& dice, Log& log) const {
    note_correction(*this, sheet, sheet.names().label(unit), log);
    sheet.record.roster = roster_with(sheet, unit, wanted);
    if (sheet.forces().is_breach(unit)) sheet.scene(dice, log).raise_alarm(Signal::breach);
}

bool TriesCorrection::applies(const Scoresheet& sheet) const {
    const Forces forces = sheet.forces();
    const Muster& own = forces.muster(unit);
    const Muster& mark = forces.muster(target);
    const bool can_try = own.is(Kind::ram) || own.is(Kind::ballista)
                             ? mark.is_breachable() || mark.is_engine() || mark.is_vessel()
                             : own.is_foot() && mark.is_engine();
    return can_try && own.side != mark.side && forces.unit(unit).is_present();
}

void TriesCorrection::describe(FactList& facts, const Scoresheet& sheet) {
    const Forces forces = sheet.forces();
    facts
        .number("tries", tries, "those made so far", {0, most_tries},
                forces.unit(unit).tries_against(target))
        .flag("tried", has_tried, "it has attacked this turn, as it must to keep its count",
              forces.has(unit, attack_of(forces.muster(unit))));
}

void TriesCorrection::resolve(Scoresheet& sheet, Dice& /*dice*/, Log& log) const {
    const UnitNames& names = sheet.names();
    note_correction(*this, sheet,
                    fmt::format("{} against {}", names.label(unit), names.label(target)), log);
    Unit& attacker = sheet.record.roster.units[unit];
    attacker.mark = target;
    attacker.tries = tries;
    attacker.deeds.set(attack_of(sheet.setup->musters[unit]), has_tried);
}

bool Restoration::applies(const Scoresheet& sheet) const {
    const Forces forces = sheet.forces();
    return why_not_placed_alone(forces, unit) && !forces.unit(unit).is_present() &&
           !forces.why_no_place(unit, target);
}

void Restoration::resolve(Scoresheet& sheet, Dice& /*dice*/, Log& log) const {
    Unit& rider = sheet.record.roster.units[unit];
    rider = {.figures = std::max(rider.figures, 1), .on = target};
    log.note({}, "The umpire puts {} back, with {}.", sheet.names().label(unit),
             sheet.names().label(target));
}

void RaceCorrection::describe(FactList& facts, const Scoresheet& sheet) {
    const Record& now = sheet.record;
    facts.flag("set-out", have_set_out, "the fugitives have set out", now.roster.is_alarmed)
        .flag("inside", foothold.is_inside, "besieging troops are inside the city",
              now.foothold.is_inside)
        .flag("on-route", foothold.is_on_route,
              "some stand on the route ahead of the king, and are not fighting",
              now.foothold.is_on_route);
}

void RaceCorrection::resolve(Scoresheet& sheet, Dice& /*dice*/, Log& log) const {
    note_correction(*this, sheet, "the race", log);
    sheet.record.roster.is_alarmed = have_set_out;
    sheet.record.foothold = foothold;
}

void TurnCorrection::resolve(Scoresheet& sheet, Dice& /*dice*/, Log& log) const {
    note_correction(*this, sheet, "the turn", log);
    set(sheet.record.clock);
}

}  // namespace astragal::classical_hack
