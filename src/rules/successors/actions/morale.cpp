#include "rules/successors/actions/morale.hpp"

#include "rules/successors/actions/casualties.hpp"
#include "rules/successors/actions/commander.hpp"
#include "rules/successors/actions/terms.hpp"

namespace astragal::successors {
namespace {

/// However many rules a unit has.
constexpr int most_rerolls = 10;

/// What is added to a test's die, and the reasons for which it is rolled again.
struct Steadiness {
    Modifiers added;
    Modifiers rerolls;

    Steadiness(const MoraleRoll& die, const RuleData& rules) {
        added.add_if(die.has_commander, {"its commander", rules.commanders.morale, su(51)});
        die.umpire.add_to(added, su(49));
        if (die.held.empty()) return;
        const On roll = die.test == Test::rally ? On::rally : On::morale;
        Circumstances now;
        now.set(When::fighting, die.is_fighting);
        now.set(When::column, die.in_column);
        rules.specials.add_to(added, roll, die.held, now);
        rules.specials.add_rerolls(rerolls, roll, die.held, now);
    }

    [[nodiscard]] int tries() const { return 1 + std::min(rerolls.total(), most_rerolls); }
};

}  // namespace

// What only special rules mind is left out for a unit that has none, to keep its call short.
MoraleRoll MoraleRoll::of(Test test, const Fighter& unit, bool is_fighting) {
    const bool has_rules = !unit.troop->rules.empty();
    return {.test = test,
            .name = unit.name,
            .present = unit.strength(),
            .lost = unit.strength_lost(),
            .held = unit.troop->rules,
            .is_fighting = is_fighting && has_rules,
            .in_column = unit.in_column && has_rules,
            .has_commander = unit.has_commander};
}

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

double chance_of_breaking(const Fighter& unit, bool is_fighting, const RuleData& rules) {
    const auto needs = morale_needs(unit.strength(), unit.strength_lost(), rules);
    if (!needs) return 0;
    // The drill asks this often, and mostly of units with nothing to add.
    if (unit.troop->rules.empty() && !unit.has_commander) return (*needs - 1) / 6.0;
    const MoraleRoll die = MoraleRoll::of(Test::morale, unit, is_fighting);
    const Steadiness steadiness(die, rules);
    const double fails = (score_with(*needs, steadiness.added) - 1) / 6.0;
    double chance = 1;
    for (int left = steadiness.tries(); left > 0; --left) chance *= fails;
    return chance;
}

void stop_trampling(const Scene& scene, UnitId id) {
    std::erase_if(scene.roster.contacts, [&](const Contact& contact) {
        return contact.attacker == id && scene.are_friends(id, contact.defender);
    });
}

namespace action {

Objection MoraleTest::check_turn(const Forces& forces) const {
    if (forces.clock.phase != Phase::rally)
        return Refusal{"tests are taken in the rally phase", su(1)};
    if (is_risk_due(forces, unit))
        return Refusal{"the commander with {unit} rolls for his life first", su(53)};
    return std::nullopt;
}

void MoraleTest::describe(FactList& facts, const Forces& /*forces*/) {
    umpire.describe(facts, "to the die");
}

void MoraleTest::resolve(const Scene& scene) const {
    const Test test = *test_due(scene, unit);
    const Fighter hurt = scene.fighter(unit);
    MoraleRoll die = MoraleRoll::of(test, hurt, scene.roster.is_engaged(unit));
    die.umpire = umpire;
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
    const Steadiness steadiness(*this, rules);
    const int score = score_with(*needs, steadiness.added);
    const Label label{name, is_rally ? "rallies" : "stands"};
    bool passed = dice.successes(1, score, label) > 0;
    log.note({rule}, "{} has lost {} of {} and needs {}+ to {}: it {}.", name, lost, present + lost,
             score, is_rally ? "rally" : "stand", passed ? "passes" : "fails")
        .with(dice.last())
        .with(steadiness.added);
    for (int tried = 1; !passed && tried < steadiness.tries(); ++tried) {
        passed = dice.successes(1, score, label) > 0;
        log.note({}, "{} rolls again ({}): it {}.", name, ReasonsFor{steadiness.rerolls},
                 passed ? "passes" : "fails")
            .with(dice.last())
            .citing(steadiness.rerolls);
    }
    return passed;
}

Heading MoraleRoll::heading() const {
    constexpr auto example = "figures=12 lost=12";
    if (test == Test::rally) return {"rally", "A routing unit's one try at rallying.", example};
    return {"morale", "The test of a unit that took casualties.", example};
}

void MoraleRoll::describe(FactList& facts, const RuleData& rules) {
    facts
        .number("figures", present, "figures present now; wounds for elephants and chariots",
                {1, most_wounds})
        .number("lost", lost, "figures or wounds lost so far", {0, most_wounds})
        .flag("commander", has_commander, "a commander is with it")
        .special_rules(held, rules.specials)
        .also("unit.rules")
        .flag("fighting", is_fighting, "for special rules: it is in melee")
        .flag("column", in_column, "for special rules: it is in column");
    umpire.describe(facts, "to the die");
}

std::vector<Outcome> MoraleRoll::outcomes(const RuleData& /*rules*/) {
    return {{"passed", ValueKind::flag}};
}

}  // namespace astragal::successors
