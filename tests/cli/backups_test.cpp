#include <gmock/gmock.h>

#include "platform/file_store.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;

constexpr const char* released_backup_file = ASTRAGAL_ROOT "/tests/engine/kept/format-1.astragal";

TEST(BackupCommands, MoveEverythingFromOneFolderToAnother) {
    const Scratch scratch;
    const std::string home = scratch.path("home");
    const std::string away = scratch.path("away");
    const std::string backup = scratch.path("club.astragal");
    const std::string all = "Games restored: 1\nLibrary files restored: 5\nStudies restored: 0\n";
    const Ran first = run_with({"restore", released_backup_file, "--games", home});
    EXPECT_EQ(first.out + first.err, all);

    const FileStore served(home);
    EXPECT_THAT(run_with({"backup", backup, "--games", home}).out, HasSubstr(": 7\n"));
    EXPECT_THAT(run_with({"restore", backup, "--games", home}).err, HasSubstr("is serving"));
    EXPECT_EQ(run_with({"restore", backup, "--games", away}).out, all);
    EXPECT_THAT(run_with({"restore", backup, "--games", away}).out, HasSubstr("Games restored: 0"));

    const FileStore copy(away);
    const std::string save = "1177760a390c02.jsonl";
    EXPECT_EQ(copy.read(save).text, served.read(save).text);
    EXPECT_EQ(copy.modified(save), served.modified(save));
}

TEST(BackupCommands, LeaveNothingOnTheDiskOfARestoreThatFails) {
    const Scratch scratch;
    const std::string games = scratch.path("games");
    // The library's five files are written first, and then this folder is in the save's way.
    std::filesystem::create_directories(games + "/1177760a390c02.jsonl");
    EXPECT_THAT(run_with({"restore", released_backup_file, "--games", games}).err,
                HasSubstr("cannot write"));
    for (const auto& left : std::filesystem::recursive_directory_iterator(games))
        EXPECT_NE(left.path().extension(), ".toml") << left.path();
}

TEST(BackupCommands, RefuseAWrongFileOrFolder) {
    const Scratch scratch;
    const std::string army = scratch.write("army.toml", "units = []");
    const std::string games = scratch.path("games");
    EXPECT_THAT(run_with({"backup", army, "--games", games}).err, HasSubstr("exists already"));
    EXPECT_THAT(run_with({"restore", army, "--games", games}).err, HasSubstr("is not a backup"));
    EXPECT_THAT(run_with({"backup", scratch.path("new"), "--games", games}).err,
                HasSubstr("there is no such folder"));
    EXPECT_EQ(contents_of(army), "units = []");
}

}  // namespace
}  // namespace astragal::test
