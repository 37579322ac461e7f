#include "platform/threads.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace astragal {

int usual_threads() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

RunInParallel on_threads(int threads) {
    return [threads](std::int64_t copies, const std::function<void()>& work,
                     const std::function<void()>& poll) {
        constexpr std::chrono::milliseconds poll_interval{100};
        std::vector<std::future<void>> workers(
            static_cast<std::size_t>(std::min<std::int64_t>(threads, copies)));
        for (auto& worker : workers) worker = std::async(std::launch::async, work);
        for (auto& worker : workers) {
            while (worker.wait_for(poll_interval) != std::future_status::ready) poll();
            worker.get();
        }
    };
}

}  // namespace astragal
