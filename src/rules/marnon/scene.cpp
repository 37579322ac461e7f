#include "rules/marnon/scene.hpp"

#include "base/text.hpp"

namespace astragal::marnon {

void Scene::finish(UnitId id) {
    job(id) = {};
    unit(id).against.reset();
    unit(id).climbed = {};
    wake(side_of(id));
}

void Scene::put(UnitId id, Stance stance) {
    // Rounding can put a front edge a hair beyond the table's.
    stance.at = {std::clamp(stance.at.x, 0_in, setup().terrain.width),
                 std::clamp(stance.at.y, 0_in, setup().terrain.depth)};
    unit(id).stance = stance;
    if (unit(id).engine) engine(*unit(id).engine).stance = stance;
}

void Scene::suffer(UnitId id, int killed, Cause cause) {
    Unit& victim = unit(id);
    if (killed == 0 || !victim.is_present()) return;
    if (victim.figures == muster(id).figures) wake(side_of(id));
    victim.figures = std::max(victim.figures - killed, 0);
    if (victim.figures == 0) {
        log.note({}, "{} is wiped out.", name(id));
        remove(id, Fate::dead, cause);
    } else if (must_test(victim.figures, muster(id).figures, rules())) {
        wake(side_of(id));
        if (flees(name(id), rules(), dice, log)) remove(id, Fate::fled, cause);
    }
}

void Scene::remove(UnitId id, Fate fate, Cause cause) {
    Unit& gone = unit(id);
    gone.fate = fate;
    if (gone.engine && cause == Cause::melee) {
        log.note({ma(39)}, "The victors wreck {}.", name(*gone.engine));
        engine(*gone.engine).is_wrecked = true;
    }
    gone.engine.reset();
    gone.on.reset();
    finish(id);
    std::erase_if(open().contacts, [&](const Contact& contact) { return contact.involves(id); });
    wake_all();
    if (muster(id).has_commander && !is_garrison(id) && cause == Cause::melee && !is_over()) {
        log.note({ma(18)}, "The commander of {} is taken, and the siege is at an end.",
                 setup().sides[side_of(id)]);
        declare(setup().garrison);
    }
}

Slain Scene::fight_out(const Melee& melee, UnitId attacker, UnitId defender, const RuleIds& cited) {
    const Slain slain = fight(melee, {name(attacker), name(defender), cited}, rules(), dice, log);
    for (const UnitId id : {attacker, defender}) unit(id).deeds.add({Deed::fought, Deed::struck});
    wake_all();
    suffer(defender, slain.defenders, Cause::melee);
    suffer(attacker, slain.attackers, Cause::melee);
    return slain;
}

bool Scene::damage(UnitId work_id, int spot, const Hit& hit, const Parties& parties) {
    const Inches thickness = work(work_id).thickness;
    Inches& depth = open().depths[work_index(work_id)][static_cast<std::size_t>(spot)];
    depth = std::min(depth + hit.depth, thickness);
    const RuleIds cited = RuleIds{hit.rule}.add(parties.rules);
    if (depth < thickness) {
        if (log.is_heard()) {
            log.note(cited, R"({} batters spot {} of {}: {}" deep, of {}".)", parties.who, spot + 1,
                     name(work_id), Decimal{depth.ticks}.text(), Decimal{thickness.ticks}.text());
        }
        return false;
    }
    log.note(cited, "{} breaks through spot {} of {}.", parties.who, spot + 1, name(work_id));
    wake_all();
    return true;
}

void Scene::open_spot(UnitId work_id, int spot) {
    open().depths[work_index(work_id)][static_cast<std::size_t>(spot)] = work(work_id).thickness;
    wake_all();
}

void Scene::wreck(UnitId engine_id) {
    engine(engine_id).is_wrecked = true;
    if (const auto crew = crew_of(engine_id)) unit(*crew).engine.reset();
    wake_all();
}

void Scene::declare(Side winner) {
    calendar().phase = Phase::over;
    calendar().winner = winner;
}

}  // namespace astragal::marnon
