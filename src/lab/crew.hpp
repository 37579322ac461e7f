#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

namespace astragal {

/// The threads that play games, and whoever is waiting for them.
class Crew {
public:
    /// Told how many games are finished, ten times a second and on the calling thread. It gives
    /// false to stop the work.
    using Watcher = std::function<bool(std::int64_t)>;

    explicit Crew(int threads, Watcher watcher = {})
        : threads_(threads), watcher_(std::move(watcher)) {}

    [[nodiscard]] bool is_stopped() const { return is_stopped_; }
    [[nodiscard]] std::int64_t finished() const { return finished_; }

    /// Runs `play(number, is_unwanted)` for each number below `games`, on any thread. Results go to
    /// `take` one at a time and in order, so nothing depends on the threads, until it gives false.
    /// A game that finds itself unwanted may give anything.
    template <class Play, class Take>
    void run(std::int64_t games, Play play, Take take) {
        using Result = std::invoke_result_t<Play, std::int64_t, const std::atomic<bool>&>;
        std::atomic<bool> is_unwanted = !wants_more();
        std::atomic<std::int64_t> begun = 0;
        std::mutex mutex;
        std::map<std::int64_t, Result> early;
        std::int64_t taken = 0;
        const auto work = [&] {
            for (auto number = begun++; number < games && !is_unwanted; number = begun++) {
                Result result = play(number, is_unwanted);
                const std::scoped_lock lock(mutex);
                early.emplace(number, std::move(result));
                while (!is_unwanted && !early.empty() && early.begin()->first == taken) {
                    if (!take(std::move(early.extract(taken++).mapped()))) is_unwanted = true;
                    ++finished_;
                }
            }
        };
        oversee(static_cast<int>(std::min<std::int64_t>(threads_, games)), work, is_unwanted);
    }

private:
    bool wants_more();
    void oversee(int threads, const std::function<void()>& work, std::atomic<bool>& is_unwanted);

    int threads_;
    Watcher watcher_;
    std::atomic<std::int64_t> finished_ = 0;
    bool is_stopped_ = false;
};

/// One for each core.
int usual_threads();

}  // namespace astragal
