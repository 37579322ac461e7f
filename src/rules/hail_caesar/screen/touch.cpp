#include "rules/hail_caesar/screen/touch.hpp"

#include "rules/hail_caesar/actions/charge.hpp"

namespace astragal::hail_caesar {
namespace {

bool front_touches(const Base& unit, const Base& other) {
    return is_within(length(other.nearest_point(unit.front()) - unit.front()), 0_in);
}

void engage_at_front(Battle& battle, UnitId id, Dice& dice, Log& log) {
    const Base& base = battle.base(id);
    battle.field().for_each_near(id, Base{.centre = base.front()}, tolerance, [&](UnitId enemy) {
        if (battle.are_friends(id, enemy) || !front_touches(base, battle.base(enemy)) ||
            !has_room_to_fight(battle.forces(), id, enemy)) {
            return;
        }
        const action::Charge meeting{.unit = id,
                                     .target = enemy,
                                     .facing = facing_struck(battle.base(enemy), base.front()),
                                     .is_charging = false,
                                     .touches = true};
        log.note({hc(11), hc(52)}, "{} touches the {} of {}, and they will fight.", battle.name(id),
                 name_of(meeting.facing), battle.name(enemy));
        battle.act(meeting, dice, log);
    });
}

}  // namespace

bool are_at_blows(const Base& one, const Base& other) {
    return front_touches(one, other) || front_touches(other, one);
}

std::optional<UnitId> enemy_met(const Battle& battle, UnitId id, const Base& base) {
    std::optional<UnitId> met;
    battle.field().for_each_near(id, base, tolerance, [&](UnitId other) {
        if (!met && !battle.are_friends(id, other) && are_at_blows(base, battle.base(other)))
            met = other;
    });
    return met;
}

void engage_touching(Battle& battle, Dice& dice, Log& log) {
    const Side acting = battle.clock().acting;
    for (const Side side : {acting, opponent(acting)}) {
        for (const UnitId id : battle.army(side)) {
            if (battle.is_present(id)) engage_at_front(battle, id, dice, log);
        }
    }
}

void disengage_parted(Battle& battle, UnitId id) {
    std::erase_if(battle.roster().contacts, [&](const Contact& contact) {
        return contact.involves(id) &&
               !are_at_blows(battle.base(contact.attacker), battle.base(contact.defender));
    });
}

}  // namespace astragal::hail_caesar
