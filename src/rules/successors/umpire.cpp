#include "rules/successors/umpire.hpp"

#include "game/common_duties.hpp"
#include "game/umpired_game.hpp"
#include "rules/successors/fighting.hpp"
#include "rules/successors/invariants.hpp"
#include "rules/successors/picture.hpp"
#include "rules/successors/procedures.hpp"
#include "rules/successors/shooting.hpp"

namespace astragal::successors {

struct Record {
    Clock clock;
    Roster roster;
};
BOOST_DESCRIBE_STRUCT(Record, (), (clock, roster))

namespace {

struct Scoresheet {
    std::shared_ptr<const Setup> setup;
    Record record;

    [[nodiscard]] const Roster& roster() const { return record.roster; }
    [[nodiscard]] const Unit& unit(UnitId id) const { return roster().units[id]; }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup->names.label(id); }

    [[nodiscard]] Progress progress() const { return record.clock.progress(); }
    [[nodiscard]] Picture picture() const;
    [[nodiscard]] std::vector<Due> dues() const;
    [[nodiscard]] std::optional<std::string> misfit() const {
        return successors::misfit(*setup, roster());
    }

    void require(UnitId id, const Objection& objection) const {
        if (objection) objection->raise(id, setup->names);
    }
    void require_target(UnitId id, UnitId target) const {
        if (!unit(target).is_present()) require(target, roster().why_not_free(target));
        if (setup->musters[id].side == setup->musters[target].side &&
            unit(id).status != Status::berserk) {
            require(id, Refusal{"{other} is not an enemy", su(43), target});
        }
    }
};

// Melee

Questions charge_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    if (are_in_contact(sheet.roster().contacts, units)) return std::nullopt;
    sheet.require_target(id, units.back());
    if (sheet.setup->troop(id).is(Card::engine))
        sheet.require(id, Refusal{"{unit} cannot fight", su(17)});
    if (sheet.unit(id).status != Status::berserk)
        sheet.require(id, sheet.roster().why_not_free(id));
    return {{Parameter::flag("charging", "it has charged, unhindered", true),
             Parameter::choice("facing", "the side that it strikes", names_of<Facing>())
                 .by_default("front"),
             Parameter::flag("rough", "the target is in rough ground or woods")}};
}

void join_battle(Scoresheet& sheet, const Particulars& given, Log& log) {
    const Contact contact{given.unit(), given.target(), given.choice<Facing>("facing"),
                          given.flag("charging") ? Round::charge : Round::first,
                          given.flag("rough")};
    log.note({su(43)}, "{} {} the {} of {}.", sheet.name(contact.attacker),
             given.flag("charging") ? "charges" : "meets", name_of(contact.facing),
             sheet.name(contact.defender));
    sheet.record.roster.disengage(contact.attacker);  // SU-29
    strike_home(*sheet.setup, sheet.record.roster, contact, log);
}

void charge(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    join_battle(sheet, given, log);
}

Questions melee_form(const Scoresheet& sheet, Picked units) {
    return charge_form(sheet, units).value_or(std::vector<Parameter>{});
}

/// The blows of the melee that a unit is in, with all who are joined to it. Those who have fought
/// this turn are left out, unless all have: the umpire then means another round.
std::vector<Blow> blows_around(const Roster& roster, UnitId id) {
    std::vector<UnitId> joined{id};
    for (std::size_t next = 0; next < joined.size(); ++next) {
        for (const UnitId enemy : enemies_in(roster.contacts, joined[next])) {
            if (std::ranges::count(joined, enemy) == 0) joined.push_back(enemy);
        }
    }
    std::vector<Blow> blows = blows_due(roster);
    std::erase_if(blows,
                  [&](const Blow& blow) { return std::ranges::count(joined, blow.unit) == 0; });
    const auto has_fought = [&](const Blow& blow) {
        return roster.units[blow.unit].deeds.has(Deed::fought);
    };
    if (!std::ranges::all_of(blows, has_fought)) std::erase_if(blows, has_fought);
    return blows;
}

/// Brings the two together if they are not yet fighting, and gives the blows of their melee.
std::vector<Blow> come_to_blows(Scoresheet& sheet, const Particulars& given, Log& log) {
    remove_the_dead(*sheet.setup, sheet.record.roster, log);
    if (!sheet.unit(given.unit()).is_present() || !sheet.unit(given.target()).is_present())
        return {};
    if (given.has("facing")) join_battle(sheet, given, log);
    return blows_around(sheet.roster(), given.unit());
}

void melee(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const std::vector<Blow> blows = come_to_blows(sheet, given, log);
    for (const Blow& blow : blows) sheet.record.roster.units[blow.unit].deeds.add(Deed::fought);
    strike_blows(*sheet.setup, sheet.record.roster, blows, dice, log);
}

std::vector<Forecast> melee_odds(const Scoresheet& sheet, const Particulars& given) {
    Scoresheet joined = sheet;
    Log unheard;
    std::vector<Forecast> rolls;
    for (const Blow& blow : come_to_blows(joined, given, unheard))
        rolls.push_back({sheet.name(blow.unit), call_for(*sheet.setup, joined.roster(), blow)});
    return rolls;
}

// Shooting

Questions shoot_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    if (!sheet.setup->troop(id).shoots()) return std::nullopt;
    sheet.require(id, why_no_missiles(*sheet.setup, sheet.roster(), id));
    sheet.require_target(id, units.back());
    if (sheet.roster().is_engaged(units.back()))
        sheet.require(id, Refusal{"{other} is in melee", su(44), units.back()});
    return {{Parameter::length("range", "the distance, if you want it checked").optional(),
             Parameter::flag("woods", "the shot is into, out of or through woods")}};
}

void require_in_range(const Scoresheet& sheet, const Particulars& given) {
    const Troop& troop = sheet.setup->troop(given.unit());
    const bool woods = given.flag("woods");
    const Inches range =
        given.has("range") ? given.length("range") : range_of(troop, woods, *sheet.setup->rules);
    Objection objection = why_out_of_range(troop, range, woods, *sheet.setup->rules);
    if (objection) objection->other = given.target();
    sheet.require(given.unit(), objection);
}

void shoot(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    require_in_range(sheet, given);
    log.note({}, "{} shoots at {}.", sheet.name(given.unit()), sheet.name(given.target()));
    loose(*sheet.setup, sheet.record.roster, given.unit(), given.target(),
          sheet.record.clock.phase == Phase::shooting, dice, log);
}

std::vector<Forecast> shoot_odds(const Scoresheet& sheet, const Particulars& given) {
    require_in_range(sheet, given);
    const Setup& setup = *sheet.setup;
    return {
        {sheet.name(given.unit()),
         shoot_call(fighter_of(setup, sheet.roster(), given.unit()),
                    fighter_of(setup, sheet.roster(), given.target()).strength(), *setup.rules)}};
}

// Morale

/// A unit that has routed in this rally phase does not try to rally until the next.
std::optional<Test> test_left(const Scoresheet& sheet, UnitId id) {
    if (sheet.unit(id).deeds.has(Deed::tested) && !sheet.unit(id).is_steady()) return std::nullopt;
    return test_due(*sheet.setup, sheet.roster(), id);
}

Questions test_form(const Scoresheet& sheet, Picked units) {
    return nothing_to_ask_if(test_left(sheet, units.front()).has_value());
}

void test(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    test_morale(*sheet.setup, sheet.record.roster, given.unit(), dice, log);
    sheet.record.roster.units[given.unit()].deeds.add(Deed::tested);
}

std::vector<Forecast> test_odds(const Scoresheet& sheet, const Particulars& given) {
    const Fighter unit = fighter_of(*sheet.setup, sheet.roster(), given.unit());
    return {{sheet.name(given.unit()),
             morale_call(*test_left(sheet, given.unit()), unit.strength(), unit.strength_lost())}};
}

Questions berserk_form(const Scoresheet& sheet, Picked units) {
    return nothing_to_ask_if(sheet.unit(units.front()).status == Status::berserk);
}

void berserk(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    berserk_turn(sheet.name(given.unit()), dice, log);
    sheet.record.roster.disengage(given.unit());
}

// The clock, and corrections

void next(Scoresheet& sheet, const Particulars& /*given*/, Dice& dice, Log& log) {
    auto& [clock, roster] = sheet.record;
    // Losses too light for a roll are forgotten, as they are on our table.
    for (std::size_t id = 0; id < roster.units.size() && clock.phase == Phase::rally; ++id) {
        if (!test_due(*sheet.setup, roster, static_cast<UnitId>(id)))
            roster.units.at(id).must_test = false;
    }
    next_phase(*sheet.setup, clock, roster, dice, log);
}

Questions correct_form(const Scoresheet& sheet, Picked units) {
    const Unit& unit = sheet.unit(units.front());
    const Muster& muster = sheet.setup->musters[units.front()];
    std::vector form{
        Parameter::number("figures", "figures or models left", 0, muster.figures)
            .by_default(unit.figures),
        Parameter::number("front", "its frontage in line", 1, muster.figures)
            .by_default(unit.front),
        Parameter::choice("formation", "its formation", names_of<Formation>())
            .by_default(name_of(unit.formation)),
        Parameter::choice("status", "how it stands", names_of<Status>())
            .by_default(name_of(unit.status)),
        Parameter::flag("must-test", "it has been hurt since it last tested", unit.must_test),
        Parameter::flag("on-hold", "it is on hold", unit.deeds.has(Deed::holding))};
    if (muster.troop->wounds > 1) {
        form.push_back(
            Parameter::number("wounds", "on a model still standing", 0, muster.troop->wounds - 1)
                .by_default(unit.wounds));
    }
    if (muster.troop->shoots())
        form.push_back(
            Parameter::flag("shot", "it has shot this turn", unit.deeds.has(Deed::shot)));
    if (unit.kills_due > 0) {
        form.push_back(Parameter::number("kills-due", "kills still to come off", 0,
                                         std::max(unit.kills_due, most_figures))
                           .by_default(unit.kills_due));
    }
    return form;
}

void correct(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    const UnitId id = given.unit();
    const auto formation = given.choice<Formation>("formation");
    sheet.require(id, why_not_formation(sheet.setup->troop(id), formation));
    Unit& unit = sheet.record.roster.units[id];
    Status status = given.choice<Status>("status");
    if (given.number("figures") == 0 && status <= Status::berserk) {
        if (!unit.is_present()) refuse("figures: a unit on the table needs at least one");
        status = Status::destroyed;
    }
    given.note_correction(sheet.name(id), log);
    unit.figures = given.number("figures");
    unit.front = given.number("front");
    unit.formation = formation;
    unit.must_test = given.flag("must-test");
    unit.deeds.set(Deed::holding, given.flag("on-hold"));
    unit.deeds.set(Deed::shot, given.is_ticked("shot"));
    if (given.has("wounds")) unit.wounds = given.number("wounds");
    if (given.has("kills-due")) unit.kills_due = given.number("kills-due");
    sheet.record.roster.set_status(id, status);
}

Questions clock_form(const Scoresheet& sheet, Picked /*units*/) {
    return clock_questions<Phase>(*sheet.setup, sheet.record.clock);
}

void set_clock(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    correct_clock<Phase>(sheet.record.clock, given, log);
    sheet.record.clock.first = sheet.record.clock.acting;
    remove_the_dead(*sheet.setup, sheet.record.roster, log);
}

constexpr std::array<Duty<Scoresheet>, 9> duties{{
    {"melee", "Melee", 2, melee_form, melee, melee_odds},
    {"shoot", "Shoot", 2, shoot_form, shoot, shoot_odds},
    {"charge", "Charge, and fight later", 2, charge_form, charge},
    parting<Scoresheet>,
    {"test", "Morale test", 1, test_form, test, test_odds},
    {"berserk", "Berserk charge", 1, berserk_form, berserk},
    {"correct", "Correct", 1, correct_form, correct},
    {"next", "Next phase", 0, while_it_lasts<Scoresheet>, next},
    {"clock", "Correct the turn", 0, clock_form, set_clock},
}};

Picture Scoresheet::picture() const {
    Picture picture = picture_of(*setup, roster(), {});
    for (RosterEntry& entry : picture.entries) {
        if (entry.is_present && unit(entry.unit).deeds.has(Deed::shot))
            entry.remarks.push_back({"has shot"});
    }
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    if (progress().over) return dues;
    const Phase phase = record.clock.phase;
    for (const Contact& contact : roster().contacts) {
        if (unit(contact.attacker).deeds.has(Deed::fought)) continue;
        dues.push_back(
            {fmt::format("Melee: {} against {}", name(contact.attacker), name(contact.defender)),
             "melee",
             {contact.attacker, contact.defender}});
    }
    for (const std::vector<UnitId>& army : setup->armies) {
        for (const UnitId id : army) {
            if (const auto test = test_left(*this, id)) {
                dues.push_back(
                    {fmt::format("{} test{}: {}", test == Test::rally ? "Rally" : "Morale",
                                 phase < Phase::rally ? ", in the rally phase" : "", name(id)),
                     "test",
                     {id}});
            }
            if (phase != Phase::manoeuvre && phase != Phase::march) continue;
            if (unit(id).status == Status::berserk)
                dues.push_back({"Berserk charge: " + name(id), "berserk", {id}});
            if (unit(id).status == Status::routing)
                dues.push_back({name(id) + " runs a charge move toward its own edge."});
        }
    }
    add_breaking_points(dues, *setup, picture());
    return dues;
}

}  // namespace

std::unique_ptr<Game> umpired_game(const Battle& battle) {
    return std::make_unique<UmpiredGame<Scoresheet>>(
        Scoresheet{battle.shared_setup(), {battle.clock(), battle.roster()}}, duties);
}

}  // namespace astragal::successors
