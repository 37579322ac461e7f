#include "rules/marnon/actions/gear.hpp"

#include "rules/marnon/actions/walls.hpp"
#include "rules/marnon/model/gear.hpp"

namespace astragal::marnon {
namespace {

constexpr bool is_wheeled(Kit kit) {
    return kit == Kit::pavise || kit == Kit::cat;
}

Objection why_crewed(const Siege& siege, UnitId engine) {
    if (!siege.crew_of(engine)) return std::nullopt;
    return Refusal{"{other} has a crew", ma(20), engine};
}

}  // namespace

void shed_gear(Scene& scene, UnitId id) {
    for (const Kit kit : {Kit::stake, Kit::rope, Kit::ladder, Kit::pavise, Kit::cat}) {
        int& carried = scene.unit(id).kit[kit];
        const int excess = carried > 0 ? carried - capacity_for(scene, id, kit) : 0;
        if (excess <= 0) continue;
        carried -= excess;
        scene.log.note({ma(is_wheeled(kit) ? 20 : 19)}, "{} is now too few, and leaves {} behind.",
                       scene.name(id), quantity_text(gear_of(kit), excess));
    }
}

namespace action {

Objection Take::check_units(const Siege& siege) const {
    if (siege.muster(unit).arms != Arms::horse) return std::nullopt;
    return Refusal{"only foot carry gear, and {unit} is mounted", ma(19)};
}

// The form shows nothing of the stores, which are a secret.
void Take::describe(FactList& facts, const Siege& /*siege*/) {
    facts.choice("item", kit, "what it takes", Kit::ladder)
        .number("count", count, "that it is to carry in all, if not as many as it can",
                {0, Quantity::most});
}

Objection Take::check_load(const Siege& siege) const {
    const int carried = siege.unit(unit).kit[kit];
    if (count && *count < carried) return std::nullopt;
    if (std::max(count.value_or(0), carried + 1) > capacity_for(siege, unit, kit)) {
        return is_wheeled(kit) ? Refusal{"{unit} has too few men to move so many", ma(20)}
                               : Refusal{"{unit} cannot carry so many", ma(19)};
    }
    if (count == carried) return Refusal{"{unit} has that many already", ma(19)};
    return std::nullopt;
}

Objection Take::check_facts(const Outlook& outlook) const {
    const int more = count.value_or(fill_of(outlook, unit, kit)) - outlook.unit(unit).kit[kit];
    if (more >= 0 && outlook.own().stores[gear_of(kit)] < std::max(more, 1))
        return Refusal{"your stores have too few of those for {unit}", ma(22)};
    return check_load(outlook);
}

void Take::resolve(Scene& scene) const {
    const int most = fill_of(scene.outlook_of(unit), unit, kit);
    const int total = std::min(count.value_or(most), most);
    scene.secrets(scene.side_of(unit)).stores[gear_of(kit)] -=
        total - std::exchange(scene.unit(unit).kit[kit], total);
    if (scene.log.is_heard())
        scene.log.note({ma(19)}, "{} carries {}.", scene.name(unit),
                       quantity_text(gear_of(kit), total));
}

bool Crew::applies(const Siege& siege) const {
    return siege.is_present(unit) && siege.is_engine(target) && siege.crew_of(target) != unit &&
           siege.engine(target).machine != Machine::barricade;
}

Objection Crew::check_order(const Siege& siege) const {
    if (const Objection objection = check_units(siege)) return objection;
    return why_crewed(siege, target);
}

Objection Crew::check_units(const Siege& siege) const {
    if (!siege.is_engine(target))
        return Refusal{"{other} is not an engine on the table", ma(20), target};
    const Engine& engine = siege.engine(target);
    if (engine.machine == Machine::barricade)
        return Refusal{"a barricade never moves, and needs no crew", ma(21)};
    if (!engine.on || siege.unit(unit).on == engine.on) return std::nullopt;
    return Man{unit, *engine.on}.check_units(siege);
}

Objection Crew::check_turn(const Siege& siege) const {
    if (const Objection objection = why_crewed(siege, target)) return objection;
    const Engine& engine = siege.engine(target);
    if (siege.calendar().turn == 0 && engine.side != siege.side_of(unit))
        return Refusal{"{other} is not yours", ma(37), target};
    const auto on = siege.unit(unit).on;
    return on && on != engine.on ? why_not_hoist(siege, engine.machine, *on) : std::nullopt;
}

void Crew::resolve(Scene& scene) const {
    if (const auto others = scene.crew_of(target)) Leave{*others}.resolve(scene);
    Leave{unit}.resolve(scene);
    Unit& men = scene.unit(unit);
    Engine& engine = scene.engine(target);
    if (engine.on && scene.calendar().turn > 0) men.on = engine.on;
    men.engine = target;
    men.is_hidden = false;
    engine.side = scene.side_of(unit);
    engine.on = men.on;
    scene.log.note({ma(20)}, "{} takes up {}.", scene.name(unit), scene.name(target));
}

Objection Leave::check_units(const Siege& siege) const {
    if (siege.unit(siege.men_of(unit)).engine) return std::nullopt;
    return Refusal{"{unit} has no engine", ma(20)};
}

void Leave::resolve(Scene& scene) const {
    const UnitId crew = scene.men_of(unit);
    if (const auto engine = std::exchange(scene.unit(crew).engine, std::nullopt))
        scene.log.note({}, "{} leaves {}.", scene.name(crew), scene.name(*engine));
}

}  // namespace action

}  // namespace astragal::marnon
