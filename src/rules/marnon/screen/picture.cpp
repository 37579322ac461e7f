#include "rules/marnon/model/picture.hpp"

#include "rules/marnon/model/gear.hpp"
#include "rules/marnon/model/troops.hpp"
#include "rules/marnon/model/weather.hpp"
#include "rules/marnon/screen/battle.hpp"
#include "rules/marnon/screen/ground.hpp"

namespace astragal::marnon {
namespace {

std::optional<Vec> goal_of(const Siege& siege, const Job& job) {
    switch (job.errand) {
        case Errand::move:
        case Errand::burn: return job.place.at.vec();
        case Errand::batter:
        case Errand::fill: return siege.spot(job.target, job.number).front();
        case Errand::man:
        case Errand::attack:
        case Errand::storm:
        case Errand::shoot:
        case Errand::drop:
        case Errand::crew: return base_of(siege, job.target).centre;
        default: return std::nullopt;
    }
}

/// An arrow for each standing order that leads somewhere.
void add_order_marks(const Sight& sight, std::vector<Mark>& marks) {
    for (const Side side : both_sides) {
        if (sight.secrets(side) == nullptr) continue;
        for (const UnitId id : sight.present(side)) {
            const Job& job = sight.secrets(side)->jobs[id];
            const auto goal = goal_of(sight, job);
            const bool is_at_wall = sight.unit(id).against.has_value();
            // One at a wall needs no arrow, but to tell which spot it batters.
            if (!goal || (is_at_wall && job.errand == Errand::storm) || sight.is_in_melee(id))
                continue;
            const Vec from = is_at_wall ? footprint(sight, id).centre : sight.stance(id).at.vec();
            marks.push_back({Mark::Kind::order, side, {from, *goal}, 0_in, name_of(job.errand)});
        }
    }
}

std::vector<Range> ranges_of(const Siege& siege, UnitId id) {
    std::vector<Range> ranges{{"moves", pace_of(siege, id).far}};
    if (weapon_in_hand(siege, id)) ranges.push_back({"shoots", reach_of(siege, id)});
    if (siege.machine_with(id) == Machine::wagon)
        ranges.push_back({"shoots", siege.rules().fire.thrown});
    return ranges;
}

}  // namespace

Picture picture_of(const Sight& sight) {
    Picture picture = plan_of(sight);
    add_order_marks(sight, picture.marks);
    for (Table& roster : picture.rosters) roster.headings.insert(roster.headings.end() - 1, "At");
    PerSide<std::size_t> rows{};
    for (const RosterEntry& entry : picture.entries) {
        const UnitId id = entry.unit;
        const Base base = base_of(sight, id);
        const Point at = Point::at(sight.is_work(id) ? base.centre : base.front());
        auto& row = picture.rosters[entry.side].rows[rows[entry.side]++];
        row.insert(row.end() - 1, entry.is_present
                                      ? fmt::format("{:.1f}, {:.1f}", at.x.value(), at.y.value())
                                      : "");
        if (!entry.is_present || sight.is_work(id)) continue;
        picture.pieces.push_back({sight.setup().names.handle(id), entry.side, base,
                                  sight.is_unit(id) ? ranges_of(sight, id) : std::vector<Range>{}});
    }
    return picture;
}

}  // namespace astragal::marnon
