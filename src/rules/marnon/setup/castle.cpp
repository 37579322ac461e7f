#include "rules/marnon/setup/castle.hpp"

#include <numeric>

#include "rules/marnon/model/plan.hpp"
#include "siege/ways.hpp"

namespace astragal::marnon {
namespace {

Fortification fortification_of(const WorkEntry& entry, UnitId id, const Setup& setup) {
    Fortification work{id, entry.part};
    const bool is_stone = work.is_high() && work.material() == Material::stone;
    const Inches usual_thickness = work.is_tower()                          ? 4_in
                                   : is_stone || entry.part >= Part::trench ? 2_in
                                   : work.is_high()                         ? 1_in
                                                                            : 0.5_in;
    const Footprint footprint =
        footprint_of({entry.name, work.is_tower() ? Work::tower : Work::wall, entry.from, entry.to,
                      entry.at, entry.facing, entry.thickness},
                     usual_thickness);
    work.base = Base::of(footprint.stance, footprint.width, footprint.depth);
    work.thickness = footprint.depth;
    work.height = entry.height.value_or(work.is_tower() ? 5_in : work.is_high() ? 3_in : 0_in);
    if (!setup.terrain.is_on_table(work.base)) refuse("{} is partly off the table", entry.name);
    if (work.is_high() && (work.height < 1_in || work.height > 24_in))
        refuse(R"({}: its height must be 1" to 24")", entry.name);

    const int spots =
        std::max(static_cast<int>((footprint.width + tolerance) / setup.rules->walls.spot), 1);
    const double half = work.base.half_width / spots;
    for (int spot = 0; spot < spots; ++spot) {
        const double aside = (2 * spot + 1) * half - work.base.half_width;
        work.spots.push_back({work.base.centre + work.base.right() * aside, work.base.forward, half,
                              work.base.half_depth, norm({half, work.base.half_depth})});
    }
    return work;
}

/// The rules tell the inside by the garrison's zone, so each wall must agree with that.
void check_faces(const Fortification& work, const std::string& name, const Polygon& ward) {
    if (!work.is_high() || work.is_tower()) return;
    const Vec out = work.base.forward * (work.base.half_depth + 1);
    if (ward.contains(work.base.centre - out)) return;
    if (ward.contains(work.base.centre + out))
        refuse(
            "{} faces into the castle: swap its `from` and `to`, so that the outside is on the "
            "left",
            name);
    if (work.has_walk())
        refuse("the garrison's `zone` must come up to the inner face of {}, where its steps are",
               name);
}

// MA-22: one moat rings the whole castle, however it is drawn.
int price_of(std::span<const WorkEntry> works, const RuleData& rules) {
    int points = 0;
    bool has_moat = false;
    for (const WorkEntry& work : works) {
        const bool is_more_moat = work.part == Part::moat && std::exchange(has_moat, true);
        if (work.priced.value_or(true) && !is_more_moat) points += rules.part_prices[work.part];
    }
    return points;
}

/// Of the square inches about some corners, those that something `covers`.
template <class Covers>
void lay(Setup& setup, std::span<const Vec> corners, Tinder tinder, Covers covers) {
    const auto [west, east] = std::ranges::minmax(corners, {}, &Vec::x);
    const auto [south, north] = std::ranges::minmax(corners, {}, &Vec::y);
    for (int row = static_cast<int>(south.y); row <= north.y; ++row) {
        for (int column = static_cast<int>(west.x); column <= east.x; ++column) {
            const auto cell = cell_at(setup, {column + 0.5, row + 0.5});
            if (cell && covers(base_of_cell(setup, *cell)))
                setup.tinder[static_cast<std::size_t>(*cell)] = tinder;
        }
    }
}

// MA-41
void lay_tinder(Setup& setup) {
    const auto whole = [](Inches length) { return static_cast<int>(std::ceil(length.value())); };
    setup.columns = whole(setup.terrain.width);
    const int cells = setup.columns * whole(setup.terrain.depth);
    setup.tinder.resize(static_cast<std::size_t>(cells));
    for (const Area& area : setup.terrain.areas) {
        const bool burns = area.ground == Ground::woods || area.ground == Ground::building;
        lay(setup, area.outline.corners(), burns ? Tinder::fuel : Tinder::stone,
            [&](const Base& cell) { return area.outline.contains(cell.centre); });
    }
    for (const Material material : {Material::stone, Material::wood}) {
        for (const Fortification& work : setup.works) {
            if (!work.is_high() || work.material() != material) continue;
            const bool is_wood = material == Material::wood;
            lay(setup, work.base.corners(), is_wood ? Tinder::fuel : Tinder::stone,
                [&](const Base& cell) {
                    return is_wood ? overlap(cell, work.base)
                                   : distance_to(work.base, cell.centre) == 0_in;
                });
        }
    }
}

bool has_open_way(const Setup& setup) {
    const Terrain& table = setup.terrain;
    Obstacles walls{{}, 0.5, {table.width.value(), table.depth.value()}};
    for (const Fortification& work : setup.works) {
        if (work.is_high()) walls.bases.push_back(work.base);
    }
    const Vec camp = setup.zones[setup.besiegers()]->label_point();
    return walls.way(camp, setup.keep, (table.width + table.depth) * 2).has_value();
}

}  // namespace

void raise_castle(Setup& setup, std::span<const WorkEntry> works, Problems& problems) {
    for (const WorkEntry& entry : works) {
        problems.attempt(entry.place, [&] {
            setup.works.push_back(
                fortification_of(entry, static_cast<UnitId>(setup.first_engine()), setup));
            setup.names.add_work(setup.garrison, entry.name);
            check_faces(setup.works.back(), entry.name, *setup.zones[setup.garrison]);
        });
    }
    problems.raise();
    for (const Fortification& work : setup.works) {
        if (!work.can_be_climbed() || work.is_tower()) continue;
        const auto height = static_cast<int>(std::ceil(work.height.value()));
        setup.tower_inches =
            std::max(setup.tower_inches, height + setup.rules->walls.siege_tower_above);
    }
    setup.castle_points = price_of(works, *setup.rules);
    const auto corners = setup.zones[setup.garrison]->corners();
    const Vec middle = std::accumulate(corners.begin(), corners.end(), Vec{}) *
                       (1.0 / static_cast<double>(corners.size()));
    setup.keep = setup.zones[setup.garrison]->contains(middle)
                     ? middle
                     : setup.zones[setup.garrison]->label_point();
    setup.is_unwalled = has_open_way(setup);
    lay_tinder(setup);
}

}  // namespace astragal::marnon
