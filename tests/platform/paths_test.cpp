#include <gmock/gmock.h>

#include "formats/source.hpp"
#include "platform/read_file.hpp"

namespace astragal::test {
namespace {

TEST(WindowsPath, IsNamedByItsLastPart) {
    EXPECT_EQ(stem_of(R"(C:\lists.old\Στρατός.csv)"), "Στρατός");
    EXPECT_EQ(extension_of(R"(C:\lists.old\army)"), "");
    EXPECT_TRUE(is_path(R"(saves\raphia)"));
}

}  // namespace
}  // namespace astragal::test
