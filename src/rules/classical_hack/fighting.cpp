#include "rules/classical_hack/fighting.hpp"

#include "rules/classical_hack/calls.hpp"
#include "rules/classical_hack/hazards.hpp"

namespace astragal::classical_hack {
namespace {

/// CH-42: the contact that a unit fights in.
const Contact& first_contact(const Roster& roster, UnitId id) {
    return *std::ranges::find_if(roster.contacts,
                                 [&](const Contact& each) { return each.involves(id); });
}

/// CH-32: those aboard who are not busy with an assault of their own.
std::vector<UnitId> company_of(const Forces& forces, UnitId vessel) {
    std::vector<UnitId> company = forces.riders(vessel);
    std::erase_if(company, [&](UnitId id) {
        return !forces.muster(id).can_fight() || forces.is_engaged(id);
    });
    company.push_back(vessel);
    return company;
}

/// All that it could lose in a melee.
int figures_at_stake(const Forces& forces, UnitId id) {
    if (!forces.muster(id).is_vessel()) return forces.unit(id).figures;
    int figures = 0;
    for (const UnitId each : company_of(forces, id)) figures += forces.unit(each).figures;
    return figures;
}

int figures_fighting(const Forces& forces, UnitId id) {
    const Muster& muster = forces.muster(id);
    if (!muster.is(Kind::troops)) return figures_at_stake(forces, id);
    return std::min(forces.unit(id).figures, muster.front * forces.rules().melee.ranks);
}

Fighter fighter_of(const Forces& forces, UnitId id) {
    const Contact& contact = first_contact(forces.roster, id);
    const Muster& muster = forces.muster(id);
    const Unit& unit = forces.unit(id);
    const bool charging = unit.deeds.has(Deed::charged) && contact.rounds == 0;
    const bool holds_ground =
        contact.defender == id || unit.barricaded || forces.muster(forces.footing(id)).is_masonry();
    const bool ladder = contact.on_ladders && contact.attacker == id;
    return {.army = forces.setup.nations[muster.side],
            .figures = figures_fighting(forces, id),
            .charging = charging,
            .hoplite = charging && muster.has(Trait::hoplite),
            .shieldless = muster.has(Trait::shieldless),
            .disordered = unit.disordered,
            .defending = !charging && holds_ground &&
                         forces.rules().of(forces.setup.nations[muster.side]).defending != 0,
            .alexander = forces.has_alexander(id),
            .ladder = ladder,
            .loose = ladder && muster.troop->order != Array::close};
}

/// Aboard a vessel the losses fall on its passengers first.
void suffer(const Scene& scene, UnitId id, int kills) {
    if (!scene.unit(id).is_present()) return;
    if (!scene.muster(id).is_vessel()) {
        scene.hurt(id, kills);
        return;
    }
    for (const UnitId each : company_of(scene, id)) {
        kills -= scene.hurt(each, kills);
        if (each != id) scene.amend(each).test.reset();  // The vessel tests for all.
    }
}

/// CH-12: the side that has won a round. One with nobody left has lost, whatever it killed.
std::optional<Side> winner_of(const Scene& scene, std::span<const UnitId> members,
                              PerSide<int> kills) {
    PerSide<bool> stands{};
    for (const UnitId id : members) stands[scene.muster(id).side] |= scene.unit(id).is_present();
    if (stands[Side::first] != stands[Side::second]) {
        const Side winner = stands[Side::first] ? Side::first : Side::second;
        scene.log.note({ch(12)}, "The round goes to {}, who has no enemy left in it.",
                       scene.setup.sides[winner]);
        return winner;
    }
    const Verdict verdict = verdict_of(kills[Side::first], kills[Side::second]);
    if (verdict == Verdict::drawn) {
        scene.log.note({ch(12)}, "The round is drawn.");
        return std::nullopt;
    }
    const Side winner = verdict == Verdict::won ? Side::first : Side::second;
    scene.log.note({ch(12)}, "The round goes to {}, by {} to {}.", scene.setup.sides[winner],
                   kills[winner], kills[opponent(winner)]);
    return winner;
}

void judge(const Scene& scene, std::span<const UnitId> members, PerSide<int> kills) {
    const std::optional<Side> winner = winner_of(scene, members, kills);
    if (!winner) return;
    for (const UnitId id : members) {
        Unit& unit = scene.amend(id);
        if (!unit.is_present()) continue;
        const bool has_won = scene.muster(id).side == winner;
        unit.deeds.add(has_won ? Deed::won : Deed::lost);
        if (!has_won) unit.owe(Test::lost_melee);  // CH-15
    }
}

/// CH-30: the barge of the two, if the other is a warship that is charging it. It does not matter
/// which of them moves.
std::optional<UnitId> rammed_barge(const Forces& forces, UnitId a, UnitId b) {
    const auto rams = [&](UnitId ship, UnitId barge) {
        return forces.muster(ship).is(Kind::warship) && forces.muster(barge).is(Kind::barge) &&
               forces.unit(ship).is_charging(barge);
    };
    if (rams(a, b)) return b;
    return rams(b, a) ? std::optional(a) : std::nullopt;
}

/// CH-30. True if both are still afloat.
bool collide(const Scene& scene, UnitId charger, UnitId target) {
    if (const auto barge = rammed_barge(scene, charger, target)) {
        scene.log.note({ch(30)}, "{} is rammed, and sinks.", scene.name(*barge));
        scene.remove(*barge, Status::destroyed);
    }
    for (const UnitId id : {charger, target}) {
        if (scene.muster(id).is(Kind::warship) &&
            is_wrecked_by_contact(scene.name(id), scene.rules(), scene.dice, scene.log))
            scene.remove(id, Status::destroyed);
    }
    return scene.unit(charger).is_present() && scene.unit(target).is_present();
}

/// CH-25. True if they reach the top.
bool raise_ladders(const Scene& scene, UnitId id) {
    if (are_ladders_short(scene.name(id), scene.rules(), scene.dice, scene.log)) {
        scene.amend(id).ladders = false;
        return false;
    }
    scene.disorder(id, "by the climb");
    return true;
}

}  // namespace

void meet(const Scene& scene, const Contact& contact) {
    scene.changing.contacts.push_back(contact);
    if (contact.facing != Facing::front)
        scene.disorder(contact.defender, "by the attack on its flank or rear");
    // CH-34
    for (const UnitId id : {contact.attacker, contact.defender}) {
        for (const UnitId commander : scene.commanders(id)) {
            if (is_killed(scene.name(commander), scene.rules(), scene.dice, scene.log))
                scene.remove(commander, Status::destroyed);
        }
    }
}

bool comes_to_grips(const Scene& scene, UnitId id, UnitId target, bool on_ladders) {
    if (scene.muster(id).is_vessel()) return collide(scene, id, target);
    if (on_ladders && !raise_ladders(scene, id)) return false;
    if (scene.is_afloat(id)) scene.disorder(id, "by its assault from a vessel");
    return true;
}

bool cannot_stand(const Forces& forces, UnitId id) {
    const Status status = forces.unit(id).status;
    return forces.muster(id).is(Kind::fugitives) || status == Status::routing ||
           status == Status::evading;
}

void overrun(const Scene& scene, UnitId id, UnitId target) {
    if (scene.muster(target).is(Kind::fugitives)) {
        scene.log.note({ch(45)}, "{} takes {}.", scene.name(id), scene.name(target));
        scene.remove(target, Status::captured);
    } else {
        scene.log.note({ch(43)}, "{} catches {}, which is destroyed.", scene.name(id),
                       scene.name(target));
        scene.remove(target, Status::destroyed);
    }
}

std::vector<UnitId> melee_around(const Roster& roster, UnitId id) {
    std::vector<UnitId> members{id};
    for (std::size_t next = 0; next < members.size(); ++next) {
        for (const UnitId enemy : enemies_in(roster.contacts, members[next])) {
            if (std::ranges::count(members, enemy) == 0) members.push_back(enemy);
        }
    }
    return members;
}

void fight_round(const Scene& scene, UnitId id) {
    // 1. Every blow is struck before any figure falls.
    const std::vector<UnitId> members = melee_around(scene.roster, id);
    std::vector<std::pair<UnitId, int>> wounds;
    PerSide<int> kills{};
    for (const UnitId each : members) {
        const UnitId enemy = first_contact(scene.roster, each).enemy_of(each);
        const Fighter fighter = fighter_of(scene, each);
        if (scene.muster(each).is_vessel())
            scene.log.note({ch(32)}, "All {} aboard {} fight.", fighter.figures, scene.name(each));
        int left = figures_at_stake(scene, enemy);
        for (const auto& [victim, earlier] : wounds) left -= victim == enemy ? earlier : 0;
        const int rolled = strike(fighter, scene.name(each), fighter_of(scene, enemy),
                                  scene.name(enemy), scene.rules(), scene.dice, scene.log, left);
        const int dealt = std::min(rolled, left);
        wounds.emplace_back(enemy, dealt);
        kills[scene.muster(each).side] += dealt;
        scene.amend(each).deeds.add(Deed::fought);
    }

    // 2. CH-17
    for (Contact& contact : scene.changing.contacts) {
        if (std::ranges::count(members, contact.attacker) == 0) continue;
        if (++contact.rounds < scene.rules().melee.rounds_to_disorder) continue;
        for (const UnitId each : {contact.attacker, contact.defender})
            scene.disorder(each, "by the long melee");
    }

    // 3. The losses, and who has lost.
    for (const auto& [victim, dealt] : wounds) suffer(scene, victim, dealt);
    judge(scene, members, kills);
}

std::vector<Forecast> odds_of_round(const Forces& forces, UnitId id) {
    const std::vector<UnitId> members = melee_around(forces.roster, id);
    const UnitNames& names = forces.setup.names;
    std::vector<Forecast> rolls;
    if (members.size() == 2) {
        rolls.push_back(
            {fmt::format("{} attacks {}", names.handle(id), names.handle(members.back())),
             call_for("melee", fighter_of(forces, id), fighter_of(forces, members.back()))});
    }
    for (const UnitId each : members) {
        const UnitId enemy = first_contact(forces.roster, each).enemy_of(each);
        rolls.push_back({forces.name(each),
                         call_for("strike", fighter_of(forces, each), fighter_of(forces, enemy))});
    }
    return rolls;
}

std::vector<Forecast> odds_of_meeting(const Forces& forces, const Contact& contact) {
    const UnitId id = contact.attacker;
    const UnitId target = contact.defender;
    if (rammed_barge(forces, id, target))
        return {{"The barge sinks; the shock to the warship", {"collide", {}}}};

    Roster joined = forces.roster;
    joined.contacts.push_back(contact);
    joined.units[id].disordered |=
        contact.on_ladders || (forces.unit(id).on && forces.is_afloat(id));  // CH-17
    joined.units[target].disordered |= contact.facing != Facing::front;
    std::vector<Forecast> rolls = odds_of_round({forces.setup, joined}, id);

    if (contact.on_ladders) rolls.push_back({"First, the ladders", {"ladders", {}}});
    if (forces.muster(id).is(Kind::warship) || forces.muster(target).is(Kind::warship))
        rolls.push_back({"First, the shock to each warship", {"collide", {}}});
    for (const UnitId each : {id, target}) {
        for (const UnitId commander : forces.commanders(each)) {
            rolls.push_back({"First, the risk to " + forces.name(commander), {"risk", {}}});
            if (!forces.muster(commander).has(Trait::alexander)) continue;
            joined.units[commander].on.reset();
            for (Forecast& roll : odds_of_round({forces.setup, joined}, id)) {
                if (roll.call.procedure == "strike")
                    rolls.push_back({roll.title + ", if he falls", std::move(roll.call)});
            }
        }
    }
    return rolls;
}

}  // namespace astragal::classical_hack
