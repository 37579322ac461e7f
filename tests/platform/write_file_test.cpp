#include "platform/write_file.hpp"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/duel.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

namespace fs = std::filesystem;

/// While it lasts, no file can grow beyond a few bytes.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        ::getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit small{100, usual_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &small);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        ::setrlimit(RLIMIT_FSIZE, &usual_);
        std::ignore = std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit usual_{};
};

std::ptrdiff_t files_in(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), {});
}

TEST(WriteFile, OnAFullDiskLeavesWhatWasThereAndNothingElse) {
    const Scratch scratch;
    const std::string balance = "balance --games 1 " + scratch.write("duel.toml", duel);
    const std::string report = scratch.write("old.html", "the old report");
    const auto on_a_full_disk = [&](const std::string& flags) {
        const FullDisk full;
        return run_line(balance + flags);
    };
    const Ran ran = on_a_full_disk(" --report " + report);
    EXPECT_EQ(ran.code, 1);
    EXPECT_TRUE(mentions(ran.err, {"cannot write " + report}));
    EXPECT_EQ(contents_of(report), "the old report");
    EXPECT_EQ(files_in(scratch.path("")), 2);

    EXPECT_EQ(on_a_full_disk(" --replays " + scratch.path("games")).code, 1);
    EXPECT_EQ(files_in(scratch.path("games")), 0);
}

TEST(WriteFile, KeepsLinksAndPermissions) {
    const Scratch scratch;
    const std::string file = scratch.write("file", "old");
    const auto mode = fs::perms::owner_all | fs::perms::group_write;
    fs::permissions(file, mode);
    fs::create_symlink("file", scratch.path("link"));
    write_file(scratch.path("link"), "new");
    EXPECT_TRUE(fs::is_symlink(scratch.path("link")));
    EXPECT_EQ(contents_of(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), mode);

    fs::create_symlink("unborn", scratch.path("dangling"));
    write_file(scratch.path("dangling"), "born");
    EXPECT_EQ(contents_of(scratch.path("unborn")), "born");

    write_file(file, "secret", Readers::owner);
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(WriteFile, AddsToAPipeOrAnOpenDescriptor) {
    std::array<int, 2> ends{};
    ASSERT_EQ(::pipe(ends.data()), 0);
    write_file(fmt::format("/dev/fd/{}", ends[1]), "piped");
    ::close(ends[1]);
    EXPECT_EQ(contents_of(fmt::format("/dev/fd/{}", ends[0])), "piped");
    ::close(ends[0]);

    const Scratch scratch;
    const std::string log = scratch.write("log", "so far ");
    const int descriptor = ::open(log.c_str(), O_WRONLY | O_APPEND);
    const Ran ran = run_line(fmt::format("balance {} --games 1 --report /dev/fd/{}",
                                         scratch.write("duel.toml", duel), descriptor));
    ::close(descriptor);
    EXPECT_TRUE(contents_of(log).starts_with("so far <!doctype html>")) << ran.err;
}

}  // namespace
}  // namespace astragal::test
