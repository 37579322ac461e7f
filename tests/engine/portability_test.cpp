// The engine, and every layer under it, must run where there is no file, socket, thread or clock.

#include <set>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

/// A header is banned if its name begins with one of these.
constexpr std::string_view banned_headers =
    "filesystem> fstream> iostream> cstdio> stdio.h fmt/os.h "
    "thread> future> condition_variable> semaphore> latch> barrier> pthread.h ctime> time.h "
    "boost/asio boost/beast boost/filesystem boost/process boost/thread "
    "unistd.h fcntl.h dirent.h poll.h netdb.h ifaddrs.h sys/ net/ netinet/ arpa/ windows.h";

constexpr std::string_view banned_calls = "_clock::now Clock::now this_thread std::thread";

/// The lines of some source that reach for the operating system.
std::vector<std::string> offences_in(std::string_view source) {
    constexpr std::string_view include = "#include <";
    std::vector<std::string> offences;
    for (const std::string_view line : split(source, "\n")) {
        if (!line.starts_with(include)) continue;
        for (const std::string_view header : split(banned_headers)) {
            if (line.substr(include.size()).starts_with(header)) offences.emplace_back(line);
        }
    }
    for (const std::string_view call : split(banned_calls)) {
        if (source.find(call) != std::string_view::npos) offences.emplace_back(call);
    }
    return offences;
}

TEST(Portability, OnlyTheOuterLayersReachTheOperatingSystem) {
    const std::filesystem::path root = ASTRAGAL_ROOT "/src";
    const std::set<std::string> outer{"platform",  "server", "cli",    "program",
                                      "generator", "packer", "offline"};
    std::set<std::string> offending;
    for (const std::filesystem::path& file : std::filesystem::recursive_directory_iterator(root)) {
        if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
        const std::vector<std::string> offences = offences_in(contents_of(file));
        if (offences.empty()) continue;
        const std::string layer = file.lexically_relative(root).begin()->string();
        offending.insert(layer);
        EXPECT_TRUE(outer.contains(layer)) << file << " has " << offences.front();
    }
    // These two do reach it, which shows that the check can see an offence.
    EXPECT_THAT(offending, testing::IsSupersetOf({"platform", "server"}));
}

}  // namespace
}  // namespace astragal::test
