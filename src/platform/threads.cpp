#include "platform/threads.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

#include "platform/process.hpp"

namespace astragal {
namespace {

/// As many as the system allows. Each takes work until none is left, so one is enough.
std::vector<std::future<void>> start_workers(std::int64_t count,
                                             const std::function<void()>& work) {
    std::vector<std::future<void>> workers;
    workers.reserve(static_cast<std::size_t>(count));
    try {
        while (std::ssize(workers) < count) workers.push_back(std::async(std::launch::async, work));
    } catch (const std::system_error&) {
        if (workers.empty()) throw NoThread();
    }
    return workers;
}

}  // namespace

int usual_threads() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

int threads_that_fit(int threads, std::optional<std::uint64_t> bytes) {
    // Beside its stack, glibc reserves 64 MB for a thread's heap, and twice that for a moment.
    constexpr std::uint64_t bytes_for_each = 128 << 20;
    if (!bytes) return threads;
    const std::uint64_t room = std::max<std::uint64_t>(*bytes / bytes_for_each, 1);
    return static_cast<int>(std::min(room, static_cast<std::uint64_t>(threads)));
}

RunInParallel on_threads(int threads) {
    threads = threads_that_fit(threads, address_space_limit());
    return [threads](std::int64_t copies, const std::function<void()>& work,
                     const std::function<void()>& poll) {
        constexpr std::chrono::milliseconds poll_interval{100};
        auto workers = start_workers(std::min<std::int64_t>(threads, copies), work);
        for (auto& worker : workers) {
            while (worker.wait_for(poll_interval) != std::future_status::ready) poll();
            worker.get();
        }
    };
}

}  // namespace astragal
