#include "rules/marnon/screen/turn.hpp"

#include "rules/marnon/actions/build.hpp"
#include "rules/marnon/actions/casualties.hpp"
#include "rules/marnon/actions/days.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/actions/underground.hpp"
#include "rules/marnon/screen/engines.hpp"
#include "rules/marnon/screen/ground.hpp"
#include "rules/marnon/screen/march.hpp"
#include "rules/marnon/screen/melee.hpp"
#include "rules/marnon/screen/missiles.hpp"
#include "rules/marnon/screen/objections.hpp"
#include "rules/marnon/screen/walls.hpp"

namespace astragal::marnon {
namespace {

/// The garrison's first.
template <class Act>
void for_each_free_unit(Scene& scene, Act act) {
    for (const Side side : {scene.setup().garrison, scene.setup().besiegers()}) {
        for (const UnitId id : scene.present(side)) {
            if (scene.job(id).errand != Errand::stand && !why_busy(scene, id) && !scene.is_over())
                act(id);
        }
    }
}

/// Gives whether the order still stands.
bool review_order(Scene& scene, UnitId id) {
    const Objection objection = why_not(scene, id, scene.job(id));
    if (objection) give_up(scene, id, *objection);
    return !objection;
}

/// Gives the units that were on the march.
std::vector<UnitId> start_afresh(Scene& scene) {
    std::vector<UnitId> marching;
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            Unit& unit = scene.unit(id);
            const Job& job = scene.job(id);
            const bool has_marched = std::exchange(unit.deeds, {}).has(Deed::marched);
            if (has_marched) marching.push_back(id);
            const bool keeps_at_it =
                (job.errand == Errand::storm || job.errand == Errand::batter) &&
                job.target == unit.against;
            const bool is_climbing =
                unit.against ? keeps_at_it && job.errand == Errand::storm : has_marched;
            if (!is_climbing) unit.climbed = {};
            if (!keeps_at_it) unit.against.reset();
            if (const action::Reform reform{id}; reform.is_due(scene)) scene.perform(reform);
        }
    }
    return marching;
}

void do_work(Scene& scene, UnitId id) {
    const Job job = scene.job(id);
    if (job.errand == Errand::listen) listen(scene, id, footprint(scene, id));
    if (job.errand == Errand::build && review_order(scene, id)) build_in_place(scene, id);
    if (job.errand == Errand::fill && review_order(scene, id) &&
        is_within(distance_between(footprint(scene, id), scene.spot(job.target, job.number)),
                  touching))
        fill_on(scene, id);
}

/// MA-37: a side is roused when an enemy sets off, and while one is marching within bowshot.
bool is_alarming(const Siege& siege, UnitId id, std::span<const UnitId> marching) {
    if (!siege.unit(id).deeds.has(Deed::marched)) return false;
    const Base base = footprint(siege, id);
    const auto is_near = [&](UnitId enemy) {
        return is_within(distance_to(base, siege.stance(enemy).at.vec()),
                         siege.rules().weapons.bow.reach);
    };
    return std::ranges::count(marching, id) == 0 ||
           std::ranges::any_of(siege.present(opponent(siege.side_of(id))), is_near);
}

void play_turn(Scene& scene) {
    const std::vector<UnitId> marching = start_afresh(scene);
    for_each_free_unit(scene, [&](UnitId id) { do_work(scene, id); });
    for_each_free_unit(scene, [&](UnitId id) {
        if (review_order(scene, id)) run_errand(scene, id);
        if (is_alarming(scene, id, marching)) scene.wake(opponent(scene.side_of(id)));
    });
    if (scene.is_over()) return;
    call_the_roll(scene);
    if (!scene.is_night()) {
        shoot_all(scene);
        drop_all(scene);
        press_walls(scene);
    }
    if (scene.is_over()) return;
    tend_fires(scene);
    fight_melees(scene);
    if (scene.is_over()) return;

    clear_fallen(scene, work_mines(scene));
    turn_the_clock(scene);
}

}  // namespace

void end_orders(Scene& scene, bool is_waiting) {
    Calendar& now = scene.calendar();
    const Side garrison = scene.setup().garrison;
    const Side besiegers = scene.setup().besiegers();
    now.is_waiting[now.acting] = is_waiting;
    const bool has_nothing_to_do =
        now.phase == Phase::train ? scene.setup().budgets[garrison] == 0 : now.is_waiting[garrison];
    if (now.acting == besiegers && !has_nothing_to_do) {
        now.acting = garrison;
        return;
    }
    if (now.phase <= Phase::deployment) {
        end_preparations(scene);
        if (now.phase == Phase::deployment) park_engines(scene);
    } else {
        play_turn(scene);
        while (!scene.is_over() && now.is_waiting[garrison] && now.is_waiting[besiegers])
            play_turn(scene);
    }
    now.acting = now.is_waiting[besiegers] ? garrison : besiegers;
}

}  // namespace astragal::marnon
