#include "rules/age_of_magic/edits.hpp"

#include "rules/age_of_magic/procedures.hpp"

namespace astragal::age_of_magic {
namespace {

/// Men who are given back are first those lost in this turn, who then cost it no morale.
void set_men(Unit& unit, int men) {
    if (men == unit.men_left()) return;
    Conduct& conduct = unit.conduct;
    const int added = std::max(men - unit.men_left(), 0);
    const int spared = std::min(added, conduct.falling);
    conduct.falling = men == 0 ? 0 : conduct.falling - spared;
    conduct.lost = std::max(conduct.lost - (added - spared), 0);
    unit.men = men + conduct.falling;
    unit.size = std::max(unit.size, unit.men);
}

/// Men who are falling beyond it are no longer the unit's to lose.
void set_full_strength(Unit& unit, int size) {
    const int beyond = std::max(unit.men - size, 0);
    unit.conduct.falling -= beyond;
    unit.men -= beyond;
    unit.size = size;
}

/// Left alone, full strength rises to hold the men.
void edit_strength(Battle& battle, const Particulars& given, Log& log) {
    Unit& unit = battle.unit(given.unit());
    const int size = unit.size;
    set_men(unit, given.number("men"));
    if (given.first_given_under("full-strength")) {
        set_full_strength(unit, given.number("full-strength"));
    } else if (unit.size != size) {
        log.note({}, "The full strength of {} rises from {} to {}.", battle.name(given.unit()),
                 size, unit.size);
    }
}

void take_off_the_field(Battle& battle, UnitId id) {
    Unit& unit = battle.unit(id);
    const int fallen = std::exchange(unit.conduct.falling, 0);
    unit.men -= fallen;
    unit.conduct.lost = std::min(unit.conduct.lost + fallen, most_men);
    unit.has_won = false;
    battle.part(id);
}

bool is_void(const Battle& battle, const DueRoll& roll) {
    const Unit& unit = battle.unit(roll.unit);
    return !unit.is_present() || !battle.unit(roll.enemy).is_present() ||
           (roll.kind == DueRoll::Kind::shot && unit.missile == 0) ||
           (roll.kind == DueRoll::Kind::rally && unit.morale == Morale::good);
}

}  // namespace

std::vector<Parameter> unit_form(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    const auto value = [](const char* name, const char* help, int now) {
        return Parameter::number(name, help, Value::least, Value::most).by_default(now);
    };
    std::vector form{
        Parameter::number("men", "that it has now", 0, most_in_a_unit).by_default(unit.men_left()),
        Parameter::number("full-strength", "any men short of it count as lost", 1, most_in_a_unit)
            .by_default(unit.size),
        choice_of("morale", "a routing unit leaves the field", unit.morale),
        choice_of("tiredness", "the unit's", unit.tiredness),
        choice_of("position", "that its ground gives it, until it leaves its area", unit.ground)};
    std::ranges::move(leader_parameters(unit.leader), std::back_inserter(form));
    form.insert(form.end(), {value("melee", "its melee value", unit.melee),
                             value("missile", "its missile value, or 0", unit.missile),
                             value("defence", "its defence value", unit.defence),
                             choice_of("quality", "which counts only in close order", unit.quality),
                             choice_of("order", "how it is drawn up", unit.order),
                             choice_of("weapon", "the unit's", unit.weapon),
                             Parameter::flag("mounted", "it is cavalry", unit.is_mounted)});
    if (battle.record.phase == Phase::orders)
        form.push_back(choice_of("area", "as its own side names it",
                                 destination_for(unit.area, battle.side_of(id))));
    return form;
}

void edit_unit(Battle& battle, const Particulars& given, Log& log) {
    const UnitId id = given.unit();
    if (given.first_given_under("full-strength") &&
        given.number("full-strength") < given.number("men"))
        refuse("full-strength: it cannot be less than the unit's {} men", given.number("men"));
    given.note_correction(battle.name(id), log);
    edit_strength(battle, given, log);
    Unit& unit = battle.unit(id);
    unit.morale = given.choice<Morale>("morale");
    unit.tiredness = given.choice<Tiredness>("tiredness");
    unit.leader = leader_in(given);
    unit.melee = {given.number("melee")};
    unit.missile = {given.number("missile")};
    unit.defence = {given.number("defence")};
    unit.quality = given.choice<Quality>("quality");
    unit.order = given.choice<Formation>("order");
    unit.weapon = given.choice<Weapon>("weapon");
    unit.is_mounted = given.flag("mounted");
    const Area area = given.has("area")
                          ? area_at(given.choice<Destination>("area"), battle.side_of(id))
                          : unit.area;
    if (area != unit.area) battle.part(id);
    battle.put(id, area);
    if (given.first_given_under("position")) unit.ground = given.choice<Position>("position");
    if (!unit.is_present()) take_off_the_field(battle, id);
    std::erase_if(battle.record.rolls, [&](const DueRoll& roll) { return is_void(battle, roll); });
}

std::vector<Parameter> conditions_form(const Battle& battle) {
    return {choice_of("visibility", "on the whole field", battle.record.visibility),
            choice_of("wind", "which spoils shooting", battle.record.wind)};
}

void edit_conditions(Battle& battle, const Particulars& given, Log& log) {
    given.note_correction("the conditions", log);
    battle.record.visibility = given.choice<Visibility>("visibility");
    battle.record.wind = given.choice<Wind>("wind");
}

}  // namespace astragal::age_of_magic
