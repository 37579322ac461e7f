#include <gtest/gtest.h>

#include "field/line_up.hpp"

namespace astragal {
namespace {

constexpr UnitId mover{0};
constexpr UnitId near{1};
constexpr UnitId far{2};
const Terrain table{60_in, 60_in};

/// 4" wide and 2" deep.
Base base_at(Vec front, int facing = 0) {
    return Base::of({Point::at(front), Bearing::of(facing)}, 4_in, 2_in);
}

Field field_of(std::initializer_list<Base> bases) {
    Field field(table, bases.size(), {{'X', 'X'}, 1});
    std::uint16_t next = 0;
    for (const Base& base : bases) field.put(UnitId{next++}, base);
    return field;
}

TEST(LineUp, TouchesWithoutOverlapOnEverySideAtEveryAngle) {
    for (int facing = 0; facing < 360; ++facing) {
        const Base target = Base::of({{30.1234_in, 29.8765_in}, Bearing::of(facing)}, 7.3_in, 5_in);
        for (const int side : {0, 90, 180, 270}) {
            const Vec from = target.centre + Bearing::of(facing + side + 7).direction() * 12.0;
            const Field field = field_of({base_at(from, 33), target});
            const Stances stances =
                places_to_line_up(field, mover, near, Bearing::of(facing), 1_in);
            ASSERT_FALSE(stances.empty());
            for (const Stance stance : stances) {
                const Base there = field.base(mover).in(stance);
                ASSERT_EQ(stance.facing, Bearing::of(facing + side + 180));
                ASSERT_FALSE(overlap(there, target)) << facing << " " << side;
                ASSERT_LE(gap(there, target), 0.001_in) << facing << " " << side;
            }
        }
    }
}

TEST(TurningAbout, KeepsItsRoomBetweenTheTightestNeighbours) {
    const double tightest = tolerance.value() - 1e-6;
    int spoilt_by_rounding = 0;
    for (int degrees = 0; degrees < 360; ++degrees) {
        const Base base = base_at({30.1234, 29.8765}, degrees);
        const Field field = field_of({base, base.shifted(base.right() * (4 - tightest)),
                                      base.shifted(base.forward * (2 - tightest))});
        const Bearing facing = Bearing::of(degrees);
        ASSERT_FALSE(field.why_no_room(mover, base)) << degrees;
        if (field.why_no_room(mover, base.in(pivoted(base, facing.reversed()))))
            ++spoilt_by_rounding;

        const Stance turned = turned_about(field, mover, facing);
        ASSERT_EQ(turned.facing, Bearing::of(degrees + 180));
        ASSERT_FALSE(field.why_no_room(mover, base.in(turned))) << degrees;
        ASSERT_LT(norm(base.in(turned).centre - base.centre), 0.0005) << degrees;
    }
    EXPECT_GT(spoilt_by_rounding, 0);
}

TEST(LineUp, OffersTheFullestContactFirstAndAPlaceBesideANeighbour) {
    const Field field = field_of({base_at({36, 20}), base_at({30, 30}, 180), base_at({27, 30})});
    std::vector<double> places;
    for (const Stance stance : places_to_line_up(field, mover, near, Bearing::of(180), 1_in)) {
        places.push_back(stance.at.x.value());
    }
    EXPECT_EQ(places, (std::vector{30.0, 31.0, 31.5, 33.0}));
}

TEST(LineUp, TheFrontEdgeAndTheRearDiagonalsDivideTheSides) {
    const Base target = base_at({30, 30});
    EXPECT_EQ(facing_struck(target, {50, 30.1}), Facing::front);
    EXPECT_EQ(facing_struck(target, {50, 29.9}), Facing::flank);
    EXPECT_EQ(facing_struck(target, {25, 25.1}), Facing::flank);
    EXPECT_EQ(facing_struck(target, {25, 24.9}), Facing::rear);
}

TEST(Turning, AWheelKeepsItsCornerAndAPivotItsCentre) {
    const Stance stance{{30_in, 30_in}, Bearing::of(0)};
    const Base base = base_at({30, 30});
    EXPECT_EQ(wheeled(base, stance, 90).text(), "32.0, 32.0 facing 90");
    EXPECT_EQ(wheeled(base, stance, -90).text(), "28.0, 32.0 facing 270");
    EXPECT_EQ(pivoted(base, Bearing::of(90)).text(), "31.0, 29.0 facing 90");
    EXPECT_NEAR(corner_travel(base, base.in(wheeled(base, stance, 60))).value(), 4, 0.001);
}

TEST(Field, ANeighbourIsAnotherThatCountsAndIsMeasuredBetweenCentres) {
    const Field field = field_of({base_at({10, 10}), base_at({16, 18}), base_at({10, 30})});
    const auto any = [](UnitId) { return true; };
    EXPECT_TRUE(field.has_neighbour(mover, 10.1_in, any));
    EXPECT_FALSE(field.has_neighbour(mover, 9.9_in, any));
    EXPECT_FALSE(field.has_neighbour(mover, 19_in, [](UnitId other) { return other == far; }));
}

TEST(Field, ALiftedUnitIsInNobodysWay) {
    Field field = field_of({base_at({30, 10}), base_at({30, 20})});
    EXPECT_FALSE(field.why_no_room(mover, base_at({34, 20})));
    EXPECT_EQ(field.why_no_room(mover, base_at({33.9, 20})).value().other, near);
    field.lift(near);
    EXPECT_FALSE(field.why_no_room(mover, base_at({30, 20})));
}

TEST(Field, TheFirstObstacleIsTheNearestThatBlocks) {
    const Field field = field_of({base_at({30, 10}), base_at({33, 17}), base_at({27, 27})});
    const Halt first =
        field.first_obstacle(mover, field.base(mover), {0, 20}, [](UnitId) { return true; });
    EXPECT_EQ(std::pair(first.fraction, first.why.value().other), std::pair(0.25, near));
    const Halt second = field.first_obstacle(mover, field.base(mover), {0, 20},
                                             [](UnitId other) { return other != near; });
    EXPECT_EQ(std::pair(second.fraction, second.why.value().other), std::pair(0.75, far));
}

TEST(Field, StandingRoomIsBeyondACrowdOrElseShortOfIt) {
    // The gap between the two is too small, so the front cannot rest between y = 15 and 22.
    const Field field = field_of({base_at({30, 10}), base_at({30, 17}), base_at({30, 20})});
    const auto room = [&](double wanted, double most) {
        return 10 + 20 * field.standing_room(mover, field.base(mover), {0, 20}, wanted, most);
    };
    EXPECT_DOUBLE_EQ(room(0.2, 1), 14);
    EXPECT_DOUBLE_EQ(room(0.3, 1), 22);
    EXPECT_DOUBLE_EQ(room(0.5, 0.55), 15);
}

}  // namespace
}  // namespace astragal
