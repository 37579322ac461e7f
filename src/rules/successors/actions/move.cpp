#include "rules/successors/actions/move.hpp"

#include "game/idle.hpp"
#include "rules/successors/model/troop_facts.hpp"

namespace astragal::successors {

Going MoveAllowance::going() const {
    Going going{.on_road = on_road};
    going.grounds.set(Ground::rough, rough);
    going.grounds.set(Ground::mountain, mountain);
    return going;
}

void MoveAllowance::note_idle(const RuleData& rules, Log& log) const {
    if (on_road && !pace_of(*troop, formation, purpose, going(), rules).ignores_ground)
        astragal::note_idle(log, su(8), "road", "it speeds only a manoeuvring column");
}

Values MoveAllowance::resolve(const RuleData& rules, Dice& /*dice*/, Log& log) const {
    const Pace pace = pace_of(*troop, formation, purpose, going(), rules);
    const double speed = pace.ignores_ground ? 1 : speed_on(*troop, going().grounds, rules);
    log.note(RuleIds(pace.rules)
                 .add_if(purpose == Purpose::manoeuvre, su(10))
                 .add_if(purpose == Purpose::flight, su(12)),
             "{} can go {}.", troop->name, pace.allowance * speed)
        .with(move_modifiers(*troop, formation, purpose, rules));
    return {(pace.allowance * speed).ticks};
}

Heading MoveAllowance::heading() {
    return {"move", "How far a unit goes over one kind of ground.",
            "troop=heavy-cavalry purpose=charge rough=true"};
}

void MoveAllowance::describe(FactList& facts, const RuleData& rules) {
    describe_troop(facts.under("troop"), troop, {Aspect::move}, rules);
    facts.choice("formation", formation, "its formation", Formation::line)
        .choice("purpose", purpose, "`pounce` is a charge from hold", Purpose::manoeuvre)
        .flag("rough", rough, "in rough ground or woods")
        .flag("mountain", mountain, "in mountains")
        .flag("road", on_road, "along a road");
}

void MoveAllowance::check(const RuleData& /*rules*/) const {
    if (const Objection objection = why_not_formation(*troop, formation))
        refuse("formation: {}", objection->explain(troop->name, ""));
    if (troop->is(Card::engine) && purpose != Purpose::manoeuvre)
        refuse("purpose: an engine can only manoeuvre (SU-17)");
}

std::vector<Outcome> MoveAllowance::outcomes(const RuleData& /*rules*/) {
    return {{"inches", ValueKind::length}};
}

}  // namespace astragal::successors
