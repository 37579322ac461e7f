#include "rules/marnon/actions/casualties.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/orders.hpp"

namespace astragal::marnon {
namespace {

// MA-2
bool must_test(int lost, int at_start, const RuleData& rules) {
    return lost * rules.morale.one_in >= at_start;
}

}  // namespace

int score_to_kill(Armour armour, const RuleData& rules) {
    return std::array{rules.kills.unarmoured, rules.kills.half, rules.kills.full}.at(
        index_of(armour));
}

std::string toll_text(const Log& log, int deadly, int figures) {
    if (!log.is_heard()) return {};
    if (deadly <= figures) return fmt::format("{} killed", deadly);
    return fmt::format("{} killed, with {} to spare", figures, Count{deadly - figures, "hit"});
}

void suffer(Scene& scene, UnitId id, int killed, const MoraleRoll& test) {
    Unit& victim = scene.unit(id);
    const int full = scene.muster(id).figures;
    if (killed == 0 || !victim.is_present()) return;
    if (victim.figures == scene.muster(id).figures_brought()) scene.wake(scene.side_of(id));
    victim.figures = std::max(victim.figures - killed, 0);
    if (victim.figures == 0) {
        scene.log.note({}, "{} is wiped out.", scene.name(id));
        remove_unit(scene, id, Fate::dead, test.cause);
    } else if (must_test(full - victim.figures, full, scene.rules())) {
        scene.wake(scene.side_of(id));
        if (scene.roll(test)) remove_unit(scene, id, Fate::fled, test.cause);
    }
}

void remove_unit(Scene& scene, UnitId id, Fate fate, Cause cause) {
    Unit& gone = scene.unit(id);
    gone.fate = fate;
    if (gone.engine && cause == Cause::melee) {
        scene.log.note({ma(39)}, "The victors wreck {}.", scene.name(*gone.engine));
        scene.wreck(*gone.engine);
    }
    gone.engine.reset();
    gone.on.reset();
    gone.is_undermined = false;
    scene.finish(id);
    end_contacts(scene.open().contacts, id);
    scene.wake_all();
    if (scene.muster(id).has_commander && !scene.is_garrison(id) && cause == Cause::melee &&
        !scene.is_over()) {
        scene.log.note({ma(18)}, "The commander of {} is taken, and the siege is at an end.",
                       scene.setup().sides[scene.side_of(id)]);
        scene.declare(scene.setup().garrison);
    }
}

void foresee_test(Scene& scene, const MoraleRoll& test) {
    scene.foresee("If a unit must test", test);
}

void describe_test(const FactList& facts, UmpireModifier& umpire,
                   std::optional<std::string_view> also_under) {
    umpire.describe(facts.under("morale"), "to any morale test that follows", also_under);
}

MoraleRoll MoraleRoll::after_mishap(const Siege& siege, UnitId id, const UmpireModifier& umpire) {
    return {.name = siege.name(id),
            .unit = Troops::of(siege, id),
            .is_night = siege.is_night(),
            .umpire = umpire};
}

MoraleRoll MoraleRoll::after(Cause cause, const Siege& siege, UnitId id, UnitId enemy,
                             const UmpireModifier& umpire) {
    MoraleRoll test = after_mishap(siege, id, umpire);
    test.cause = cause;
    test.enemy = Troops::of(siege, enemy);
    return test;
}

bool MoraleRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    if (figures && !must_test(*lost, *figures, rules)) {
        log.note({ma(2)}, "The unit has lost too few to test.");
        return false;
    }
    const Circumstances occasion = only_if(cause == Cause::melee, When::fighting) |
                                   only_if(cause == Cause::missiles, When::shooting) |
                                   only_if(is_night, When::night);
    Terms terms(On::morale, {unit, cause == Cause::mishap ? nullptr : &enemy, occasion}, rules,
                umpire);
    const int needed = rules.morale.flees + 1 - terms.modifiers.total();
    const auto test = [&](int /*tries*/, int /*made*/) {
        const int total = dice.total(2, {name, "morale"});
        log.note({ma(2)}, "{} tests its morale, needing {}: it rolls {} and {}.", name, needed,
                 total, total < needed ? "flees" : "stands")
            .with(dice.last())
            .with(terms.modifiers);
        return total < needed ? 0 : 1;
    };
    return terms.successes(1, name, log, test) == 0;
}

void MoraleRoll::describe(FactList& facts, const RuleData& rules) {
    facts.number("figures", figures, "with which it began", {1, most_figures})
        .number("lost", lost, "in all", {0, most_figures});
    umpire.describe(facts, "to the test", "unit");
    if (!lists_circumstances(facts, unit, enemy)) return;
    facts.choice("cause", cause, "of the loss, for special rules", Cause::mishap)
        .flag("night", is_night, "it is night, for special rules");
    unit.describe(facts.under("unit"), rules);
    enemy.describe(facts.under("enemy"), rules);
}

void MoraleRoll::check(const RuleData& /*rules*/) const {
    if (figures.has_value() != lost.has_value())
        refuse("give both `figures` and `lost`, or neither");
    if (figures && *lost >= *figures) refuse("lost: that leaves nobody to test");
    if (cause == Cause::mishap && !enemy.rules.empty())
        refuse("enemy.rules: a mishap has no enemy, so give `cause=melee` or `cause=missiles`");
    if (cause == Cause::missiles && is_night)
        refuse("night: there is no shooting at night (MA-25)");
}

namespace action {

Objection Reform::check_turn(const Siege& siege) const {
    if (siege.unit(unit).reform_turn > siege.calendar().turn)
        return Refusal{"{unit} was unformed this turn, and re-forms as the next begins", ma(37)};
    return why_engaged(siege, unit);
}

void Reform::resolve(Scene& scene) const {
    scene.unit(unit).is_unformed = false;
    scene.unit(unit).deeds.add(Deed::reformed);
    scene.log.note({ma(2)}, "{} spends the turn re-forming.", scene.name(unit));
}

}  // namespace action

}  // namespace astragal::marnon
