#include "rules/marnon/drill/captain.hpp"

namespace astragal::marnon {

bool Captain::goes_to(Vec point, Bearing facing) {
    constexpr double near_enough = 2.5;
    if (!unit().on && norm(point - place()) < near_enough)
        return tries(Stand{id_}) || is_deploying();
    const Terrain& table = outlook_->setup().terrain;
    point = {std::clamp(point.x, 0.0, table.width.value()),
             std::clamp(point.y, 0.0, table.depth.value())};
    return tries(Move{id_, Point::at(point), facing});
}

bool Captain::crews(EnumSet<Machine> machines) {
    if (errand() == Errand::crew) return true;
    const auto is_claimed = [&](UnitId engine) {
        return std::ranges::count(outlook_->own().jobs, Job{Errand::crew, engine}) > 0;
    };
    for (std::size_t index = 0; const Engine& engine : outlook_->open().engines) {
        const UnitId id = outlook_->engine_id(index++);
        if (engine.side == outlook_->side() && machines.has(engine.machine) && !engine.is_wrecked &&
            (engine.machine != Machine::wagon || engine.casks > 0) && !is_claimed(id) &&
            unit().figures >= outlook_->crew_needed(engine.machine) && tries(Crew{id_, id}))
            return true;
    }
    return false;
}

boost::container::small_vector<UnitId, 16> Captain::enemies_nearest_first() const {
    boost::container::small_vector<UnitId, 16> enemies;
    for (const UnitId enemy : outlook_->present(outlook_->enemy())) enemies.push_back(enemy);
    std::ranges::sort(enemies, {},
                      [&](UnitId enemy) { return std::pair(distance_to(enemy), enemy); });
    return enemies;
}

}  // namespace astragal::marnon
