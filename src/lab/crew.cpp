#include "lab/crew.hpp"

#include <algorithm>
#include <future>
#include <thread>

namespace astragal {

bool Crew::wants_more() {
    is_stopped_ = is_stopped_ || (watcher_ && !watcher_(finished_));
    return !is_stopped_;
}

void Crew::oversee(int threads, const std::function<void()>& work, std::atomic<bool>& is_unwanted) {
    const auto shift = [&] {
        try {
            work();
        } catch (...) {
            is_unwanted = true;
            throw;
        }
    };
    std::vector<std::future<void>> workers(static_cast<std::size_t>(threads));
    for (auto& worker : workers) worker = std::async(std::launch::async, shift);
    for (auto& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (!wants_more()) is_unwanted = true;
        }
        worker.get();
    }
}

int usual_threads() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

}  // namespace astragal
