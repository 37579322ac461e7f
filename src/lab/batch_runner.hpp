#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "lab/parallel.hpp"

namespace astragal {

/// Plays many games, on the threads that it is given, and can be stopped part way.
class BatchRunner {
public:
    /// Told on the calling thread how many games are finished. It gives false to stop the work.
    using Watcher = std::function<bool(std::int64_t)>;

    /// With no `parallel`, games are played on the calling thread, and `watcher` is told between
    /// them.
    explicit BatchRunner(RunInParallel parallel = {}, Watcher watcher = {})
        : parallel_(std::move(parallel)), watcher_(std::move(watcher)) {}

    [[nodiscard]] bool is_stopped() const { return is_stopped_; }
    [[nodiscard]] std::int64_t finished() const { return finished_; }

    /// Runs `play(number, is_unwanted)` for each number below `games`, on any thread. Results go to
    /// `take` one at a time and in order, so nothing depends on the threads, until it gives false.
    /// The result of a game that has become unwanted is dropped.
    template <class Play, class Take>
    void run(std::int64_t games, Play play, Take take) {
        using Result = std::invoke_result_t<Play, std::int64_t, const std::atomic<bool>&>;
        std::atomic<bool> is_unwanted = false;
        std::mutex mutex;
        std::map<std::int64_t, Result> early;
        std::int64_t taken = 0;
        const auto play_and_take = [&](std::int64_t number) {
            Result result = play(number, is_unwanted);
            const std::scoped_lock lock(mutex);
            early.emplace(number, std::move(result));
            while (!is_unwanted && !early.empty() && early.begin()->first == taken) {
                ++finished_;
                if (!take(std::move(early.extract(taken++).mapped()))) is_unwanted = true;
            }
        };
        for_each_number(games, play_and_take, is_unwanted);
    }

private:
    bool wants_more();
    /// Calls `each` with every number below `count`, until the rest become unwanted.
    void for_each_number(std::int64_t count, const std::function<void(std::int64_t)>& each,
                         std::atomic<bool>& is_unwanted);

    RunInParallel parallel_;
    Watcher watcher_;
    std::atomic<std::int64_t> finished_ = 0;
    bool is_stopped_ = false;
};

}  // namespace astragal
