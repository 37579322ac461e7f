#include "rules/marnon/actions/fire.hpp"

#include "rules/marnon/model/weather.hpp"
#include "rules/marnon/screen/ground.hpp"
#include "rules/marnon/screen/turn.hpp"
#include "rules/marnon/screen/walls.hpp"

namespace astragal::marnon {
namespace {

/// MA-8: the nearest square inches, until one is out of its reach.
void throw_water(Scene& scene, UnitId id) {
    const Base base = footprint(scene, id);
    action::Douse douse{id, Point::at(base.centre)};
    if (check(douse, scene)) return;
    std::vector<Vec> fires;
    for (const Flame& flame : scene.open().flames) {
        if (!flame.is_oil) fires.push_back(base_of_cell(scene.setup(), flame.cell).centre);
    }
    std::ranges::stable_sort(fires, {}, [&](Vec fire) { return norm(fire - douse.from.vec()); });
    const auto beyond = std::ranges::find_if(fires, [&](Vec fire) {
        return !is_within(distance_to(base, fire), scene.rules().fire.thrown);
    });
    douse.inches = std::min(static_cast<int>(beyond - fires.begin()),
                            doused_by(scene.unit(id).figures, scene.rules()));
    if (douse.inches > 0) scene.perform(douse);
}

void throw_oil(Scene& scene, UnitId id) {
    const action::Burn burn{id, scene.job(id).place.at};
    if (!check(burn, scene) &&
        is_within(distance_to(footprint(scene, id), burn.at.vec()), scene.rules().fire.thrown))
        scene.perform(burn);
}

// MA-7, MA-41
void consume(Scene& scene) {
    const auto is_alight = [&](Vec place) { return is_burning(scene, place); };
    for (std::size_t index = 0; index < scene.open().engines.size(); ++index) {
        const UnitId id = scene.engine_id(index);
        if (scene.is_engine(id) && is_alight(base_of(scene, id).centre))
            scene.perform(action::Scorch{id});
    }
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            const auto burnt = std::ranges::count_if(places_of_figures(scene, id), is_alight);
            const action::Scorch scorch{id, static_cast<int>(burnt)};
            if (burnt > 0 && !check(scorch, scene)) scene.perform(scorch);
        }
    }
}

void each_ordered_to(Scene& scene, Errand errand, void (*act)(Scene&, UnitId)) {
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            if (scene.job(id).errand == errand) act(scene, id);
        }
    }
}

}  // namespace

void tend_fires(Scene& scene) {
    const bool is_dry = !is_wet(scene.calendar().weather);
    if (is_dry && !scene.open().flames.empty()) each_ordered_to(scene, Errand::douse, throw_water);
    for (const Spot spot : burn_on(scene)) clear_fallen(scene, {&spot, 1});
    if (is_dry) each_ordered_to(scene, Errand::burn, throw_oil);
    if (!scene.open().flames.empty()) consume(scene);
}

}  // namespace astragal::marnon
