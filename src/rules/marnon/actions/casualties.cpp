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

void suffer(Scene& scene, UnitId id, int killed, Cause cause) {
    Unit& victim = scene.unit(id);
    const int at_start = scene.muster(id).figures;
    if (killed == 0 || !victim.is_present()) return;
    if (victim.figures == at_start) scene.wake(scene.side_of(id));
    victim.figures = std::max(victim.figures - killed, 0);
    if (victim.figures == 0) {
        scene.log.note({}, "{} is wiped out.", scene.name(id));
        remove_unit(scene, id, Fate::dead, cause);
    } else if (must_test(at_start - victim.figures, at_start, scene.rules())) {
        scene.wake(scene.side_of(id));
        if (scene.roll(MoraleRoll{scene.name(id)})) remove_unit(scene, id, Fate::fled, cause);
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

void foresee_test(Scene& scene) {
    scene.foresee("If a unit must test", MoraleRoll{});
}

bool MoraleRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    if (figures && !must_test(*lost, *figures, rules)) {
        log.note({ma(2)}, "The unit has lost too few to test.");
        return false;
    }
    const int total = dice.total(2, {name, "morale"});
    const bool flees = total <= rules.morale.flees;
    log.note({ma(2)}, "{} tests its morale, needing {}: it rolls {} and {}.", name,
             rules.morale.flees + 1, total, flees ? "flees" : "stands")
        .with(dice.last());
    return flees;
}

void MoraleRoll::describe(FactList& facts, const RuleData& /*rules*/) {
    facts.number("figures", figures, "with which it began", {1, most_figures})
        .number("lost", lost, "in all", {0, most_figures});
}

void MoraleRoll::check(const RuleData& /*rules*/) const {
    if (figures.has_value() != lost.has_value())
        refuse("give both `figures` and `lost`, or neither");
    if (figures && *lost >= *figures) refuse("lost: that leaves nobody to test");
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
