#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/tree_reader.hpp"
#include "base/tree_writer.hpp"

namespace astragal {
namespace {

using Numbers = std::vector<int>;

RC_GTEST_PROP(Changes, TurnAnyListIntoAnyOther, ()) {
    // Few values, so that the two often begin or end alike.
    const auto lists = rc::gen::resize(6, rc::gen::container<Numbers>(rc::gen::element(0, 1)));
    const Numbers before = *lists;
    const Numbers after = *lists;
    RC_ASSERT(with_changes(before, changes_between(before, after)) == after);
}

TEST(Changes, OfAQueueHoldOnlyWhatCameAndWent) {
    const Tree served = changes_between(Numbers{4, 5, 6, 7}, Numbers{5, 6, 7});
    EXPECT_EQ(served.find("at")->text(), "0");
    EXPECT_EQ(served.find("cut")->text(), "1");
    EXPECT_EQ(from_tree<Numbers>(*served.find("put")), Numbers{});

    const Tree joined = changes_between(Numbers{4, 5}, Numbers{4, 9, 5});
    EXPECT_EQ(from_tree<Numbers>(*joined.find("put")), Numbers{9});
}

TEST(Changes, ThatCutPastTheEndOfAListAreRefused) {
    const Tree changes = changes_between(Numbers{4, 5, 6}, Numbers{4});
    EXPECT_THAT([&] { with_changes(Numbers{4, 5}, changes); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("cut")));
}

}  // namespace
}  // namespace astragal
