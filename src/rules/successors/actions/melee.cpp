#include "rules/successors/actions/melee.hpp"

#include <set>

#include "rules/successors/actions/casualties.hpp"
#include "rules/successors/actions/fight.hpp"

namespace astragal::successors {
namespace {

/// One unit's attack in a round of melee.
struct Blow {
    UnitId unit;
    Contact contact;
};

// SU-43: the one enemy that a unit strikes at.
const Contact* melee_of(const Roster& roster, UnitId id) {
    const auto claim = [&](const Contact& contact) {
        if (contact.attacker == id) return 3;
        if (contact.defender != id) return 0;
        return contact.facing == Facing::front ? 2 : 1;
    };
    return &*std::ranges::max_element(roster.contacts, {}, claim);
}

/// One for each unit in melee that `takes_part`, in the order that they are rolled.
template <class TakesPart>
std::vector<Blow> blows_of(const Roster& roster, TakesPart takes_part) {
    std::vector<Blow> blows;
    for (const Contact& contact : roster.contacts) {
        for (const UnitId id : {contact.attacker, contact.defender}) {
            if (takes_part(id) && melee_of(roster, id) == &contact) blows.push_back({id, contact});
        }
    }
    return blows;
}

std::vector<Blow> blows_due(const Forces& forces) {
    return blows_of(forces.roster, [&](UnitId id) { return !forces.has(id, Deed::fought); });
}

bool have_all_fought(const Forces& forces, std::span<const UnitId> units) {
    return std::ranges::all_of(units, [&](UnitId id) { return forces.has(id, Deed::fought); });
}

UmpireModifier modifier_for(UnitId id, const action::MeleeModifiers& modifiers) {
    const auto given = modifiers.find(id);
    return given == modifiers.end() ? UmpireModifier{} : given->second;
}

// SU-2: they all land at once.
void strike_blows(const Scene& scene, std::span<const Blow> blows,
                  const action::MeleeModifiers& modifiers) {
    std::vector<UnitId> spent;
    for (const auto& [id, contact] : blows) {
        const auto spends = [&, unit = id](const Contact& it) {
            return spends_chariots(scene, it, unit);
        };
        if (std::ranges::any_of(scene.roster.contacts, spends)) spent.push_back(id);

        const UnitId enemy = contact.enemy_of(id);
        const Strike strike{scene.fighter(id), scene.fighter(enemy), contact.clash_for(id),
                            modifier_for(id, modifiers)};
        scene.roster.units[enemy].kills_due +=
            roll(scene.name(id), strike, scene.rules(), scene.dice, scene.log);
        scene.deeds(id).add(Deed::fought);
    }
    remove_the_dead(scene);
    for (Contact& contact : scene.roster.contacts) {
        if (std::ranges::count(blows, contact, &Blow::contact) > 0) contact.round = Round::later;
    }
    for (const UnitId id : spent) abandon_chariots(scene, id);
}

/// Only for two steady units that fight alone, and are both about to strike.
void foresee_finish(const Scene& scene, std::span<const Blow> blows,
                    const action::MeleeModifiers& modifiers) {
    if (blows.size() != 2) return;
    const Contact& contact = blows.front().contact;
    if (joined_to(scene.roster.contacts, contact.attacker).size() != 2) return;
    Fight fight{.opening = contact.clash_for(contact.attacker)};
    for (const Side side : both_sides) {
        const UnitId id = side == Fight::attacking ? contact.attacker : contact.defender;
        if (!scene.unit(id).is_steady() || scene.are_friends(id, contact.enemy_of(id))) return;
        fight.sides[side] = {scene.fighter(id), scene.unit(id).must_test,
                             modifier_for(id, modifiers)};
    }
    const std::string title =
        fmt::format("{} attacks {}: to the finish", scene.names().handle(contact.attacker),
                    scene.names().handle(contact.defender));
    scene.log.foresee([&] { return Forecast{title, call_for(fight, scene.rules())}; });
}

void describe_modifier(FactList& facts, const Forces& forces, UnitId id,
                       action::MeleeModifiers& modifiers,
                       std::optional<std::string_view> role = std::nullopt) {
    modifiers[id].describe(facts.under(forces.names().handle(id)), added_to_a_blow, role);
}

}  // namespace

namespace action {

Objection Melee::check_turn(const Forces& forces) const {
    if (forces.clock.phase != Phase::melee)
        return Refusal{"melees are fought in the melee phase", su(1)};
    if (find_contact(forces.roster.contacts, unit, target) != nullptr &&
        have_all_fought(forces, joined_to(forces.roster.contacts, unit))) {
        return Refusal{"{unit} has already fought this turn", su(1)};
    }
    return std::nullopt;
}

// The two may not have met yet, so each brings its own melee.
void Melee::describe(FactList& facts, const Forces& forces) {
    describe_modifier(facts, forces, unit, modifiers, "attacker");
    describe_modifier(facts, forces, target, modifiers, "defender");
    std::set<UnitId> listed{unit, target};
    for (const UnitId principal : {unit, target}) {
        for (const UnitId id : joined_to(forces.roster.contacts, principal)) {
            if (listed.insert(id).second) describe_modifier(facts, forces, id, modifiers);
        }
    }
}

// Those who have fought this turn are left out, unless all have: that is another round.
void Melee::resolve(const Scene& scene) const {
    const std::vector<UnitId> joined = joined_to(scene.roster.contacts, unit);
    const bool is_another_round = have_all_fought(scene, joined);
    const std::vector<Blow> blows = blows_of(scene.roster, [&](UnitId id) {
        return std::ranges::count(joined, id) > 0 &&
               (is_another_round || !scene.has(id, Deed::fought));
    });
    if (scene.log.foresees()) foresee_finish(scene, blows, modifiers);
    strike_blows(scene, blows, modifiers);
}

bool AllMelees::applies(const Forces& forces) {
    const auto is_unfought = [&](const Contact& it) {
        return !have_all_fought(forces, std::array{it.attacker, it.defender});
    };
    return forces.clock.phase == Phase::melee &&
           std::ranges::any_of(forces.roster.contacts, is_unfought);
}

void AllMelees::describe(FactList& facts, const Forces& forces) {
    for (const Blow& blow : blows_due(forces))
        describe_modifier(facts, forces, blow.unit, modifiers);
}

void AllMelees::resolve(const Scene& scene) const {
    strike_blows(scene, blows_due(scene), modifiers);
}

}  // namespace action

}  // namespace astragal::successors
