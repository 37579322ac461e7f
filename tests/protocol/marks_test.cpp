#include <gtest/gtest.h>

#include "engine/wire/pieces.hpp"
#include "formats/scenario_file.hpp"

namespace astragal::test {
namespace {

/// A wall along y = 9 to 11 that faces north, and over its east end a tower that stands out from
/// it.
class MarksOnWorks : public testing::Test {
protected:
    MarksOnWorks() {
        const auto add = [&](UnitId unit, Emblem emblem, Base base) {
            picture.entries.push_back({.unit = unit, .side = Side::second, .emblem = emblem});
            picture.pieces.push_back({names.handle(unit), Side::second, base});
        };
        add(wall, Emblem::wall, {{10, 10}, {0, 1}, 10, 1});
        add(tower, Emblem::tower, {{20, 10}, {0, 1}, 2, 2});
    }

    static Mark gap(double x, double from, double to) {
        return {Mark::Kind::gap, Side::second, {{x, from}, {x, to}}, 2_in};
    }
    static Mark tunnel(Side side, Vec end) {
        return {Mark::Kind::tunnel, side, {{5, 30}, end}, 1_in};
    }

    protocol::Mark first_of(std::vector<Mark> marks) {
        picture.marks = std::move(marks);
        return wire_marks(picture, names).front();
    }

    static constexpr UnitId wall{0};
    static constexpr UnitId tower{1};
    /// Any will do, for their handles.
    UnitNames names =
        open_scenario(shipped_source(shipped_scenarios().front().path)).game->scenario().names;
    Picture picture;
};

TEST_F(MarksOnWorks, NameTheWorkAtWhoseFaceTheyStart) {
    EXPECT_EQ(first_of({gap(5, 11, 9)}).work.value(), names.handle(wall));
    EXPECT_EQ(first_of({gap(19, 11, 9)}).work.value(), names.handle(wall));
    EXPECT_EQ(first_of({gap(19, 12, 8)}).work.value(), names.handle(tower));
    EXPECT_FALSE(first_of({tunnel(Side::first, {5, 10})}).work.has_value());
}

TEST_F(MarksOnWorks, AreMinedOnlyWhereAnEnemysTunnelEndsUnderTheGap) {
    const auto is_mined = [&](const Mark& other) {
        return first_of({gap(5, 11, 9), other}).is_mined.value();
    };
    EXPECT_TRUE(is_mined(tunnel(Side::first, {5.9, 10.5})));
    EXPECT_FALSE(is_mined(tunnel(Side::first, {6.5, 10.5})));
    EXPECT_FALSE(is_mined(tunnel(Side::first, {5, 11.5})));
    EXPECT_FALSE(is_mined(tunnel(Side::second, {5, 10})));
}

}  // namespace
}  // namespace astragal::test
