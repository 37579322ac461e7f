#include "geometry/spatial_index.hpp"

#include <gtest/gtest.h>

#include "dice/random_stream.hpp"

namespace astragal {
namespace {

TEST(SpatialIndex, FindsWhatALookAtEverythingWouldAndLittleElse) {
    constexpr std::size_t things = 150;
    RandomStream random({8});
    // Some are beyond the table.
    const auto any_box = [&] {
        const Vec centre{random.below(1300) / 10.0 - 10, random.below(700) / 10.0 - 10};
        return Box::round(centre, random.below(90) / 10.0);
    };
    SpatialIndex index(things, {100, 47});
    std::vector<std::optional<Box>> boxes(things);
    std::size_t met = 0;
    std::size_t found = 0;
    for (int step = 0; step < 3000; ++step) {
        const std::size_t thing = random.below(things);
        boxes[thing] = random.below(4) == 0 ? std::nullopt : std::optional(any_box());
        boxes[thing] ? index.put(thing, *boxes[thing]) : index.lift(thing);

        const Box place = any_box();
        std::vector<std::size_t> near;
        index.for_each_in(place, [&](std::size_t each) { near.push_back(each); });
        ASSERT_TRUE(std::ranges::is_sorted(near));
        for (std::size_t each = 0; each < things; ++each) {
            const bool is_met = boxes[each] && boxes[each]->meets(place);
            const bool is_found = std::ranges::binary_search(near, each);
            ASSERT_TRUE(is_found ? boxes[each].has_value() : !is_met) << each;
            met += is_met ? 1 : 0;
        }
        found += near.size();
    }
    EXPECT_GT(met, 5000U);
    EXPECT_LT(found, 2 * met);
}

}  // namespace
}  // namespace astragal
