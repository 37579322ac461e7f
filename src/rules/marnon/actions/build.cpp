#include "rules/marnon/actions/build.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/batter.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/actions/walls.hpp"
#include "rules/marnon/model/jobs.hpp"

namespace astragal::marnon {
namespace {

/// MA-23, MA-25: a turn's work on something, or with nothing on the moat. Gives how many are made,
/// up to `wanted`.
int toil(Scene& scene, UnitId id, std::optional<Gear> gear, int wanted) {
    Unit& unit = scene.unit(id);
    if (std::exchange(unit.project, gear) != gear) unit.labour = 0;
    unit.deeds.add(Deed::worked);
    const Workforce builders =
        builders_of(unit.figures, scene.special_rules(id), scene.is_night(), scene.rules());
    unit.labour += labour_of_a_turn(builders.men, scene.is_night(), scene.rules());
    const int each = labour_in(man_turns_for(scene.setup(), gear), scene.rules());
    const int made = std::min(unit.labour / each, wanted);
    unit.labour = made == wanted ? 0 : unit.labour - made * each;
    if (!scene.log.is_heard()) return made;

    RuleIds cited{gear ? ma(23) : ma(36)};
    cited.add_if(scene.is_night(), ma(25)).add_if(gear == Gear::barricade, ma(21));
    cited.add_if(scene.is_garrison(id), ma(26));
    if (made == 0) {
        scene.log.note(cited, "{} is {}.", scene.name(id), labour_text(scene, id));
    } else if (gear) {
        scene.log.note(cited.add(ma(24)), "{} has built {}.", scene.name(id),
                       quantity_text(*gear, made));
    } else {
        scene.log.note(cited, "{} has filled a stretch of the moat.", scene.name(id));
    }
    scene.log.with(builders.added);
    return made;
}

}  // namespace

Objection why_not_work(const Siege& siege, UnitId id) {
    if (siege.muster(id).armour == Armour::full)
        return Refusal{"men in full armour, such as {unit}, do not build", ma(23)};
    if (siege.muster(id).arms == Arms::horse)
        return Refusal{"{unit} is mounted, and cannot build", ma(39)};
    return std::nullopt;
}

namespace action {

void Build::describe(FactList& facts, const Siege& /*siege*/) {
    facts.choice("item", gear, "what it is to build", Gear::ladder)
        .number("count", count, "how many", {BuildCount::least, BuildCount::most}, 1);
}

Objection Build::check_facts(const Siege& siege) const {
    if (siege.rules().bought_only.has(gear)) {
        return Refusal{gear == Gear::cannon
                           ? "a cannon cannot be made in the field, and must be bought"
                           : "such gear cannot be made in the field, and must be bought",
                       ma(24)};
    }
    const auto machine = machine_of(gear);
    if (!machine) return std::nullopt;
    if (siege.open().engines.size() >= most_engines)
        return Refusal{"a siege may have 100 engines, and no more", ma(39)};
    const Unit& builders = siege.unit(unit);
    if (builders.on && (builders.engine || why_not_hoist(siege, *machine, *builders.on)))
        return Refusal{"on the walls, a unit has room only for one piece of artillery on a tower",
                       ma(39)};
    return std::nullopt;
}

void Build::resolve(Scene& scene) const {
    give_order(scene, unit, {.errand = Errand::build, .number = count, .gear = gear});
    if (gear == Gear::barricade) return;
    scene.foresee(scene.is_night() ? "Turns to build one, by night" : "Turns to build one, by day",
                  BuildingTime{scene.setup().price_of(gear), scene.unit(unit).figures,
                               scene.is_night(), scene.special_rules(unit)});
}

Objection Fill::check_units(const Siege& siege) const {
    if (!siege.is_work(target) || siege.work(target).part != Part::moat)
        return Refusal{"{other} is not a moat", ma(36), target};
    return why_not_work(siege, unit);
}

void Fill::describe(FactList& facts, const Forces& forces) {
    describe_spot(facts, spot, forces, {target, best_spot(forces.outlook_of(unit), unit, target)});
}

Objection Fill::check_facts(const Siege& siege) const {
    if (spot >= siege.spots_of(target)) return Refusal{"{other} has no such spot", ma(40), target};
    if (siege.is_open(target, spot)) return Refusal{"{other} is filled there", ma(36), target};
    return std::nullopt;
}

void Fill::resolve(Scene& scene) const {
    give_order(scene, unit, {Errand::fill, target, spot});
}

}  // namespace action

std::vector<Engine> build_on(Scene& scene, UnitId id) {
    Job& job = scene.job(id);
    Unit& unit = scene.unit(id);
    const Gear gear = job.gear;
    const int made = toil(scene, id, gear, job.number);
    job.number -= made;
    if (job.number == 0) scene.finish(id);

    if (const auto machine = machine_of(gear)) {
        const std::size_t room = most_engines - scene.open().engines.size();
        const Engine engine{*machine, scene.side_of(id), unit.stance, unit.on,
                            gear == Gear::cask ? 1 : 0};
        std::vector engines(std::min(static_cast<std::size_t>(made), room), engine);
        return engines;
    }
    int kept = 0;
    if (const auto kit = kit_of(gear)) {
        kept = std::clamp(capacity_for(scene, id, *kit) - unit.kit[*kit], 0, made);
        unit.kit[*kit] += kept;
    }
    scene.secrets(scene.side_of(id)).stores[gear] += made - kept;
    return {};
}

std::optional<action::Crew> roll_out(Scene& scene, UnitId builders, const Engine& engine) {
    scene.open().engines.push_back(engine);
    if (scene.unit(builders).engine || engine.machine == Machine::barricade) return std::nullopt;
    return action::Crew{builders, scene.engine_id(scene.open().engines.size() - 1)};
}

void fill_on(Scene& scene, UnitId id) {
    if (why_not_by_night(scene) || toil(scene, id, std::nullopt, 1) == 0) return;
    scene.open_spot({scene.job(id).target, scene.job(id).number});
    scene.finish(id);
}

void abandon_work(Scene& scene, UnitId id) {
    if (std::exchange(scene.unit(id).labour, 0) == 0) return;
    scene.log.note({ma(scene.unit(id).project == Gear::barricade ? 21 : 39)},
                   "{} leaves its work unfinished.", scene.name(id));
}

int BuildingTime::resolve(const RuleData& rules, Dice& /*dice*/, Log& log) const {
    const int labour = labour_in(man_turns_for(points), rules);
    log.note(RuleIds{ma(23)}.add_if(is_night, ma(25)),
             "{} squared is {} man-turns, which takes {} {} turns{}.", Count{points, "point"},
             man_turns_for(points), Count{men, "man", "men"}, outcomes(rules).front().spell(labour),
             is_night ? " by night" : "")
        .with(builders_of(men, held, is_night, rules).added);
    return labour;
}

void BuildingTime::describe(FactList& facts, const RuleData& rules) {
    facts.number("points", points, "its price", {0, 5000})
        .number("men", men, "the builders", {1, most_men})
        .flag("night", is_night, "they work by night");
    facts.under("unit").special_rules(held, rules.specials);
}

std::vector<Outcome> BuildingTime::outcomes(const RuleData& rules) const {
    const int hands = builders_of(men, held, is_night, rules).men;
    return {{"turns", ValueKind::length, {}, labour_of_a_turn(hands, is_night, rules)}};
}

}  // namespace astragal::marnon
