#include "rules/marnon/ai/captain.hpp"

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
            is_best_for(engine.machine) && tries(Crew{id_, id}))
            return true;
    }
    return false;
}

bool Captain::is_best_for(Machine machine) const {
    const auto own = reluctance(*outlook_, id_, machine);
    return own && std::ranges::none_of(outlook_->present(outlook_->side()), [&](UnitId other) {
               const bool is_free = !outlook_->unit(other).engine &&
                                    outlook_->job(other).errand != Errand::crew &&
                                    outlook_->mine_of(other) == nullptr;
               return is_free && reluctance(*outlook_, other, machine).value_or(*own) < *own;
           });
}

boost::container::small_vector<UnitId, 16> Captain::enemies_nearest_first() const {
    boost::container::small_vector<UnitId, 16> enemies;
    for (const UnitId enemy : outlook_->present(outlook_->enemy())) enemies.push_back(enemy);
    std::ranges::sort(enemies, {},
                      [&](UnitId enemy) { return std::pair(distance_to(enemy), enemy); });
    return enemies;
}

}  // namespace astragal::marnon
