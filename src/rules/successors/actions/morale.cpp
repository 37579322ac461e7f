#include "rules/successors/actions/morale.hpp"

#include "rules/successors/actions/casualties.hpp"

namespace astragal::successors {

std::optional<int> morale_needs(int present, int lost, const RuleData& rules) {
    std::optional<int> needs;
    for (const MoraleRow& row : rules.morale) {
        if (100 * lost >= row.lost_percent * (present + lost)) needs = row.needs;
    }
    return needs;
}

std::optional<Test> test_due(const Forces& forces, UnitId id) {
    const Unit& unit = forces.unit(id);
    if (!unit.is_present()) return std::nullopt;
    if (!unit.is_steady())
        return unit.deeds.has(Deed::tested) ? std::nullopt : std::optional(Test::rally);
    if (!unit.must_test) return std::nullopt;
    const Fighter hurt = forces.fighter(id);
    if (!morale_needs(hurt.strength(), hurt.strength_lost(), forces.rules())) return std::nullopt;
    return Test::morale;
}

void stop_trampling(const Scene& scene, UnitId id) {
    std::erase_if(scene.roster.contacts, [&](const Contact& contact) {
        return contact.attacker == id && scene.are_friends(id, contact.defender);
    });
}

namespace action {

Objection MoraleTest::check_turn(const Forces& forces) {
    if (forces.clock.phase == Phase::rally) return std::nullopt;
    return Refusal{"tests are taken in the rally phase", su(1)};
}

void MoraleTest::resolve(const Scene& scene) const {
    const Test test = *test_due(scene, unit);
    const Fighter hurt = scene.fighter(unit);
    const MoraleRoll die{test, hurt.name, hurt.strength(), hurt.strength_lost()};
    const bool has_passed = roll(hurt.name, die, scene.rules(), scene.dice, scene.log);
    scene.roster.units[unit].must_test = false;
    scene.deeds(unit).add(Deed::tested);

    if (test == Test::morale) {
        if (!has_passed) break_unit(scene, unit);
    } else if (has_passed) {
        scene.roster.set_status(unit, Status::steady);
        stop_trampling(scene, unit);
        scene.log.note({}, "{} rallies.", hurt.name);
    } else {
        scene.roster.set_status(unit, Status::fled);
        scene.log.note({}, "{} is removed.", hurt.name);
    }
}

}  // namespace action

// SU-32, SU-33
bool MoraleRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const bool is_rally = test == Test::rally;
    const RuleId rule = is_rally ? su(33) : su(32);
    const auto needs = morale_needs(present, lost, rules);
    if (!needs) {
        log.note({rule}, "{} has lost {} of {}, too few for a roll.", name, lost, present + lost);
        return true;
    }
    const bool passed = dice.successes(1, *needs, {name, is_rally ? "rallies" : "stands"}) > 0;
    log.note({rule}, "{} has lost {} of {} and needs {}+ to {}: it {}.", name, lost, present + lost,
             *needs, is_rally ? "rally" : "stand", passed ? "passes" : "fails")
        .with(dice.last());
    return passed;
}

Heading MoraleRoll::heading() const {
    constexpr auto example = "figures=12 lost=12";
    if (test == Test::rally) return {"rally", "A routing unit's one try at rallying.", example};
    return {"morale", "The test of a unit that took casualties.", example};
}

void MoraleRoll::describe(FactList& facts, const RuleData& /*rules*/) {
    facts
        .number("figures", present, "figures present now; wounds for elephants and chariots",
                {1, most_wounds})
        .number("lost", lost, "figures or wounds lost so far", {0, most_wounds});
}

std::vector<Outcome> MoraleRoll::outcomes(const RuleData& /*rules*/) {
    return {{"passed", ValueKind::flag}};
}

}  // namespace astragal::successors
