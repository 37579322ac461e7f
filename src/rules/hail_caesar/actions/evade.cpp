#include "rules/hail_caesar/actions/evade.hpp"

#include "rules/hail_caesar/actions/response.hpp"

namespace astragal::hail_caesar::action {

// An umpire may enter it after the charge, or in place of it.
bool Evade::applies(const Forces& forces) const {
    return can_evade(forces.profile(unit), forces.unit(unit).formation) &&
           (find_contact(forces.roster.contacts, unit, target) == nullptr ||
            unanswered_charge(forces.roster, unit, target) != nullptr);
}

Objection Evade::check_units(const Forces& forces) const {
    if (const Objection objection = forces.why_no_target(unit, target)) return objection;
    if (forces.has(target, Deed::closing) && forces.has(unit, Deed::shot) &&
        !forces.profile(unit).has(Special::parthian_shot))
        return Refusal{"{unit} has already answered with closing shots", hc(36)};
    return why_not_respond(forces, Response::evade, {target, unit});
}

Objection Evade::check_turn(const Forces& forces) const {
    if (forces.clock.phase == Phase::command && forces.clock.acting != forces.side_of(unit))
        return std::nullopt;
    return Refusal{"{unit} evades in the enemy's command phase", hc(31)};
}

void Evade::describe(FactList& facts, const Forces& /*forces*/) {
    facts.length("distance", distance, "from its commander", 0_in);
    umpire.describe(facts, "to the leadership");
}

EvasionRoll Evade::dice(const Forces& forces) const {
    LeadershipTest test =
        LeadershipTest::of(forces, unit, Rank::commander, distance, Gait::ordinary);
    test.commander.may_reroll = false;
    test.umpire = umpire;
    return {std::move(test), forces.name(unit), needs};
}

int Evade::resolve(const Scene& scene) const {
    scene.log.note({hc(36)}, "{} evades {}.", scene.name(unit), scene.name(target));
    const EvasionRoll evasion = dice(scene);
    scene.log.foresee([&] {
        Forecast forecast{scene.name(unit) + " evades", call_for(evasion, scene.rules())};
        if (!needs) return forecast;
        forecast.title += fmt::format(", and needs {} to escape", Count{*needs, "move"});
        forecast.outcome = "escapes";
        return forecast;
    });
    scene.roster.disengage(unit);
    return roll(evasion, scene.rules(), scene.dice, scene.log);
}

}  // namespace astragal::hail_caesar::action
