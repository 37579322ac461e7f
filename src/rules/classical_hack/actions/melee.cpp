#include "rules/classical_hack/actions/melee.hpp"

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

Fighter fighter_of(const Forces& forces, UnitId id, const Contact& contact, bool charging) {
    const Muster& muster = forces.muster(id);
    const Unit& unit = forces.unit(id);
    const RuleData& rules = forces.rules();
    const Army army = forces.army_of(id);
    const bool holds_ground =
        contact.defender == id || unit.barricaded || forces.muster(forces.footing(id)).is_masonry();
    const bool defence_counts =
        rules.of(army).defending != 0 || rules.specials.asks(muster.rules(), When::defending);
    const bool ladder = contact.on_ladders && contact.attacker == id;
    return {.army = army,
            .figures = figures_fighting(forces, id),
            .charging = charging,
            .hoplite = charging && muster.has(Trait::hoplite),
            .shieldless = muster.has(Trait::shieldless),
            .defending = !charging && holds_ground && defence_counts,
            .alexander = forces.has_alexander(id),
            .ladder = ladder,
            .loose = ladder && muster.troop->order != Array::close,
            .unit = {.disordered = unit.disordered}};
}

Fighter fighter_of(const Forces& forces, UnitId id) {
    const Contact& contact = first_contact(forces.roster, id);
    return fighter_of(forces, id, contact, forces.has(id, Deed::charged) && contact.rounds == 0);
}

void add_facts_for_rules(Fighter& fighter, const Forces& forces, UnitId id) {
    fighter.unit = bearer_of(forces, id);
    fighter.flanked = std::ranges::any_of(forces.roster.contacts, [&](const Contact& each) {
        return each.defender == id && each.facing != Facing::front;
    });
}

Strike blow_of(const Forces& forces, UnitId id, UnitId enemy) {
    Strike strike{fighter_of(forces, id), fighter_of(forces, enemy), forces.name(id),
                  forces.name(enemy)};
    if (!either_has_rules(forces, id, enemy)) return strike;
    add_facts_for_rules(strike.attacker, forces, id);
    add_facts_for_rules(strike.defender, forces, enemy);
    strike.is_first_round = first_contact(forces.roster, id).rounds == 0;
    return strike;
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

// CH-17
void count_round(const Scene& scene, std::span<const UnitId> members) {
    for (Contact& contact : scene.roster.contacts) {
        if (std::ranges::count(members, contact.attacker) == 0) continue;
        if (++contact.rounds < scene.rules().melee.rounds_to_disorder) continue;
        for (const UnitId each : {contact.attacker, contact.defender})
            scene.disorder(each, "by the long melee");
    }
}

}  // namespace

Strike opening_blow(const Forces& forces, const Contact& contact, UnitId id, bool is_charged_back) {
    const auto fighter = [&](UnitId each) {
        Fighter made =
            fighter_of(forces, each, contact, each == contact.attacker || is_charged_back);
        add_facts_for_rules(made, forces, each);
        return made;
    };
    return {fighter(id), fighter(contact.enemy_of(id))};
}

namespace action {

Objection Melee::check_turn(const Forces& forces) const {
    for (const UnitId id : {unit, target}) {
        if (forces.has(id, Deed::fought))
            return Refusal{"{other} has fought this turn", ch(12), id};
    }
    return forces.why_not_in(phase);
}

void Melee::resolve(const Scene& scene) const {
    // Every blow is struck before any figure falls.
    const std::vector<UnitId> members = joined_to(scene.roster.contacts, unit);
    std::vector<std::pair<UnitId, int>> wounds;
    PerSide<int> kills{};
    for (const UnitId id : members) {
        const UnitId enemy = first_contact(scene.roster, id).enemy_of(id);
        int left = figures_at_stake(scene, enemy);
        for (const auto& [victim, earlier] : wounds) left -= victim == enemy ? earlier : 0;
        Strike strike = blow_of(scene, id, enemy);
        strike.most = left;
        strike.umpire = umpire.of(id);
        if (members.size() == 2 && id == unit && scene.log.foresees()) {
            scene.foresee(MeleeRound{strike, umpire.of(enemy)}, "{} attacks {}",
                          scene.names().handle(id), scene.names().handle(enemy));
        }
        scene.foresee(strike, "{}", strike.who);
        if (scene.muster(id).is_vessel())
            scene.log.note({ch(32)}, "All {} aboard {} fight.", strike.attacker.figures,
                           strike.who);
        const int dealt = std::min(scene.roll(strike).number, left);
        wounds.emplace_back(enemy, dealt);
        kills[scene.muster(id).side] += dealt;
        scene.amend(id).deeds.add(Deed::fought);
    }
    count_round(scene, members);
    for (const auto& [victim, dealt] : wounds) suffer(scene, victim, dealt);
    judge(scene, members, kills);
}

}  // namespace action

}  // namespace astragal::classical_hack
