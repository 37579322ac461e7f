#include <numbers>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "geometry/terrain.hpp"

namespace astragal {
namespace {

Base base_at(double x, double y, int facing, double width, double depth) {
    return Base::of({Point::at({x, y}), Bearing::of(facing)}, Inches::of(width), Inches::of(depth));
}

Polygon outline(std::initializer_list<Vec> corners) {
    std::vector<Point> points;
    for (const Vec corner : corners) points.push_back(Point::at(corner));
    return Polygon(points);
}

/// In hundredths, whatever RapidCheck's size.
double any(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least * 100, most * 100)) / 100.0;
}

Base any_base() {
    const double x = any(0, 14);
    const double y = any(0, 14);
    const double facing = any(0, 360);
    const double width = any(1, 8);
    return base_at(x, y, static_cast<int>(facing), width, any(1, 4));
}

// The brute force works from corners and edges alone, with no shadows or local axes.

double to_segment(Vec point, Vec from, Vec to) {
    const double along = dot(point - from, to - from) / dot(to - from, to - from);
    return norm(from + (to - from) * std::clamp(along, 0.0, 1.0) - point);
}

/// 0 if they touch or overlap.
double brute_gap(const Base& one, const Base& other) {
    double least = 1e9;
    for (const auto& [a, b] :
         {std::pair(one.corners(), other.corners()), {other.corners(), one.corners()}}) {
        for (std::size_t i = 0; i < 4; ++i) {
            const Vec p = a[i];
            const Vec q = a[(i + 1) % 4];
            bool is_inside = true;
            for (std::size_t j = 0; j < 4; ++j) {
                const Vec r = b[j];
                const Vec s = b[(j + 1) % 4];
                is_inside = is_inside && cross(s - r, p - r) < 0;
                if (cross(q - p, r - p) * cross(q - p, s - p) < 0 &&
                    cross(s - r, p - r) * cross(s - r, q - r) < 0) {
                    return 0;
                }
                least = std::min(least, to_segment(p, r, s));
            }
            if (is_inside) return 0;
        }
    }
    return least;
}

/// The least gap at a hundred steps between two fractions of a journey.
double nearest_pass(const Base& mover, Vec travel, const Base& obstacle, double from, double to) {
    double least = 1e9;
    for (int step = 0; step <= 100; ++step) {
        const Base there = mover.shifted(travel * (from + (to - from) * step / 100));
        least = std::min(least, brute_gap(there, obstacle));
    }
    return least;
}

/// Smaller by more than the tolerance, so that a graze is a miss.
Base shaved(Base base) {
    base.half_width -= 0.02;
    base.half_depth -= 0.02;
    return base;
}

/// Roughly toward the obstacle, so that many journeys meet it.
Vec any_travel(const Base& mover, const Base& obstacle) {
    const Vec aside{any(-6, 6), any(-6, 6)};
    return (obstacle.centre - mover.centre) * any(0, 2) + aside;
}

TEST(Bearing, MatchesTrigonometryAtEveryDegree) {
    for (int degrees = 0; degrees < 360; ++degrees) {
        const auto toward = [](double angle) {
            return Vec{std::sin(angle * std::numbers::pi / 180),
                       std::cos(angle * std::numbers::pi / 180)};
        };
        EXPECT_LT(norm(Bearing::of(degrees).direction() - toward(degrees)), 1e-14) << degrees;
        EXPECT_EQ(Bearing::along(toward(degrees - 0.49) * 7.0).degrees, degrees);
        EXPECT_EQ(Bearing::along(toward(degrees + 0.49) * 0.1).degrees, degrees);
    }
}

TEST(Bearing, TurnsTheShorterWayAndNamesItsPoint) {
    EXPECT_EQ(Bearing::of(350).turn_to(Bearing::of(10)), 20);
    EXPECT_EQ(Bearing::of(10).turn_to(Bearing::of(-10)), -20);
    EXPECT_EQ(Bearing::of(338).compass_point(), "north");
    EXPECT_EQ(Bearing::of(337).compass_point(), "north-west");
}

TEST(Inches, AreReadWithinLimitsAndShownInTenths) {
    EXPECT_EQ(Codec<Inches>::read({std::string("4.5\"")}).ticks, 45'000);
    EXPECT_THROW(Codec<Inches>::read({std::string("-0.1")}), InputError);
    EXPECT_THROW(Codec<Inches>::read({std::string("1200.1")}), InputError);
    EXPECT_EQ(Inches::of_millimetres(127), 5_in);
    EXPECT_EQ((5.96_in).text(), "6\"");
    EXPECT_EQ((5.94_in).text(), "5.9\"");
}

TEST(Base, HangsBackFromTheMiddleOfItsFront) {
    const auto corners = base_at(10, 10, 90, 4, 2).corners();
    EXPECT_EQ(Point::at(corners[0]), (Point{10_in, 12_in}));
    EXPECT_EQ(Point::at(corners[2]), (Point{8_in, 8_in}));
}

TEST(Base, OverlapAndGapMatchBruteForce) {
    EXPECT_TRUE(rc::check([] {
        const Base a = any_base();
        const Base b = any_base();
        const double apart = brute_gap(a, b);
        if (apart > 0) {
            RC_ASSERT(!overlap(a, b));
            RC_ASSERT(std::abs(gap(a, b).value() - apart) < 0.0001);
        } else {
            RC_ASSERT(overlap(a, b) || brute_gap(shaved(a), b) > 0);
        }
    }));
}

TEST(Base, ASweepMatchesAStepper) {
    EXPECT_TRUE(rc::check([] {
        const Base mover = any_base();
        const Base obstacle = any_base();
        RC_PRE(brute_gap(mover, obstacle) > 0);
        const Vec travel = any_travel(mover, obstacle);
        const auto met = crossing(mover, travel, obstacle);
        RC_ASSERT(nearest_pass(shaved(mover), travel, obstacle, 0, met ? met->enter : 1) > 0);
        if (!met) return;
        RC_ASSERT(nearest_pass(mover, travel, obstacle, met->enter, met->leave) == 0);
        for (const double end : {met->enter, met->leave}) {
            RC_ASSERT(brute_gap(mover.shifted(travel * end), obstacle) < 1e-6);
            RC_ASSERT(!overlap(mover.shifted(travel * end), obstacle));
        }
    }));
}

TEST(Base, KeepingAwayMatchesAStepper) {
    EXPECT_TRUE(rc::check([] {
        const Base mover = any_base();
        const Base obstacle = any_base();
        RC_PRE(brute_gap(mover, obstacle) > 0.02);
        const Vec travel = any_travel(mover, obstacle);
        const double wanted = any(1, 5);
        const double limit = std::min(wanted, brute_gap(mover, obstacle));
        const double done = fraction_keeping_away(mover, travel, obstacle, Inches::of(wanted));
        RC_ASSERT(nearest_pass(mover, travel, obstacle, 0, done) > limit - 0.01);
        RC_ASSERT(done == 1 || brute_gap(mover.shifted(travel * done), obstacle) < limit + 0.01);
    }));
}

TEST(Base, SlidesAlongAnotherThatItTouches) {
    const Base mover = base_at(0, 0, 0, 4, 2);
    const Base beside = base_at(4, 5, 0, 4, 2);
    EXPECT_FALSE(crossing(mover, {0, 10}, beside));
    EXPECT_TRUE(crossing(mover, {0.1, 10}, beside));
}

TEST(Base, DoesNotGrazeSoDeeplyThatRoundingMakesAnOverlap) {
    const Base mover = base_at(0, 0, 0, 4, 2);
    EXPECT_FALSE(crossing(mover, {0, 5}, base_at(4 - 0.009, 5, 0, 4, 2)));
    EXPECT_TRUE(crossing(mover, {0, 5}, base_at(4 - 0.0099, 5, 0, 4, 2)));
}

TEST(Base, DrawsAwayFromAnotherHoweverTightlyItStands) {
    const Base mover = base_at(0, 0, 0, 4, 2);
    const Base beside = base_at(4 - 0.0099, 0, 0, 4, 2);
    EXPECT_FALSE(crossing(mover, {-1, 5}, beside));
    EXPECT_TRUE(crossing(mover, {1, 5}, beside));
    EXPECT_TRUE(crossing(mover, {-1, 0}, base_at(4 - 0.02, 0, 0, 4, 2)));
}

/// A U, open to the north between x = 14 and 16.
Polygon horseshoe() {
    return outline(
        {{10, 10}, {20, 10}, {20, 20}, {16, 20}, {16, 14}, {14, 14}, {14, 20}, {10, 20}});
}

TEST(Polygon, NeedNotBeConvex) {
    const Polygon shape = horseshoe();
    EXPECT_DOUBLE_EQ(shape.area(), 88);
    EXPECT_TRUE(shape.contains(Vec{12, 14}));  // Level with two corners.
    EXPECT_FALSE(shape.contains(Vec{15, 17}));
    EXPECT_TRUE(shape.contains(base_at(15, 14, 0, 10, 4)));
    EXPECT_FALSE(shape.contains(base_at(15, 15, 0, 8, 4)));  // Its corners are all inside.
    EXPECT_FALSE(shape.overlaps(base_at(15, 18, 0, 2, 4)));
    EXPECT_TRUE(shape.overlaps(base_at(15, 30, 0, 30, 25)));
}

TEST(Polygon, ItsLabelLiesWellInside) {
    const Vec middle = outline({{2, 4}, {10, 4}, {10, 8}, {2, 8}}).label_point();
    EXPECT_NEAR(middle.x, 6, 1e-9);
    EXPECT_NEAR(middle.y, 6, 1e-9);
    // The mean of the horseshoe's corners, 15, 16, is in the gap between its arms.
    EXPECT_TRUE(
        horseshoe().contains(Base::of({Point::at(horseshoe().label_point()), {}}, 1_in, 1_in)));
}

TEST(Terrain, CutsALineIntoStretchesOfGround) {
    const Terrain terrain{48_in, 48_in, {{"wood", Ground::woods, horseshoe()}}};
    std::string seen;
    for (const Stretch& stretch : terrain.stretches({5, 17}, {25, 17})) {
        seen += fmt::format("{:.0f}{} ", stretch.share * 20, stretch.grounds.empty() ? "" : "w");
    }
    EXPECT_EQ(seen, "5 4w 2 4w 5 ");
    EXPECT_TRUE(terrain.grounds_along({12, 12}, {12, 12}).has(Ground::woods));
}

TEST(Terrain, ALineCrossesOnlyTheGroundThatItEnters) {
    const Terrain terrain{48_in, 48_in, {{"wood", Ground::woods, horseshoe()}}};
    EXPECT_TRUE(terrain.crosses(Ground::woods, {5, 17}, {25, 17}));
    EXPECT_FALSE(terrain.crosses(Ground::rough, {5, 17}, {25, 17}));
    EXPECT_FALSE(terrain.crosses(Ground::woods, {15, 25}, {15, 17}));  // Between its arms.
}

TEST(Terrain, StopsABaseAtImpassableGroundAndAtTheEdge) {
    const Terrain terrain{48_in, 48_in, {{"lake", Ground::impassable, horseshoe()}}};
    EXPECT_DOUBLE_EQ(terrain.fraction_passable(base_at(15, 24, 180, 2, 2), {0, -20}), 0.5);
    EXPECT_DOUBLE_EQ(terrain.fraction_passable(base_at(15, 24, 180, 3, 2), {0, -20}), 0.2);
    EXPECT_DOUBLE_EQ(terrain.fraction_on_table(base_at(4, 40, 0, 4, 2), {-8, 16}), 0.25);
    EXPECT_DOUBLE_EQ(terrain.fraction_on_table(base_at(2, 40, 0, 4, 2), {0, 8}), 1);
}

TEST(Terrain, ALineFollowsARoadOnlyIfAllOfItDoes) {
    const Road road{"road", 2_in, {Base::line({0, 0}, {0, 20}), Base::line({0, 20}, {20, 20})}};
    const Terrain terrain{48_in, 48_in, {}, {road}};
    EXPECT_TRUE(terrain.follows_road({1, 2}, {0, 18}));
    EXPECT_FALSE(terrain.follows_road({1.1, 2}, {0, 18}));
    EXPECT_FALSE(terrain.follows_road({0, 10}, {10, 20}));
}

}  // namespace
}  // namespace astragal
