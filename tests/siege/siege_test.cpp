#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "siege/coast.hpp"
#include "siege/ways.hpp"
#include "siege/works.hpp"

namespace astragal {
namespace {

Base box(double west, double south, double east, double north) {
    return Base::of({Point::at({(west + east) / 2, north}), {}}, Inches::of(east - west),
                    Inches::of(north - south));
}

Area area_of(Ground ground, const Base& base) {
    std::array<Point, 4> corners{};
    std::ranges::transform(base.corners(), corners.begin(), Point::at);
    return {"", ground, Polygon(corners)};
}

double any(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least * 10, most * 10)) / 10.0;
}

/// By Floyd and Warshall over every corner, with no clearance. Infinite if there is no way.
double brute_shortest(const std::vector<Base>& bases, Vec from, Vec to) {
    std::vector points{from, to};
    for (const Base& base : bases) std::ranges::copy(base.corners(), std::back_inserter(points));
    std::vector<std::vector<double>> far;
    for (const Vec a : points) {
        std::vector<double>& row = far.emplace_back();
        for (const Vec b : points) {
            const auto blocks = [&](const Base& base) { return overlap(Base::line(a, b), base); };
            row.push_back(std::ranges::any_of(bases, blocks)
                              ? std::numeric_limits<double>::infinity()
                              : norm(b - a));
        }
    }
    for (std::size_t via = 0; via < points.size(); ++via) {
        for (std::vector<double>& row : far) {
            for (std::size_t end = 0; end < points.size(); ++end)
                row[end] = std::min(row[end], row[via] + far[via][end]);
        }
    }
    return far[0][1];
}

TEST(Ways, AreAsShortAsAnyAndCrossNothing) {
    EXPECT_TRUE(rc::check([] {
        // One to a column, so that none touch and leave a crack of no width.
        Obstacles obstacles{{}, 0, {30, 30}};
        for (const double west : {2, 7, 12, 17}) {
            const double south = any(1, 12);
            const double width = any(1, 4);
            obstacles.bases.push_back(box(west, south, west + width, south + any(1, 12)));
        }
        const Vec from{0, any(0, 20)};
        const Vec to{23, any(0, 20)};
        const auto way = obstacles.way(from, to, 100_in);
        RC_ASSERT(way.has_value());
        RC_ASSERT(std::abs(way->length().value() - brute_shortest(obstacles.bases, from, to)) <
                  0.3);
        for (std::size_t i = 1; i < way->points.size(); ++i) {
            for (const Base& base : obstacles.bases)
                RC_ASSERT(!overlap(Base::line(way->points[i - 1], way->points[i]), base));
        }
    }));
}

TEST(Ways, PassOnlyAGapWiderThanTheTraveller) {
    Obstacles walls{{box(0, 4, 9, 6), box(11, 4, 20, 6)}, 0.9, {20, 20}};
    EXPECT_EQ(walls.way({10, 0}, {10, 10}, 50_in).value().length(), 10_in);
    walls.clearance = 1.1;
    EXPECT_FALSE(walls.way({10, 0}, {10, 10}, 50_in));
    EXPECT_NEAR(walls.straight({10, 0}, {10, 10}).length().value(), 2.9, 0.02);
}

TEST(Ways, GoNeitherBetweenSectionsThatMeetNorOffTheTable) {
    Obstacles walls{{box(0, 4, 10, 6), box(10, 4, 20, 6)}, 0, {20, 20}};
    EXPECT_FALSE(walls.way({10, 0}, {10, 10}, 50_in));
    walls.table.x = 21;
    EXPECT_TRUE(walls.way({10, 0}, {10, 10}, 50_in));
}

TEST(Coast, ACausewayJoinsAnIslandToTheShore) {
    const Terrain terrain{
        40_in,
        20_in,
        {area_of(Ground::water, box(0, 0, 30, 20)), area_of(Ground::island, box(5, 5, 15, 15))}};
    const Base astride = box(14, 9, 17, 11);
    EXPECT_FALSE(Coast(terrain, {}).bears(astride, false));
    EXPECT_FALSE(Coast(terrain, {}).bears(astride, true));
    EXPECT_TRUE(Coast(terrain, {}).bears(box(18, 9, 21, 11), true));

    const Coast joined(terrain, std::array{box(15, 8, 30, 12)});
    EXPECT_TRUE(joined.bears(astride, false));
    EXPECT_TRUE(joined.bears(box(28, 9, 32, 11), false));
    EXPECT_FALSE(joined.bears(box(18, 9, 21, 11), true));
}

TEST(Works, AWallLooksOutToItsLeft) {
    const Footprint wall = footprint_of(
        {.name = "Wall", .kind = Work::wall, .from = Point{0_in, 10_in}, .to = Point{8_in, 10_in}},
        2_in);
    EXPECT_EQ(wall.stance.text(), "4.0, 11.0 facing 0");
    EXPECT_EQ(wall.width, 8_in);
    EXPECT_THROW(footprint_of({.name = "Tower", .kind = Work::tower, .from = Point{}}, 4_in),
                 InputError);
}

}  // namespace
}  // namespace astragal
