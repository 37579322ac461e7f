#include "rules/marnon/actions/escalade.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/gear.hpp"
#include "rules/marnon/actions/orders.hpp"

namespace astragal::marnon {
namespace {

Kit climbing_kit(const Unit& unit) {
    return unit.kit[Kit::ladder] == 0 ? Kit::rope : Kit::ladder;
}

Checked<Escalade> ladders_of(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    const Kit kit = climbing_kit(unit);
    if (unit.kit[kit] == 0) return Refusal{"{unit} has no ladders, ropes or siege tower", ma(4)};
    if (kit == Kit::rope && siege.muster(id).armour != Armour::unarmoured)
        return Refusal{"only unarmoured men climb ropes, and {unit} wears armour", ma(4)};
    return Escalade{gear_of(kit), std::min(unit.kit[kit], unit.figures)};
}

}  // namespace

action::Melee Escalade::melee(const Siege& siege, UnitId id, UnitId defender) const {
    const Fronts& fronts = siege.rules().fronts;
    const auto strikers = [&](UnitId unit, int to_a_ladder) {
        const int front = means == Gear::siege_tower
                              ? fronts.siege_tower.value
                              : std::min<int>(count * to_a_ladder, fronts.open);
        return strikers_of(siege, unit, front);
    };
    return {.unit = id,
            .target = defender,
            .attackers = strikers(id, fronts.from_a_ladder),
            .defenders = strikers(defender, fronts.against_a_ladder),
            .cited = {ma(38)},
            .onset = Onset::attacker_storms};
}

Checked<Escalade> escalade_of(const Siege& siege, UnitId id, UnitId work) {
    if (const Objection objection = action::Storm{id, work}.check_units(siege)) return *objection;
    if (siege.machine_with(id) != Machine::siege_tower) return ladders_of(siege, id);
    const Inches height = siege.work(work).height;
    const Inches reach = 1_in * siege.setup().tower_inches;
    if (is_within(height, reach)) return Escalade{Gear::siege_tower};
    return Refusal{"{other} is {measured} high, and a siege tower only {limit}", ma(39), work,
                   height, reach};
}

Objection why_not_resist(const Siege& siege, UnitId id) {
    if (const Objection objection = why_not_by_night(siege)) return objection;
    if (siege.unit(id).deeds.has(Deed::worked))
        return Refusal{"{unit} has been building, and does not fight this turn", ma(23)};
    return why_engaged(siege, id);
}

namespace action {

Objection Repel::check_units(const Siege& siege) const {
    if (siege.machine_with(target) != Machine::siege_tower) return std::nullopt;
    return Refusal{"the siege tower of {other} cannot be pushed off", ma(29), target};
}

Objection Repel::check_turn(const Siege& siege) const {
    if (const Objection objection = why_not_resist(siege, unit)) return objection;
    const Checked<Escalade> gear = ladders_of(siege, target);
    return gear ? std::nullopt : concerning(target, gear.refusal());
}

void Repel::describe(FactList& facts, const Siege& siege) {
    const Unit& climbers = siege.unit(target);
    facts
        .number("ladders", ladders, "and ropes", {1, climbers.figures},
                std::clamp(climbers.kit[climbing_kit(climbers)], 1, climbers.figures))
        .number("men", men,
                fmt::format("on them in all, if not up to {} on each",
                            siege.rules().walls.on_a_ladder.value),
                {1, climbers.figures});
    umpire.describe(facts, "to push them off", "unit");
    describe_test(facts, on_test);
}

void Repel::resolve(Scene& scene) const {
    Unit& climbers = scene.unit(target);
    const int most = std::min(climbers.figures, ladders * scene.rules().walls.on_a_ladder);
    const Pushing pushing{ladders,
                          men.value_or(most),
                          {scene.name(unit), scene.name(target)},
                          Troops::of(scene, unit),
                          Troops::of(scene, target),
                          umpire};
    const MoraleRoll test = MoraleRoll::after_mishap(scene, target, on_test);
    scene.foresee("Pushed off each turn", pushing);
    foresee_test(scene, test);
    const Pushing::Fallen fallen = scene.roll(pushing);

    scene.unit(unit).deeds.add(Deed::fought);
    int& carried = climbers.kit[climbing_kit(climbers)];
    carried = std::max(carried - fallen.ladders, 0);
    if (fallen.men == 0) return;
    scene.log.note({ma(29)}, "The fall kills {} of {}.", Count{fallen.men, "man", "men"},
                   scene.name(target));
    suffer(scene, target, fallen.men, test);
}

bool Storm::applies(const Siege& siege) const {
    return siege.can_act(unit) && !siege.is_garrison(unit) && !siege.unit(unit).on &&
           siege.is_work(target) && siege.work(target).can_be_climbed();
}

Objection Storm::check_units(const Siege& siege) const {
    if (siege.muster(unit).arms == Arms::horse)
        return Refusal{"{unit} is mounted, and cannot climb", ma(4)};
    if (!siege.is_work(target) || !siege.work(target).can_be_climbed())
        return Refusal{"{other} is not a wall, tower or palisade", ma(4), target};
    if (siege.has_fallen(target)) return Refusal{"{other} has fallen", ma(40), target};
    return std::nullopt;
}

// An umpire may not have been told of its gear.
Objection Storm::check_turn(const Siege& siege) const {
    const Checked<Escalade> escalade = escalade_of(siege, unit, target);
    return escalade ? why_not_by_night(siege) : escalade.refusal();
}

void Storm::resolve(Scene& scene) const {
    Leave{unit}.resolve(scene);
    Unit& climbers = scene.unit(unit);
    if (scene.work(target).has_walk()) {
        climbers.kit = {};
        climbers.on = target;
        scene.log.note({ma(40)}, "{} gains {}, and leaves its gear below.", scene.name(unit),
                       scene.name(target));
    } else {
        climbers.kit[Kit::cat] = climbers.kit[Kit::pavise] = 0;
        scene.log.note({ma(4)}, "{} crosses {}, and comes down behind it.", scene.name(unit),
                       scene.name(target));
    }
    scene.finish(unit);
    scene.wake_all();
}

}  // namespace action

Pushing::Fallen Pushing::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    if (ladders == 0) {
        log.note({ma(29)}, "{} has nothing to push off.", parties.who);
        return {};
    }
    Fallen fallen;
    Terms terms(On::repel, {holders, &climbers}, rules, umpire);
    const auto push_at = [&](int count, int men_on_each) {
        if (count == 0) return;
        const int pushed = terms.successes(count, parties.who, log, [&](int tries, int /*made*/) {
            const int down =
                dice.successes(tries, terms.needs(rules.walls.pushed), {parties.who, "pushes off"});
            log.note({ma(29)}, "{} tries to push off {} of {}, with {} on {}: {} down.",
                     parties.who, Count{tries, "ladder or rope", "ladders or ropes"}, parties.whom,
                     Count{men_on_each, "man", "men"}, tries == 1 ? "it" : "each", down)
                .with(dice.last())
                .with(terms.modifiers);
            return down;
        });
        fallen.ladders += pushed;
        fallen.men += pushed * men_on_each;
    };
    // Those with a man more are rolled apart, so that the dice tell which of them fall.
    const int in_all = men.value_or(ladders * rules.walls.on_a_ladder);
    const int fuller = in_all % ladders;
    push_at(fuller, in_all / ladders + 1);
    push_at(ladders - fuller, in_all / ladders);
    return fallen;
}

void Pushing::describe(FactList& facts, const RuleData& rules) {
    facts.number("ladders", ladders, "and ropes", {0, 1000})
        .number("men", men, "on them in all, if they are not full", {0, most_men});
    umpire.describe(facts, "to push them off", "unit");
    if (!lists_circumstances(facts, holders, climbers)) return;
    holders.describe(facts.under("unit"), rules);
    climbers.describe(facts.under("target"), rules);
}

}  // namespace astragal::marnon
