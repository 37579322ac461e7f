#include "field/detour.hpp"

#include <set>

#include <gtest/gtest.h>

#include "field/line_of_battle.hpp"
#include "field/line_up.hpp"

namespace astragal {
namespace {

Area rocks(Vec south_west, Vec north_east) {
    return {"Rocks", Ground::impassable, Polygon(rectangle(south_west, north_east))};
}

Terrain table_with(std::vector<Area> areas) {
    return {60_in, 48_in, Areas(std::move(areas))};
}

/// 6" wide and 2" deep, facing north.
Traveller line_at(const Terrain& terrain, Vec front) {
    return {&terrain, Base::of({Point::at(front), {}}, 6_in, 2_in), {}, {Ground::impassable}, 1_in};
}

/// The same shape, facing south.
Objective enemy_at(Vec front, Inches range = 0_in) {
    return {Base::of({Point::at(front), Bearing::of(180)}, 6_in, 2_in), Bearing::of(180), range};
}

/// Makes moves of 6" until the objective is in plain reach. Gives where each ended, or nothing if
/// thirty are not enough.
std::optional<std::vector<Base>> march(Traveller unit, const Objective& objective) {
    const auto is_legal = [&](Stance to) {
        const Base end = unit.base.in(to);
        const Vec travel = end.centre - unit.base.centre;
        const Terrain& terrain = *unit.terrain;
        return corner_travel(unit.base, end) <= 6_in && terrain.is_on_table(end) &&
               terrain.impassable_under(end) == nullptr &&
               (terrain.fraction_passable(unit.base, travel) == 1 ||
                terrain.fraction_passable(end.shifted(-travel), travel) == 1);
    };
    std::vector<Base> halts;
    while (!unit.last_leg(objective)) {
        const auto detour = Detour::find(unit, objective);
        const auto to = detour ? detour->step(6_in, is_legal) : std::nullopt;
        if (!to || halts.size() == 30) return std::nullopt;
        unit = unit.after({unit.base.in(*to).centre, to->facing});
        halts.push_back(unit.base);
    }
    return halts;
}

TEST(Detour, IsStraightAcrossOpenGround) {
    const Terrain terrain = table_with({rocks({40, 20}, {50, 24})});
    const auto detour = Detour::find(line_at(terrain, {20, 10}), enemy_at({20, 40}));
    ASSERT_TRUE(detour);
    EXPECT_EQ(detour->length(), 30_in);
    EXPECT_EQ(detour->straight_ahead(), 30_in);
}

TEST(Detour, TakesTheShorterSideWithRoomToTurn) {
    const Terrain terrain = table_with({rocks({20, 20}, {40, 24})});
    const double room = std::sqrt(10.0) + 0.5;
    const auto west = Detour::find(line_at(terrain, {26, 10}), enemy_at({26, 40}));
    const auto east = Detour::find(line_at(terrain, {34, 10}), enemy_at({34, 40}));
    ASSERT_TRUE(west && east);
    EXPECT_NEAR(west->first_leg().to.x, 20 - room, 0.001);
    EXPECT_NEAR(east->first_leg().to.x, 40 + room, 0.001);
}

TEST(Detour, PassesAGapWiderThanTheUnitsDepthAndNoOther) {
    for (const double gap : {1.9, 2.2, 4.0, 6.2, 7.0, 9.0, 14.0}) {
        const Terrain river =
            table_with({rocks({0, 20}, {40, 24}), rocks({40 + gap, 20}, {60, 24})});
        const Terrain cliff = table_with({rocks({gap, 20}, {60, 24})});
        EXPECT_EQ(march(line_at(river, {20, 10}), enemy_at({20, 40})).has_value(), gap > 2) << gap;
        // Against the table's edge it has no room to turn until it is as wide as the unit.
        if (gap > 7) {
            EXPECT_TRUE(march(line_at(cliff, {20, 10}), enemy_at({20, 40}))) << gap;
        }
    }
}

TEST(Detour, LeavesAPocketFromHardAgainstItsEnd) {
    const Terrain terrain = table_with(
        {rocks({18, 12}, {20, 28}), rocks({18, 26}, {42, 28}), rocks({40, 12}, {42, 28})});
    const auto halts = march(line_at(terrain, {23, 26}), enemy_at({30, 40}));
    ASSERT_TRUE(halts);
    EXPECT_LT(std::ranges::min(*halts, {}, [](const Base& at) { return at.centre.y; }).centre.y,
              12);
}

TEST(Detour, GoesToTheFlankOfAnEnemyWhoseFrontIsCovered) {
    const Terrain terrain = table_with({rocks({20, 30}, {40, 39.5})});
    const auto halts = march(line_at(terrain, {30, 10}), enemy_at({30, 40}));
    ASSERT_TRUE(halts);
    EXPECT_NE(facing_struck(enemy_at({30, 40}).base, halts->back().front()), Facing::front);
}

TEST(Detour, AShooterNeedsOnlyToGetInRange) {
    const Terrain river = table_with({rocks({0, 30}, {60, 34})});
    EXPECT_FALSE(Detour::find(line_at(river, {20, 10}), enemy_at({20, 40})));
    EXPECT_FALSE(Detour::find(line_at(river, {20, 10}), enemy_at({20, 40}, 9_in)));
    const auto detour = Detour::find(line_at(river, {20, 10}), enemy_at({20, 40}, 12_in));
    ASSERT_TRUE(detour);
    EXPECT_EQ(detour->length(), 18_in);
}

/// By flooding a grid: whether a square of that half side can slide from one place to the other.
bool can_be_flooded(const Terrain& terrain, double half, Vec from, Vec to) {
    std::set<std::pair<double, double>> seen;
    for (std::vector open{from}; !open.empty();) {
        const Vec at = open.back();
        open.pop_back();
        const Base square = Base::of({Point::at(at + Vec{0, half}), {}}, Inches::of(2 * half),
                                     Inches::of(2 * half));
        if (!seen.emplace(at.x, at.y).second || !terrain.is_on_table(square)) continue;
        if (terrain.impassable_under(square) != nullptr) continue;
        if (at == to) return true;
        for (const Vec step : {Vec{1, 0}, {-1, 0}, {0, -1}, {0, 1}}) open.push_back(at + step);
    }
    return false;
}

TEST(Detour, GetsThroughRandomGroundWhereverThereIsRoomToTurn) {
    int hindered = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        RandomStream random({seed});
        std::vector<Area> areas;
        for (int patch = 0; patch < 6; ++patch) {
            const Vec centre{6.0 + random.below(48), 16.0 + random.below(16)};
            const Tree entry = patch_of({}, "", centre, 6, random);
            areas.push_back({"Rocks", Ground::impassable,
                             Polygon(from_tree<std::vector<Point>>(*entry.find("outline")))});
        }
        const Terrain terrain = table_with(std::move(areas));
        if (!can_be_flooded(terrain, 3.2, {30, 5}, {30, 42})) continue;
        const auto halts = march(line_at(terrain, {30, 6}), enemy_at({30, 45}));
        ASSERT_TRUE(halts) << seed;
        hindered += halts->empty() ? 0 : 1;
    }
    EXPECT_GT(hindered, 75);
}

}  // namespace
}  // namespace astragal
