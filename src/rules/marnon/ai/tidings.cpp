#include "rules/marnon/ai/tidings.hpp"

#include "rules/marnon/screen/routes.hpp"

namespace astragal::marnon {

Tidings::Tidings(const Siege& siege) {
    const Setup& setup = siege.setup();
    const Vec camp =
        setup.keep + setup.homeward[setup.besiegers()].direction() * setup.terrain.depth;
    const auto from_camp = [&](UnitId work) {
        return std::pair(length(siege.work(work).base.centre - camp), work);
    };
    for (const Fortification& work : setup.works) {
        if (!work.is_high() || work.is_tower()) continue;
        if (work.has_walk()) curtains.push_back(work.id);
        if (!work.is_gate()) walls.push_back(work.id);
        if (work.is_gate() && !siege.is_open(work.id, 0) &&
            (!gate || from_camp(work.id) < from_camp(*gate)))
            gate = work.id;
        for (int spot = 0; spot < siege.spots_of(work.id); ++spot) {
            if (siege.is_open(work.id, spot) && (spot == 0 || !siege.is_open(work.id, spot - 1)))
                gaps.push_back(siege.spot(work.id, spot));
        }
    }
    std::ranges::stable_sort(curtains, {}, from_camp);
    std::ranges::stable_sort(walls, {}, from_camp);
    is_at_close_quarters = !siege.open().contacts.empty() || !siege.open().flames.empty();
    for (const UnitId id : siege.present(setup.besiegers())) {
        is_entered = is_entered || is_in_castle(siege, id);
        is_at_close_quarters = is_at_close_quarters || is_entered || siege.unit(id).against;
    }
}

Inches distance_to_castle(const Siege& siege, UnitId id) {
    Inches least = longest_length;
    for (const Fortification& work : siege.setup().works) {
        if (work.is_high())
            least = std::min(least, distance_to(work.base, siege.stance(id).at.vec()));
    }
    return least;
}

}  // namespace astragal::marnon
