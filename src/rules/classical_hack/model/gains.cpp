#include "rules/classical_hack/model/gains.hpp"

namespace astragal::classical_hack {

Gains::Gains(const Forces& forces, Foothold foothold) : is_inside(foothold.is_inside) {
    const auto is_gap = [&](UnitId id) {
        return forces.muster(id).is_objective && forces.is_breach(id);
    };
    breaches = std::min<int>(static_cast<int>(std::ranges::count_if(forces.setup.works, is_gap)),
                             forces.rules().victory.breaches);
    const UnitId king = forces.setup.race.king();
    is_king_stopped = forces.unit(king).is_present() ? foothold.is_on_route : forces.is_taken(king);
}

bool is_race_lost(const Forces& forces) {
    return std::ranges::any_of(forces.setup.race.fugitives,
                               [&](UnitId id) { return forces.is_taken(id); });
}

}  // namespace astragal::classical_hack
