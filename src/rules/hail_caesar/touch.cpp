#include "rules/hail_caesar/touch.hpp"

namespace astragal::hail_caesar {
namespace {

bool front_touches(const Base& unit, const Base& other) {
    return is_within(length(other.nearest_point(unit.front()) - unit.front()), 0_in);
}

// HC-52: a fight is of one unit against several, so two fights never merge.
bool has_room_to_fight(const Roster& roster, UnitId id, UnitId enemy) {
    const auto [fewer, more] =
        std::minmax({roster.enemies_fought(id), roster.enemies_fought(enemy)});
    return fewer == 0 && std::cmp_less(more, most_attackers);
}

void engage_at_front(Battle& battle, UnitId id, Log& log) {
    const Base& base = battle.base(id);
    battle.field().for_each_near(id, Base{.centre = base.front()}, tolerance, [&](UnitId enemy) {
        if (battle.are_friends(id, enemy) || !front_touches(base, battle.base(enemy)) ||
            !has_room_to_fight(battle.roster(), id, enemy)) {
            return;
        }
        const Contact contact{id, enemy, facing_struck(battle.base(enemy), base.front())};
        log.note({hc(11), hc(52)}, "{} touches the {} of {}, and they will fight.", battle.name(id),
                 name_of(contact.facing), battle.name(enemy));
        engage(battle.setup(), battle.roster(), contact, Round::first, log);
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

void engage_touching(Battle& battle, Log& log) {
    const Side acting = battle.clock().acting;
    for (const Side side : {acting, opponent(acting)}) {
        for (const UnitId id : battle.army(side)) {
            if (battle.is_present(id)) engage_at_front(battle, id, log);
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
