#include "platform/threads.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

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

RunInParallel on_threads(int threads) {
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
