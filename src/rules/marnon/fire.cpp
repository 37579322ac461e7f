#include "rules/marnon/fire.hpp"

#include "base/text.hpp"
#include "rules/marnon/breaches.hpp"
#include "rules/marnon/engines.hpp"
#include "rules/marnon/ground.hpp"
#include "rules/marnon/weather.hpp"

namespace astragal::marnon {
namespace {

constexpr std::array<Vec, 4> compass{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

Tinder tinder_at(const Setup& setup, int cell) {
    return setup.tinder[static_cast<std::size_t>(cell)];
}

Vec middle_of(const Setup& setup, int cell) {
    return base_of_cell(setup, cell).centre;
}

bool is_fuel(const Siege& siege, int cell) {
    return tinder_at(siege.setup(), cell) == Tinder::fuel &&
           !std::ranges::binary_search(siege.open().ashes, cell);
}

/// Gives whether the fire is new.
bool ignite(Scene& scene, int cell, bool is_oil) {
    std::vector<Flame>& flames = scene.open().flames;
    const auto place = std::ranges::lower_bound(flames, cell, {}, &Flame::cell);
    if (place != flames.end() && place->cell == cell) {
        place->is_oil = place->is_oil || is_oil;
        return false;
    }
    flames.insert(place, {cell, is_fuel(scene, cell) ? scene.rules().fire.burns.value : 1, is_oil});
    return true;
}

// MA-8
void throw_water(Scene& scene, UnitId id) {
    const Base base = footprint(scene, id);
    std::vector<Flame>& flames = scene.open().flames;
    int doused = 0;
    for (; doused < doused_by(scene.unit(id).figures, scene.rules()); ++doused) {
        const auto fire = fire_near(scene, base.centre);
        if (!fire || !is_within(distance_to(base, *fire), scene.rules().fire.thrown)) break;
        flames.erase(std::ranges::find(flames, cell_at(scene.setup(), *fire), &Flame::cell));
    }
    if (doused > 0) {
        scene.log.note({ma(8)}, "{} puts out {} of fire.", scene.name(id),
                       Count{doused, "square inch", "square inches"});
    }
}

// MA-5, MA-33
void spread(Scene& scene) {
    const Weather weather = scene.calendar().weather;
    const auto month = static_cast<std::size_t>(scene.month() - 1);
    const Vec windward = scene.rules().weather.winds.at(month).direction();
    int caught = 0;
    for (int inch = 0; inch < spread_in(weather, scene.rules()); ++inch) {
        for (const Flame& flame : std::vector(scene.open().flames)) {
            for (const Vec step : compass) {
                if (scene.rules().fire.downwind && dot(step, windward) > -0.1) continue;
                const auto cell =
                    cell_at(scene.setup(), middle_of(scene.setup(), flame.cell) + step);
                if (cell && is_fuel(scene, *cell) && ignite(scene, *cell, false)) ++caught;
            }
        }
    }
    if (caught > 0) {
        scene.log.note(RuleIds{ma(5)}.add_if(is_windy(weather), ma(33)),
                       "The fire spreads to {} more.",
                       Count{caught, "square inch", "square inches"});
    }
}

// MA-41
void burn_down(Scene& scene) {
    std::vector<int>& ashes = scene.open().ashes;
    for (Flame& flame : scene.open().flames) {
        flame.is_oil = false;
        if (--flame.turns_left == 0 && is_fuel(scene, flame.cell))
            ashes.insert(std::ranges::lower_bound(ashes, flame.cell), flame.cell);
    }
}

// MA-41
void clear_embers(Scene& scene) {
    std::erase_if(scene.open().flames, [](const Flame& flame) { return flame.turns_left == 0; });
    for (const Fortification& work : scene.setup().works) {
        for (int spot = 0; work.material() == Material::wood && spot < scene.spots_of(work.id);
             ++spot) {
            const auto cell = cell_at(scene.setup(), scene.spot(work.id, spot).centre);
            if (scene.is_open(work.id, spot) || !cell || is_fuel(scene, *cell)) continue;
            scene.log.note({ma(41)}, "Spot {} of {} burns through.", spot + 1, scene.name(work.id));
            scene.open_spot(work.id, spot);
            clear_fallen(scene, {work.id, spot});
        }
    }
}

// MA-6, MA-21
void throw_oil(Scene& scene, UnitId id) {
    const Point at = scene.job(id).place.at;
    if (scene.is_night() || scene.unit(id).deeds.has(Deed::marched) ||
        scene.machine_with(id) != Machine::wagon ||
        !is_within(distance_to(footprint(scene, id), at.vec()), scene.rules().fire.thrown))
        return;
    --scene.engine(*scene.unit(id).engine).casks;
    const std::vector<int> pool = pool_at(scene.setup(), at.vec());
    for (const int cell : pool) ignite(scene, cell, true);
    scene.log.note({ma(6), ma(21)}, "{} throws a cask from its wagon: oil burns over {} at {}, {}.",
                   scene.name(id), Count{std::ssize(pool), "square inch", "square inches"}, at.x,
                   at.y);
    scene.finish(id);
    scene.wake_all();
}

// MA-7, MA-41
void consume(Scene& scene) {
    for (std::size_t index = 0; index < scene.open().engines.size(); ++index) {
        const UnitId id = scene.engine_id(index);
        if (!scene.is_engine(id) || !is_burning(scene, base_of(scene, id).centre)) continue;
        scene.log.note({ma(41)}, "{} is burnt.", scene.name(id));
        scene.wreck(id);
    }
    const auto is_alight = [&](Vec place) { return is_burning(scene, place); };
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            if (scene.unit(id).is_hidden) continue;  // MA-14
            const auto burnt = std::ranges::count_if(places_of_figures(scene, id), is_alight);
            if (burnt == 0) continue;
            scene.log.note({ma(7)}, "Fire kills {} of {}.", Count{burnt, "man", "men"},
                           scene.name(id));
            scene.suffer(id, static_cast<int>(burnt), Cause::mishap);
            scene.wake_all();
        }
    }
}

void each_ordered_to(Scene& scene, Errand errand, void (*act)(Scene&, UnitId)) {
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            const bool is_free = !scene.unit(id).deeds.has(Deed::reformed);
            if (scene.job(id).errand == errand && is_free && !scene.is_in_melee(id)) act(scene, id);
        }
    }
}

}  // namespace

std::vector<int> pool_at(const Setup& setup, Vec point) {
    std::vector<int> pool;
    std::vector<int> shore;
    const auto reach = [&](Vec place) {
        const auto cell = cell_at(setup, place);
        if (cell && tinder_at(setup, *cell) != Tinder::stone &&
            std::ranges::count(pool, *cell) + std::ranges::count(shore, *cell) == 0)
            shore.push_back(*cell);
    };
    reach(point);
    while (!shore.empty() && std::ssize(pool) < setup.rules->fire.cask) {
        const auto nearest = std::ranges::min_element(
            shore, {}, [&](int cell) { return norm(middle_of(setup, cell) - point); });
        pool.push_back(*nearest);
        shore.erase(nearest);
        for (const Vec step : compass) reach(middle_of(setup, pool.back()) + step);
    }
    return pool;
}

std::optional<Vec> fire_near(const Siege& siege, Vec point) {
    std::optional<Vec> nearest;
    for (const Flame& flame : siege.open().flames) {
        const Vec fire = middle_of(siege.setup(), flame.cell);
        if (!flame.is_oil && (!nearest || norm(fire - point) < norm(*nearest - point)))
            nearest = fire;
    }
    return nearest;
}

void tend_fires(Scene& scene) {
    const Weather weather = scene.calendar().weather;
    const std::vector<Flame>& flames = scene.open().flames;
    if (is_wet(weather)) {
        if (!flames.empty())
            scene.log.note({rule_of_the_wet(weather)}, "The wet puts out every fire.");
        scene.open().flames.clear();
        return;
    }
    if (!flames.empty()) {
        each_ordered_to(scene, Errand::douse, throw_water);
        // In this order a dying fire still spreads, and a new one has all its turns before it.
        burn_down(scene);
        spread(scene);
        clear_embers(scene);
    }
    each_ordered_to(scene, Errand::burn, throw_oil);
    if (!flames.empty()) consume(scene);
}

}  // namespace astragal::marnon
