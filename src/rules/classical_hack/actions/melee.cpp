#include "rules/classical_hack/actions/melee.hpp"

#include "rules/classical_hack/actions/fight.hpp"
#include "rules/classical_hack/actions/morale.hpp"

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
    return forces.rules().melee.fighting(forces.unit(id).figures, muster.front);
}

/// What holds of it in every round, if it charges in the first. See `Fighter::in_round`.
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
            .hoplite = muster.has(Trait::hoplite),
            .shieldless = muster.has(Trait::shieldless),
            .defending = holds_ground && defence_counts,
            .alexander = forces.has_alexander(id),
            .ladder = ladder,
            .loose = ladder && muster.troop->order != Array::close,
            .unit = {.disordered = unit.disordered}};
}

Fighter fighter_of(const Forces& forces, UnitId id) {
    const Contact& contact = first_contact(forces.roster, id);
    return fighter_of(forces, id, contact, forces.has(id, Deed::charged))
        .in_round(contact.rounds == 0);
}

bool is_flanked(const Forces& forces, UnitId id) {
    return std::ranges::any_of(forces.roster.contacts, [&](const Contact& each) {
        return each.defender == id && each.facing != Facing::front;
    });
}

void add_facts_for_rules(Fighter& fighter, const Forces& forces, UnitId id) {
    fighter.unit = bearer_of(forces, id);
    fighter.flanked = is_flanked(forces, id);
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

/// The losses at which a commander aboard a vessel is lost with his unit, or 0 if he never is.
int losses_that_take(const Forces& forces, UnitId commander, UnitId vessel) {
    int losses = 0;
    for (const UnitId each : company_of(forces, vessel)) {
        losses += forces.unit(each).figures;
        if (each != vessel && forces.unit(commander).on == each) return losses;
    }
    return 0;
}

Passengers passengers_of(const Forces& forces, UnitId vessel) {
    const int crew = forces.unit(vessel).figures;
    const int crew_lost = forces.muster(vessel).figures - crew;
    Passengers aboard{.figures = figures_at_stake(forces, vessel) - crew,
                      .lost = std::min(figures_lost(forces, vessel) - crew_lost, most_figures)};
    // Of several commanders, the last to go is the one that matters.
    const auto last_goes_at = [&](bool is_alexander) {
        int last = 0;
        for (const UnitId each : forces.commanders(vessel)) {
            if (forces.muster(each).has(Trait::alexander) != is_alexander) continue;
            const int losses = losses_that_take(forces, each, vessel);
            if (losses == 0) return 0;
            last = std::max(last, losses);
        }
        return last;
    };
    aboard.alexander_goes_at = last_goes_at(true);
    aboard.commander_goes_at = last_goes_at(false);
    return aboard;
}

Combatant combatant_of(const Forces& forces, UnitId id, const PieceModifiers& umpire) {
    const Muster& muster = forces.muster(id);
    const Contact& contact = first_contact(forces.roster, id);
    const bool charging = forces.has(id, Deed::charged) && contact.rounds == 0;
    const auto is_plain_commander = [&](UnitId each) {
        return !forces.muster(each).has(Trait::alexander);
    };
    Combatant unit{.fighter = fighter_of(forces, id, contact, charging),
                   .front = muster.is(Kind::troops) ? muster.front : usual_front,
                   .lost = muster.figures - forces.unit(id).figures,
                   .engine = muster.is_engine() ? std::optional(muster.weight) : std::nullopt,
                   .is_vessel = muster.is_vessel(),
                   .passengers = muster.is_vessel() ? passengers_of(forces, id) : Passengers{},
                   .is_carried = is_carried(forces, id),
                   .commander = std::ranges::any_of(forces.commanders(id), is_plain_commander),
                   .on_blows = umpire.of(id)};
    unit.fighter.figures = muster.figures;
    unit.fighter.hoplite = unit.fighter.hoplite && charging;
    unit.fighter.flanked = is_flanked(forces, id);
    if (either_has_rules(forces, id, contact.enemy_of(id)))
        unit.fighter.unit = bearer_of(forces, id);
    return unit;
}

/// The odds of a round between two units who fight alone, and those of the rest of their melee.
void foresee_duel(const Scene& scene, const Strike& first, UnitId id, UnitId enemy,
                  const PieceModifiers& umpire) {
    const std::string who =
        fmt::format("{} attacks {}", scene.names().handle(id), scene.names().handle(enemy));
    scene.foresee(MeleeRound{first, umpire.of(enemy)}, "{}", who);
    const Combat combat{
        .units = {{combatant_of(scene, id, umpire), combatant_of(scene, enemy, umpire)}},
        .fought = std::min(first_contact(scene.roster, id).rounds, to_the_finish)};
    scene.foresee(combat, "{}, to the finish", who);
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

void judge(const Scene& scene, std::span<const UnitId> members, PerSide<int> kills) {
    PerSide<bool> stands{};
    for (const UnitId id : members) stands[scene.muster(id).side] |= scene.unit(id).is_present();
    const PerSide<std::string>& sides = scene.setup.sides;
    const std::optional<Side> winner = winner_by(
        judge_round(kills, stands, {{sides[Side::first], sides[Side::second]}}, scene.log));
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
        if (!scene.rules().melee.is_long(++contact.rounds)) continue;
        for (const UnitId each : {contact.attacker, contact.defender})
            scene.disorder(each, by_long_melee);
    }
}

}  // namespace

Strike opening_blow(const Forces& forces, const Contact& contact, UnitId id, bool is_charged_back) {
    const auto fighter = [&](UnitId each) {
        Fighter made =
            fighter_of(forces, each, contact, each == contact.attacker || is_charged_back)
                .in_round(true);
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
        if (members.size() == 2 && id == unit && scene.log.foresees())
            foresee_duel(scene, strike, id, enemy, umpire);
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
