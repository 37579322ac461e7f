#include "rules/age_of_magic/table/corrections.hpp"

#include "game/common_actions.hpp"
#include "rules/age_of_magic/model/facts.hpp"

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

void set_strength(Battle& battle, const UnitEdit& edit, Log& log) {
    Unit& unit = battle.unit(edit.unit);
    Conduct& conduct = unit.conduct;
    const int size = unit.size;
    const int falling = conduct.falling;
    set_men(unit, edit.wanted.men);
    if (edit.sets_full_strength) {
        set_full_strength(unit, edit.wanted.size);
    } else if (unit.size != size) {
        log.note({}, "The full strength of {} rises from {} to {}.", battle.name(edit.unit), size,
                 unit.size);
    }
    conduct.lost_in_melee = std::max(conduct.lost_in_melee - (falling - conduct.falling), 0);
}

bool is_void(const Battle& battle, const DueRoll& roll) {
    const Unit& unit = battle.unit(roll.unit);
    return !unit.is_present() || !battle.unit(roll.enemy).is_present() ||
           (roll.kind == DueRoll::Kind::shot && unit.missile == 0) ||
           (roll.kind == DueRoll::Kind::rally && unit.morale == Morale::good);
}

}  // namespace

void UnitEdit::describe(FactList& facts, const Battle& battle) {
    constexpr Bounds any_value{Value::least, Value::most};
    const Unit& now = battle.unit(unit);
    facts.number("men", wanted.men, "that it has now", {0, most_in_a_unit}, now.men_left())
        .number("full-strength", wanted.size, "any men short of it count as lost",
                {1, most_in_a_unit}, now.size)
        .choice("morale", wanted.morale, "a routing unit leaves the field", now.morale)
        .choice("tiredness", wanted.tiredness, "the unit's", now.tiredness)
        .choice("position", wanted.ground, "that its ground gives it, until it leaves its area",
                now.ground);
    describe_leader(facts, wanted.leader, now.leader);
    facts.number("melee", wanted.melee.value, "its melee value", any_value, now.melee.value)
        .number("missile", wanted.missile.value, "its missile value, or 0", any_value,
                now.missile.value)
        .number("defence", wanted.defence.value, "its defence value", any_value, now.defence.value)
        .choice("quality", wanted.quality, "which counts only in close order", now.quality)
        .choice("order", wanted.order, "how it is drawn up", now.order)
        .choice("weapon", wanted.weapon, "the unit's", now.weapon)
        .flag("mounted", wanted.is_mounted, "it is cavalry", now.is_mounted);
    if (battle.record.phase == Phase::orders)
        facts.choice("area", area, "as its own side names it",
                     destination_for(now.area, battle.side_of(unit)));
    sets_full_strength = is_given(facts, "full-strength");
    sets_ground = is_given(facts, "position");
}

Objection UnitEdit::check_facts(const Battle& /*battle*/) const {
    if (sets_full_strength && wanted.size < wanted.men)
        refuse("full-strength: it cannot be less than the unit's {} men", wanted.men);
    return std::nullopt;
}

void UnitEdit::resolve(Battle& battle, Dice& /*dice*/, Log& log) const {
    note_correction(*this, battle, battle.name(unit), log);
    set_strength(battle, *this, log);
    Unit& edited = battle.unit(unit);
    edited.morale = wanted.morale;
    edited.tiredness = wanted.tiredness;
    edited.leader = wanted.leader;
    edited.melee = wanted.melee;
    edited.missile = wanted.missile;
    edited.defence = wanted.defence;
    edited.quality = wanted.quality;
    edited.order = wanted.order;
    edited.weapon = wanted.weapon;
    edited.is_mounted = wanted.is_mounted;
    if (const Area to = area_at(area, battle.side_of(unit));
        battle.record.phase == Phase::orders && to != edited.area) {
        battle.part(unit);
        battle.put(unit, to);
    }
    if (sets_ground) edited.ground = wanted.ground;
    if (!edited.is_present()) {
        battle.remove_fallen(unit);
        battle.part(unit);
        edited.has_won = false;
    }
    std::erase_if(battle.record.rolls, [&](const DueRoll& roll) { return is_void(battle, roll); });
}

void ConditionsEdit::describe(FactList& facts, const Battle& battle) {
    facts.choice("visibility", visibility, "on the whole field", battle.record.visibility)
        .choice("wind", wind, "which spoils shooting", battle.record.wind);
}

void ConditionsEdit::resolve(Battle& battle, Dice& /*dice*/, Log& log) const {
    note_correction(*this, battle, "the conditions", log);
    battle.record.visibility = visibility;
    battle.record.wind = wind;
}

void TurnCorrection::describe(FactList& facts, const Battle& battle) {
    const Open& now = battle.record;
    const Result undecided = now.phase == Phase::over ? Result::draw : Result::none;
    facts.number("turn", turn, "the turn", {1, battle.setup->turn_limit}, now.turn)
        .choice("winner", result,
                "to end the battle: the first side is " + battle.setup->sides[Side::first],
                now.winner ? static_cast<Result>(*now.winner) : undecided);
}

void TurnCorrection::resolve(Battle& battle, Dice& /*dice*/, Log& log) const {
    note_correction(*this, battle, "the turn", log);
    Open& now = battle.record;
    now.turn = turn;
    if (result == Result::draw) {
        battle.end(std::nullopt);
    } else if (result != Result::none) {
        battle.end(static_cast<Side>(result));
    } else if (now.phase == Phase::over) {
        now.phase = Phase::shooting;
        now.winner.reset();
    }
}

}  // namespace astragal::age_of_magic
