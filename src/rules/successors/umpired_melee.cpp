#include "rules/successors/umpired_melee.hpp"

#include "game/common_duties.hpp"
#include "rules/successors/fighting.hpp"

namespace astragal::successors {
namespace {

/// The umpire may still bring the two together, with `charging` off.
void require_willing(const Scoresheet& sheet, const Particulars& given) {
    if (!given.has("charging") || !given.flag("charging")) return;
    const Troop& troop = sheet.setup->troop(given.unit());
    if (troop.is(Card::psiloi) && !given.flag("rough"))
        sheet.require(given.unit(), Refusal{"{unit} will charge only into rough ground", su(25)});
    if (troop.is(Card::cavalry) && sheet.setup->troop(given.target()).is(Card::elephant))
        sheet.require(given.unit(), Refusal{"{unit} will not charge elephants", su(30)});
    if (given.is_ticked("countercharge") && given.choice<Facing>("facing") != Facing::front)
        refuse("countercharge: only a charge on the front can meet another (SU-47)");
}

void join_battle(Scoresheet& sheet, const Particulars& given, Log& log) {
    const bool is_met = given.is_ticked("countercharge");
    const Contact contact{given.unit(),
                          given.target(),
                          given.choice<Facing>("facing"),
                          given.flag("charging") ? Round::charge : Round::first,
                          given.flag("rough"),
                          is_met};
    log.note(RuleIds{su(43)}.add_if(is_met, su(47)), "{} {} the {} of {}{}.",
             sheet.name(contact.attacker), given.flag("charging") ? "charges" : "meets",
             name_of(contact.facing), sheet.name(contact.defender),
             is_met ? ", meeting its charge" : "");
    Roster& roster = sheet.record.roster;
    roster.disengage(contact.attacker);                          // SU-29
    roster.units[contact.attacker].deeds.remove(Deed::holding);  // SU-42
    // Both strike in a fresh melee, even if the umpire has not turned the clock since their last.
    for (const UnitId id : {contact.attacker, contact.defender}) {
        if (!roster.is_engaged(id)) roster.units[id].deeds.remove(Deed::fought);
    }
    strike_home(*sheet.setup, roster, contact, log);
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
    require_willing(sheet, given);
    remove_the_dead(*sheet.setup, sheet.record.roster, log);
    if (!sheet.unit(given.unit()).is_present() || !sheet.unit(given.target()).is_present())
        return {};
    if (given.has("facing")) join_battle(sheet, given, log);
    return blows_around(sheet.roster(), given.unit());
}

}  // namespace

Questions charge_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    if (are_in_contact(sheet.roster().contacts, units)) return std::nullopt;
    sheet.require_target(id, units.back());
    if (sheet.setup->troop(id).is(Card::engine))
        sheet.require(id, Refusal{"{unit} cannot fight", su(17)});
    if (sheet.unit(id).status != Status::berserk)
        sheet.require(id, sheet.roster().why_not_free(id));
    std::vector form{Parameter::flag("charging", "it has charged, unhindered", true),
                     Parameter::choice("facing", "the side that it strikes", names_of<Facing>())
                         .by_default("front"),
                     Parameter::flag("rough", "the target is in rough ground or woods")};
    if (sheet.unit(id).deeds.has(Deed::holding))
        form.push_back(Parameter::flag("countercharge", "the target was charging it, unhindered"));
    return form;
}

void settle_charge(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    require_willing(sheet, given);
    join_battle(sheet, given, log);
}

Questions melee_form(const Scoresheet& sheet, Picked units) {
    return charge_form(sheet, units).value_or(std::vector<Parameter>{});
}

void settle_melee(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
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

}  // namespace astragal::successors
