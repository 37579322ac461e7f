#include "platform/process.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <clocale>
#include <csignal>
#include <tuple>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

// NOLINTNEXTLINE(readability-redundant-declaration): macOS has it in no header.
extern "C" char** environ;

namespace astragal {

std::vector<std::string> start_process(int argc, char** argv) {
    // A file that outgrows its quota should fail a write, not kill the program.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no thread has started. libedit needs it for UTF-8.
    std::ignore = std::setlocale(LC_CTYPE, "");
    return {argv + 1, argv + argc};
}

bool has_own_window() {
    return false;
}

bool has_had_ctrl_c() {
    static std::atomic<bool> has_had = false;
    [[maybe_unused]] static const int is_listening = [] {
        struct sigaction action{};
        action.sa_handler = [](int /*signal*/) { has_had = true; };
        action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
        return ::sigaction(SIGINT, &action, nullptr);
    }();
    return has_had;
}

void allow_open_files(std::size_t count) {
    rlimit files{};
    if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, count));
    ::setrlimit(RLIMIT_NOFILE, &files);
}

std::optional<std::uint64_t> address_space_limit() {
    rlimit space{};
    if (::getrlimit(RLIMIT_AS, &space) != 0 || space.rlim_cur == RLIM_INFINITY) return std::nullopt;
    return space.rlim_cur;
}

void return_freed_memory() {
#ifdef __GLIBC__
    // Left to itself, glibc raises these to tens of megabytes.
    constexpr int large = 4 << 20;
    ::mallopt(M_MMAP_THRESHOLD, large);  // NOLINT(concurrency-mt-unsafe): it takes malloc's lock.
    ::mallopt(M_TRIM_THRESHOLD, large);  // NOLINT(concurrency-mt-unsafe)
#endif
}

// POSIX has no way to ask.
void keep_awake(bool /*is_wanted*/) {}

bool open_in_browser(const std::string& address) {
    posix_spawn_file_actions_t files{};
    ::posix_spawn_file_actions_init(&files);
    // A browser's chatter must not mix with this program's output.
    ::posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
#ifdef __APPLE__
    std::string opener = "open";
#else
    // This one may become the browser, and would then hold the server's port after it has stopped.
    std::string opener = "xdg-open";
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
#endif
    std::string argument = address;
    const std::array<char*, 3> arguments{opener.data(), argument.data(), nullptr};

    // It may outlast this program, so it is not waited for, and is put out of Ctrl-C's reach.
    posix_spawnattr_t apart{};
    ::posix_spawnattr_init(&apart);
    ::posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETPGROUP);
    pid_t child = 0;
    const int error =
        ::posix_spawnp(&child, opener.c_str(), &files, &apart, arguments.data(), environ);
    ::posix_spawnattr_destroy(&apart);
    ::posix_spawn_file_actions_destroy(&files);
    return error == 0;
}

}  // namespace astragal
