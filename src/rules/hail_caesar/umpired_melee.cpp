#include "rules/hail_caesar/umpired_melee.hpp"

#include "game/common_duties.hpp"
#include "rules/hail_caesar/fight_procedure.hpp"

namespace astragal::hail_caesar {
namespace {

/// The name of one unit's parameter: "B1.supports".
std::string its(const Scoresheet& sheet, UnitId id, std::string_view what) {
    return fmt::format("{}.{}", sheet.setup->names.handle(id), what);
}

/// HC-7: whether a friend is shaken, and not yet a support of the unit.
bool is_shaken_newcomer(const Scoresheet& sheet, UnitId id, UnitId other) {
    return sheet.is_shaken(other) && std::ranges::count(sheet.footing_of(id).supports, other) == 0;
}

/// `is_sought` is for a unit that the fight has just come to.
void add_footing(std::vector<Parameter>& form, const Scoresheet& sheet, UnitId id, bool is_sought) {
    const Setup& setup = *sheet.setup;
    std::vector<UnitId> friends = setup.armies[setup.musters[id].side];
    std::erase_if(friends, [&](UnitId other) {
        return other == id || !is_fit_to_support(sheet.roster(), other);
    });
    const Footing footing = sheet.footing_of(id);
    const Division& division = sheet.roster().divisions[sheet.division_of(id)];
    if (!friends.empty()) {
        form.push_back(unit_list(its(sheet, id, "supports"),
                                 "friends that touch its flanks or rear", friends, footing.supports,
                                 most_supports_in(sheet.unit(id).formation), setup.names));
    }
    if (std::ranges::any_of(friends,
                            [&](UnitId other) { return is_shaken_newcomer(sheet, id, other); })) {
        form.push_back(Parameter::flag(its(sheet, id, "unmoved"),
                                       "its shaken supports stood there already", is_sought));
    }
    form.push_back(
        Parameter::flag(its(sheet, id, "uphill"), "it has the higher ground", footing.uphill));
    form.push_back(Parameter::number(its(sheet, id, "commander"), "attacks that its commander adds",
                                     0, most_commander_attacks)
                       .by_default(division.commander_with == id ? division.attacks : 0));
}

Footing footing_given(const Scoresheet& sheet, const Particulars& given, UnitId id) {
    Footing footing{given.units_in(its(sheet, id, "supports"), sheet.setup->names),
                    given.flag(its(sheet, id, "uphill"))};
    const std::string unmoved = its(sheet, id, "unmoved");
    for (const UnitId support : footing.supports) {
        if (!is_shaken_newcomer(sheet, id, support) || given.is_ticked(unmoved)) continue;
        refuse(
            "{} is shaken, and cannot move up in support; tick {} if it stood there already (HC-7)",
            sheet.name(support), unmoved);
    }
    return footing;
}

/// Why a unit that has come to touch an enemy cannot have charged it.
Objection why_not_charging(const Scoresheet& sheet, UnitId id, UnitId target) {
    if (sheet.is_held_in_support(id)) return busy_supporting();
    // HC-23: disorder that it met on the way in does not stop it.
    const bool is_halted = sheet.unit(id).deeds.has(Deed::began_disordered) ||
                           sheet.roster().divisions[sheet.division_of(id)].broken;
    if (is_halted) return why_not_free(*sheet.setup, sheet.roster(), id);
    return why_no_charge(*sheet.setup, sheet.roster(), id, target);
}

/// HC-49: the sides of a unit that another enemy could strike.
std::vector<Facing> open_sides(const Roster& roster, UnitId target) {
    std::vector sides{Facing::front, Facing::flank, Facing::flank, Facing::rear};
    if (roster.is_one_of_several(target)) return sides;
    if (std::cmp_equal(roster.enemies_fought(target), most_attackers)) return {};
    for (const Contact& contact : roster.contacts) {
        if (!contact.involves(target)) continue;
        const auto taken = std::ranges::find(sides, contact.struck_by(contact.enemy_of(target)));
        if (taken != sides.end()) sides.erase(taken);
    }
    return sides;
}

void place_commander(Scoresheet& sheet, const Particulars& given, UnitId id) {
    Division& division = sheet.record.roster.divisions[sheet.division_of(id)];
    const int attacks = given.number(its(sheet, id, "commander"));
    if (attacks > 0) division.commander_with = id;
    if (division.commander_with == id) division.attacks = attacks;
}

/// Brings the two together if they are not yet fighting, and notes how each stands.
void join_battle(Scoresheet& sheet, const Particulars& given, Log& log) {
    Roster& roster = sheet.record.roster;
    const UnitId id = given.unit();
    const UnitId target = given.target();
    const std::array footings{footing_given(sheet, given, id), footing_given(sheet, given, target)};
    if (given.has("facing")) {
        const Contact contact{id, target, given.choice<Facing>("facing")};
        const bool is_charge = given.flag("charging");
        if (is_charge && std::ranges::count(open_sides(roster, target), contact.facing) == 0)
            sheet.require(id, side_is_taken(target));
        if (is_charge) sheet.require(id, why_not_charging(sheet, id, target));
        const bool is_frontal = contact.facing == Facing::front && is_charge;
        if (!is_frontal && (given.is_ticked("countercharge") || given.is_ticked("close-ranks")))
            sheet.require(target, Refusal{"{unit} is not charged from the front", hc(36)});
        log.note({hc(11)}, "{} {} the {} of {}.", sheet.name(id), is_charge ? "charges" : "meets",
                 name_of(contact.facing), sheet.name(target));
        engage(*sheet.setup, roster, contact, is_charge ? Round::charging : Round::first, log);
        if (given.is_ticked("countercharge")) roster.units[target].round = Round::charging;
        if (given.is_ticked("close-ranks")) roster.units[target].closed_ranks = true;
    }
    sheet.record.footings[id] = footings.front();
    sheet.record.footings[target] = footings.back();
    for (const UnitId each : {id, target}) place_commander(sheet, given, each);
}

Melee melee_of(const Scoresheet& sheet, const Particulars& given) {
    const auto is_theirs = [&](const Contact& contact) {
        return contact.involves(given.unit()) && contact.involves(given.target());
    };
    return melee_around(*sheet.setup, sheet.roster(),
                        *std::ranges::find_if(sheet.roster().contacts, is_theirs),
                        [&](UnitId id, UnitId /*enemy*/, std::span<const UnitId> taken) {
                            return sheet.footing_of(id, taken);
                        });
}

}  // namespace

Questions charge_form(const Scoresheet& sheet, Picked units) {
    const Roster& roster = sheet.roster();
    const UnitId id = units.front();
    const UnitId target = units.back();
    if (are_in_contact(roster.contacts, units)) return std::nullopt;
    sheet.require(id, why_no_target(*sheet.setup, roster, id, target));
    if (sheet.unit(id).broken || roster.is_engaged(id))
        sheet.require(id, why_not_free(*sheet.setup, roster, id));
    if (why_no_charge(*sheet.setup, roster, id))
        sheet.require(id, Refusal{"{unit} is shaken, and cannot move into a fight", hc(7)});
    const std::vector<Facing> sides = open_sides(roster, target);
    if (sides.empty())
        sheet.require(id, Refusal{"every side of {other} has an enemy on it", hc(49), target});

    std::vector form{
        Parameter::flag("charging", "it has charged", !why_not_charging(sheet, id, target)),
        Parameter::choice("facing", "the side that it strikes", names_of<Facing>())
            .by_default(name_of(sides.front()))};
    if (!why_not_free(*sheet.setup, roster, target)) {  // HC-49
        if (sheet.profile(target).is_mounted() && !why_not_charging(sheet, target, id))
            form.push_back(Parameter::flag("countercharge", "the target charges too"));
        if (sheet.profile(target).is_heavy_infantry())
            form.push_back(Parameter::flag("close-ranks", "the target closes ranks"));
    }
    for (const UnitId each : units)
        add_footing(form, sheet, each, each == target && !roster.is_engaged(target));
    return form;
}

void settle_charge(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    join_battle(sheet, given, log);
}

Questions melee_form(const Scoresheet& sheet, Picked units) {
    if (auto form = charge_form(sheet, units)) return form;
    std::vector<Parameter> form;
    for (const UnitId each : units) add_footing(form, sheet, each, false);
    return form;
}

void settle_melee(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    join_battle(sheet, given, log);
    const Melee melee = melee_of(sheet, given);
    const Fight result = fight_round(*sheet.setup, sheet.record.roster, melee, dice, log);
    for (std::size_t group = 0; group < melee.units.size(); ++group) {
        const Conditions& conditions = conditions_of(melee.engagement, result, group);
        for (std::size_t at = 0; const UnitId id : melee.units[group]) {
            if (conditions[at++].test != Effect::breaks) continue;
            sheet.remove(id);
            log.note({hc(21)}, "{} is removed.", sheet.name(id));
        }
        const UnitId id = melee.units[group].front();
        if (!gives_ground(conditions[0].test) && !retreats(conditions[0].test)) continue;
        if (result.verdict.ending == Ending::separate) {
            sheet.record.roster.disengage(id);
            log.note({hc(20)}, "Move {} back {}. Nobody follows up a draw.", sheet.name(id),
                     sheet.setup->rules->movement.give_ground);
        } else if (sheet.roster().is_engaged(id)) {
            log.note({hc(20), hc(22)},
                     "Move {} back {}. If its enemy does not follow up, part them.", sheet.name(id),
                     sheet.setup->rules->movement.give_ground);
        }
    }
}

std::vector<Forecast> melee_odds(const Scoresheet& sheet, const Particulars& given) {
    Scoresheet joined = sheet;
    Log unheard;
    join_battle(joined, given, unheard);
    const Melee melee = melee_of(joined, given);
    const UnitNames& names = sheet.setup->names;
    const std::string who = fmt::format("{} attacks {}", names.handle(melee.units.front().front()),
                                        names.handle(melee.units.back().front()));
    return {{who + ": this round", fight_call(melee.engagement, 1), "winner"},
            {who + ": to the finish", fight_call(melee.engagement, std::nullopt)}};
}

}  // namespace astragal::hail_caesar
