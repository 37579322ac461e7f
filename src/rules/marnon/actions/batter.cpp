#include "rules/marnon/actions/batter.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/escalade.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/actions/shoot.hpp"
#include "rules/marnon/model/plan.hpp"

namespace astragal::marnon {
namespace {

/// The ram, or the axes, that a unit has at work.
int weapons_at_wall(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    return breacher_of(siege, id) == Breacher::siege_axe
               ? std::min(unit.kit[Kit::siege_axe], unit.figures)
               : 1;
}

/// Gives whether that breaches the spot.
bool deepen(Scene& scene, UnitId id, Spot spot, const Hit& hit) {
    const Inches thickness = scene.work(spot.work).thickness;
    Inches& depth = scene.depth(spot);
    depth = std::min(depth + hit.depth, thickness);
    if (depth == thickness) {
        scene.log.note({hit.rule}, "{} breaks through spot {} of {}.", scene.name(id),
                       spot.number + 1, scene.name(spot.work));
        scene.wake_all();
    } else if (scene.log.is_heard()) {
        scene.log.note({hit.rule}, R"({} batters spot {} of {}: {}" deep, of {}".)", scene.name(id),
                       spot.number + 1, scene.name(spot.work), Decimal{depth.ticks}.text(),
                       Decimal{thickness.ticks}.text());
    }
    return depth == thickness;
}

}  // namespace

Hit hit_of(Breacher breacher, Material material, const RuleData& rules) {
    const bool is_wood = material == Material::wood;
    switch (breacher) {
        case Breacher::ram: return {rules.damage.ram, ma(9)};
        case Breacher::catapult: return {rules.damage.catapult, ma(10)};
        case Breacher::cannon:
            return {is_wood ? rules.damage.cannon_wood : rules.damage.cannon_stone, ma(11)};
        case Breacher::siege_axe: break;
    }
    return {is_wood ? rules.damage.siege_axe : 0_in, ma(36)};
}

int best_spot(const Outlook& outlook, UnitId id, UnitId work) {
    int best = standing_spot_near(outlook, work, outlook.stance(id).at.vec()).value_or(0);
    // MA-10: only hits on one spot add up.
    for (const UnitId other : outlook.present(outlook.side())) {
        const Job& job = outlook.job(other);
        if (job.errand == Errand::batter && job.target == work &&
            !outlook.is_open(work, job.number) && is_artillery(breacher_of(outlook, id)))
            best = job.number;
    }
    for (int spot = 0; spot < outlook.spots_of(work); ++spot) {
        if (!outlook.is_open(work, spot) &&
            outlook.depth_at(work, spot) > outlook.depth_at(work, best))
            best = spot;
    }
    return best;
}

namespace action {

bool Batter::applies(const Siege& siege) const {
    return siege.can_act(unit) && !siege.is_garrison(unit) && siege.is_work(target) &&
           siege.work(target).is_high();
}

Objection Batter::check_units(const Siege& siege) const {
    const auto breacher = breacher_of(siege, unit);
    if (siege.is_garrison(unit))
        return Refusal{"the garrison does not batter its own castle", ma(40)};
    if (!breacher) return Refusal{"{unit} has no ram, catapult, cannon or axes", ma(40)};
    if (!siege.is_work(target) || !siege.work(target).is_high())
        return Refusal{"{other} is not a wall, tower or gate", ma(40), target};
    if (breacher == Breacher::siege_axe) {
        if (siege.work(target).material() == Material::wood) return std::nullopt;
        return Refusal{"axes cut only wood, and {other} is of stone", ma(36), target};
    }
    if (can_work_engine(siege, unit)) return std::nullopt;
    return Refusal{"{unit} has too few men on foot to work {other}",
                   ma(breacher == Breacher::ram ? 9 : 39), *siege.unit(unit).engine};
}

void Batter::describe(FactList& facts, const Forces& forces) {
    describe_spot(facts, spot, forces, {target, best_spot(forces.outlook_of(unit), unit, target)});
}

Objection Batter::check_facts(const Siege& siege) const {
    if (spot >= siege.spots_of(target)) return Refusal{"{other} has no such spot", ma(40), target};
    if (siege.is_open(target, spot)) return Refusal{"{other} is breached there", ma(40), target};
    return std::nullopt;
}

void Batter::resolve(Scene& scene) const {
    give_order(scene, unit, {Errand::batter, target, spot});
    if (!scene.log.foresees()) return;
    const Breacher breacher = *breacher_of(scene, unit);
    const Fortification& work = scene.work(target);
    scene.foresee(
        fmt::format("{} to breach spot {}{}", is_artillery(breacher) ? "Hits" : "Turns", spot + 1,
                    breacher == Breacher::siege_axe ? ", for one axe" : ""),
        BreachingTime{breacher, work.thickness - scene.depth_at(target, spot), work.material()});
}

bool Catch::applies(const Forces& forces) const {
    if (!forces.can_fight(unit, target) || !forces.is_garrison(unit) || forces.is_night())
        return false;
    const Job& job = forces.job(target);
    return job.errand == Errand::batter && forces.unit(target).deeds.empty() &&
           !check(Batter::of(target, job), forces) && !is_artillery(breacher_of(forces, target));
}

Objection Catch::check_turn(const Siege& siege) const {
    return why_not_resist(siege, unit);
}

void Catch::describe(FactList& facts, const Siege& /*siege*/) {
    umpire.describe(facts, "to the ram catcher", "unit");
}

bool Catch::resolve(Scene& scene) const {
    const RamCatcher catcher{weapons_at_wall(scene, target),
                             {scene.name(unit), scene.name(target)},
                             Troops::of(scene, unit),
                             Troops::of(scene, target),
                             umpire};
    scene.foresee("The ram catcher", catcher);
    scene.unit(unit).deeds.add(Deed::fought);
    return batter(scene, target, scene.roll(catcher));
}

}  // namespace action

bool batter(Scene& scene, UnitId id, int caught, const UmpireModifier& umpire) {
    const Spot spot{scene.job(id).target, scene.job(id).number};
    const Breacher breacher = *breacher_of(scene, id);
    const int weapons = weapons_at_wall(scene, id) - caught;
    scene.unit(id).deeds.add(Deed::battered);
    if (is_artillery(breacher)) {
        spend_shot(scene, id);
        note_reach(scene, id);
    }
    const Impact stone{.parties = {scene.name(id), scene.name(spot.work)},
                       .lob = Lob::at_a_wall,
                       .shooter = Troops::of(scene, id),
                       .umpire = umpire};
    if (weapons == 0 || (breacher == Breacher::catapult && !scene.roll(stone))) return false;

    Hit hit = hit_of(breacher, scene.work(spot.work).material(), scene.rules());
    hit.depth = hit.depth * weapons;
    if (!deepen(scene, id, spot, hit)) return false;
    scene.finish(id);
    return true;
}

int RamCatcher::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    Terms terms(On::ram_catcher, {holders, &batterers}, rules, umpire);
    return terms.successes(weapons, parties.who, log, [&](int tries, int /*made*/) {
        const int caught =
            dice.successes(tries, terms.needs(rules.walls.caught), {parties.who, "catches"});
        log.note({ma(28)}, "{} lowers a ram catcher over {} of {}: {} caught.", parties.who,
                 Count{tries, "weapon"}, parties.whom, caught)
            .with(dice.last())
            .with(terms.modifiers);
        return caught;
    });
}

void RamCatcher::describe(FactList& facts, const RuleData& rules) {
    facts.number("weapons", weapons, "at work on the wall", {0, 1000}, 1);
    umpire.describe(facts, "to the ram catcher", "unit");
    if (!lists_circumstances(facts, holders, batterers)) return;
    holders.describe(facts.under("unit"), rules);
    batterers.describe(facts.under("target"), rules);
}

int BreachingTime::resolve(const RuleData& rules, Dice& /*dice*/, Log& log) const {
    const Hit hit = hit_of(breacher, material, rules);
    const int hits = (thickness.ticks + hit.depth.ticks - 1) / hit.depth.ticks;
    log.note({hit.rule}, R"(At {}" each, {}" takes {} on one spot.)",
             Decimal{hit.depth.ticks}.text(), Decimal{thickness.ticks}.text(),
             Count{hits, is_artillery(breacher) ? "hit" : "turn"});
    return hits;
}

Heading BreachingTime::heading() {
    return {"breach", "The hits that break through a wall, or the turns for a ram or one axe.",
            "engine=catapult thickness=1"};
}

void BreachingTime::describe(FactList& facts, const RuleData& /*rules*/) {
    facts.choice("engine", breacher, "what batters it")
        .length("thickness", thickness, "of the wall")
        .choice("material", material, "of the wall", Material::stone);
}

void BreachingTime::check(const RuleData& rules) const {
    if (hit_of(breacher, material, rules).depth == 0_in)
        refuse("material: a siege axe cuts only wood (MA-36)");
}

}  // namespace astragal::marnon
