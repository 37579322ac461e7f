#include "game/common_actions.hpp"
#include "game/table_play.hpp"
#include "rules/age_of_magic/actions/charge.hpp"
#include "rules/age_of_magic/actions/chase.hpp"
#include "rules/age_of_magic/actions/melee.hpp"
#include "rules/age_of_magic/actions/morale.hpp"
#include "rules/age_of_magic/actions/shoot.hpp"
#include "rules/age_of_magic/table/corrections.hpp"
#include "rules/age_of_magic/table/scoresheet.hpp"

namespace astragal::age_of_magic {
namespace {

// An umpire may enter a chase or a melee without the charge that leads to it.

/// The battle once the two are in contact, by this charge if they are not already.
Battle joined_by(const action::Charge& charge, const Battle& battle) {
    if (!charge.applies(battle)) return battle;
    return rehearsed(battle, [&](const Scene& scene) { charge.resolve(scene); });
}

/// A chase, after the charge and the evasion if those have not been entered.
struct ChaseEntry : action::Chase {
    [[nodiscard]] action::Charge charge() const { return {unit, target}; }
    [[nodiscard]] action::Evade evasion() const { return {{target}}; }
    [[nodiscard]] bool is_evading(const Battle& battle) const {
        return battle.unit(target).conduct.response == Response::evade;
    }

    [[nodiscard]] Objection check_units(const Battle& battle) const {
        if (const Objection objection = charge().check_units(battle)) return objection;
        const Battle joined = joined_by(charge(), battle);
        if (const Objection objection = Chase::check_units(joined)) return objection;
        return is_evading(joined) ? std::nullopt
                                  : concerning(target, evasion().check_units(joined));
    }
    [[nodiscard]] Objection check_turn(const Battle& battle) const {
        const Objection objection =
            charge().applies(battle) ? charge().check_turn(battle) : Chase::check_turn(battle);
        if (objection || is_evading(battle)) return objection;
        return concerning(target, evasion().check_turn(battle));
    }
    void resolve(const Scene& scene) const {
        if (charge().applies(scene.battle)) charge().resolve(scene);
        if (!is_evading(scene.battle)) evasion().resolve(scene);
        Chase::resolve(scene);
    }
    [[nodiscard]] ChaseEntry for_odds() const { return *this; }
};

/// The blows of two units at each other, after the charge if they are not yet in contact.
struct MeleeEntry {
    static constexpr auto verb = "melee";
    static constexpr auto title = "Melee";

    UnitId unit{};
    UnitId target{};
    action::Blow given{};
    action::Blow returned{};

    /// The first to be named is taken to have charged, unless it alone is in a melee already.
    [[nodiscard]] action::Charge usual_charge(const Battle& battle) const {
        for (const auto& [id, enemy] : {std::pair{unit, target}, {target, unit}}) {
            // A save from before version 3 has only this to show for an evader that was caught.
            if (battle.unit(id).conduct.plan == Plan{Errand::charge, enemy} &&
                battle.unit(enemy).conduct.response == Response::evade)
                return {id, enemy, Facing::rear};
        }
        if (battle.is_engaged(unit) && !battle.is_engaged(target)) return {target, unit};
        return {unit, target};
    }

    [[nodiscard]] Objection check_units(const Battle& battle) const {
        return battle.why_not_enemies(unit, target);
    }
    [[nodiscard]] Objection check_turn(const Battle& battle) const {
        const action::Charge charge = usual_charge(battle);
        const Battle joined = joined_by(charge, battle);
        for (const action::Blow& blow : {action::Blow{unit, target}, {target, unit}}) {
            if (const Objection objection = blow.check_turn(joined))
                return concerning(blow.unit, objection);
        }
        return charge.applies(battle) ? concerning(charge.unit, charge.check_turn(battle))
                                      : std::nullopt;
    }
    void describe(FactList& facts, const Battle& battle) {
        const Battle joined = joined_by(usual_charge(battle), battle);
        const auto describe_blow = [&](action::Blow& blow, UnitId id, UnitId enemy,
                                       const char* role) {
            FactList own = facts.under(battle.names().handle(id));
            blow.unit = id;
            blow.target = enemy;
            blow.describe_own(own, joined, role);
        };
        describe_blow(given, unit, target, "attacker");
        describe_blow(returned, target, unit, "defender");
        given.struck_in = returned.facing;
        returned.struck_in = given.facing;
        given.is_charged = returned.posture == Posture::charging;
        returned.is_charged = given.posture == Posture::charging;
    }
    void resolve(const Scene& scene) const {
        if (!given.applies(scene.battle)) bring_together(scene);
        const bool is_uneven = given.lacks_men(scene.battle) || returned.lacks_men(scene.battle);
        given.resolve(scene);
        returned.resolve(scene);
        if (is_uneven)
            scene.log.note({},
                           "To divide a unit's men evenly, enter every charge on it before its "
                           "first melee of the turn.");
    }
    [[nodiscard]] MeleeEntry for_odds() const { return *this; }

    void bring_together(const Scene& scene) const {
        const bool is_returned = returned.posture == Posture::charging;
        if (given.posture == Posture::charging) {
            action::Charge{unit, target, given.facing, is_returned}.resolve(scene);
        } else if (is_returned) {
            action::Charge{target, unit, returned.facing}.resolve(scene);
        } else {
            scene.battle.record.contacts.push_back({unit, target, false});
        }
    }
};

constexpr auto duties =
    duties_of<Scoresheet, action::Shoot, ChaseEntry, action::Charge, MeleeEntry, action::Blow,
              Parting<Scoresheet>, action::Brace, action::CounterCharge, action::Evade,
              action::Rally, UnitEdit, NextPhase<Scoresheet>, ConditionsEdit, TurnCorrection>;

}  // namespace

std::unique_ptr<Game> table_game(Battle start) {
    start.record.phase = Phase::shooting;
    start.record.is_ready = {{true, true}};
    return game_of<TablePlay<Scoresheet, duties>>({std::move(start)});
}

}  // namespace astragal::age_of_magic
