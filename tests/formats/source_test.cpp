#include "formats/source.hpp"

#include <filesystem>

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

TEST(FileNames, AreSplitAsTheStandardLibrarySplitsThem) {
    for (const char* name : {"", "a", "a.toml", "a.b.c", "a.", ".jsonl", ".a.b", ".", "..", "...",
                             "x.y/a", "x/.a", "/x/a.csv", "x.y/"}) {
        EXPECT_EQ(stem_of(name), std::filesystem::path(name).stem().string()) << name;
        EXPECT_EQ(extension_of(name), std::filesystem::path(name).extension().string()) << name;
    }
}

}  // namespace
}  // namespace astragal::test
