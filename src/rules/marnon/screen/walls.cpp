#include "rules/marnon/screen/walls.hpp"

#include "rules/marnon/actions/batter.hpp"
#include "rules/marnon/actions/escalade.hpp"
#include "rules/marnon/actions/walls.hpp"
#include "rules/marnon/model/weather.hpp"
#include "rules/marnon/screen/engines.hpp"
#include "rules/marnon/screen/ground.hpp"

namespace astragal::marnon {
namespace {

// MA-9, MA-28
void work_at_wall(Scene& scene, UnitId id, std::optional<UnitId> defender) {
    const Spot spot{scene.job(id).target, scene.job(id).number};
    if (check(action::Batter::of(id, scene.job(id)), scene)) return;
    const bool is_resisted = defender && !why_not_resist(scene, *defender);
    if (is_resisted ? scene.perform(action::Catch{*defender, id}) : batter(scene, id))
        clear_fallen(scene, {&spot, 1});
}

// MA-4. Gives whether it is at the top.
bool climb_wall(Scene& scene, UnitId id, const Escalade& escalade) {
    Unit& unit = scene.unit(id);
    const Inches height = scene.work(*unit.against).height;
    if (unit.climbed >= height) return true;
    const Inches usual =
        escalade.means == Gear::rope
            ? scene.rules().movement.rope
            : full_pace(scene, id) * share_of(scene.rules().speed_percent.climbing);
    const Modifiers added =
        scene.rules().specials.added(On::move, scene.special_rules(id), {When::storming});
    const Pace pace = in_weather(scene, {lengthened(usual, added), {ma(4)}}, false);
    if (pace.far == 0_in) return false;
    unit.climbed = std::min(unit.climbed + pace.far, height);
    scene.log
        .note(pace.rules, "{} climbs {} of the {} of {}, by {}.", scene.name(id), unit.climbed,
              height, scene.name(*unit.against), words_for(escalade.means))
        .with(added);
    return unit.climbed >= height;
}

void gain_wall(Scene& scene, UnitId id, UnitId work) {
    scene.perform(action::Storm{id, work});
    put(scene, id, *place_on(scene, id, work, scene.stance(id).at.vec(), false));
}

// MA-4: nobody stands on a palisade, so they come straight down on its other side.
void cross_palisade(Scene& scene, UnitId id, UnitId work) {
    const Base& fence = scene.work(work).base;
    const Base men = footprint(scene, id);
    const Vec seen = fence.local(men.centre);
    const Vec over = seen.y > 0 ? -fence.forward : fence.forward;
    const double slack = std::max(fence.half_width - men.half_width, 0.0);
    const Vec landing = fence.centre + fence.right() * std::clamp(seen.x, -slack, slack) +
                        over * (fence.half_depth + men.half_depth + least_move.value());
    const auto stance = Room(scene, id).near(stance_about(landing, Bearing::along(over), men), men);
    if (!stance) {
        scene.log.note({ma(38)}, "{} has no room to come down behind {}.", scene.name(id),
                       scene.name(work));
        return;
    }
    scene.perform(action::Storm{id, work});
    put(scene, id, *stance);
}

void scale_wall(Scene& scene, UnitId id, std::optional<UnitId> defender) {
    const UnitId work = *scene.unit(id).against;
    Checked<Escalade> escalade = escalade_of(scene, id, work);
    if (!escalade) return;
    const bool is_up = climb_wall(scene, id, *escalade);
    if (scene.unit(id).climbed == 0_in) return;
    if (defender) {
        if (const action::Repel repel{*defender, id, escalade->count}; !check(repel, scene)) {
            scene.perform(repel);
            escalade = escalade_of(scene, id, work);
        }
    }
    if (!is_up || !escalade || !scene.is_present(id)) return;
    if (defender) scene.perform(escalade->melee(scene, id, *defender));
    if (!scene.is_present(id) || (defender && scene.is_present(*defender))) return;
    leave_engine(scene, id);
    (scene.work(work).has_walk() ? gain_wall : cross_palisade)(scene, id, work);
}

/// All at once, because a unit closes its ranks after each loss.
int men_over(const Siege& siege, UnitId id, std::span<const Spot> fallen) {
    const auto has_fallen = [&](Vec place) {
        return std::ranges::any_of(fallen, [&](Spot each) {
            return distance_to(siege.spot(each.work, each.number), place) == 0_in;
        });
    };
    return static_cast<int>(std::ranges::count_if(places_of_figures(siege, id), has_fallen));
}

void drop_engines(Scene& scene, Spot fallen) {
    for (std::size_t index = 0; index < scene.open().engines.size(); ++index) {
        const UnitId id = scene.engine_id(index);
        if (scene.is_engine(id) && scene.engine(id).on == fallen.work &&
            overlap(base_of(scene, id), scene.spot(fallen.work, fallen.number)))
            scene.perform(action::Fall{id});
    }
}

void move_off_gaps(Scene& scene, UnitId id, UnitId work) {
    if (const auto place = place_on(scene, id, work, scene.stance(id).at.vec(), true)) {
        put(scene, id, *place);
        return;
    }
    leave_engine(scene, id);
    put(scene, id, stance_below(scene, id));
    scene.perform(action::ComeDown{id});
}

}  // namespace

void press_walls(Scene& scene) {
    for (const UnitId id : scene.present(scene.setup().besiegers())) {
        const Unit& unit = scene.unit(id);
        if (!unit.against || scene.is_in_melee(id) || scene.is_over() ||
            unit.deeds.has(Deed::marched) || unit.deeds.has(Deed::reformed))
            continue;
        const std::optional<UnitId> defender = defender_above(scene, id, *unit.against);
        if (scene.job(id).errand == Errand::batter) {
            work_at_wall(scene, id, defender);
        } else {
            scale_wall(scene, id, defender);
        }
    }
}

void clear_fallen(Scene& scene, std::span<const Spot> fallen) {
    if (fallen.empty()) return;
    const auto for_each_above = [&](auto act) {
        for (const Side side : both_sides) {
            for (const UnitId id : scene.present(side)) {
                const auto on = scene.unit(id).on;
                if (on && std::ranges::count(fallen, *on, &Spot::work) > 0) act(id, *on);
            }
        }
    };
    for_each_above([&](UnitId id, UnitId /*work*/) {
        if (scene.unit(id).is_undermined)
            scene.perform(action::Fall{id, men_over(scene, id, fallen)});
    });
    for (const Spot each : fallen) drop_engines(scene, each);
    for_each_above([&](UnitId id, UnitId work) { move_off_gaps(scene, id, work); });
}

}  // namespace astragal::marnon
