#pragma once

#include <deque>

#include "engine/executor.hpp"

namespace astragal {

/// An Executor for a web worker, which has one thread. Jobs wait until the worker asks for them to
/// be run, and errands are handed over for other workers to do.
class WorkerExecutor final : public Executor {
public:
    using HandOver = std::function<void(Queue, Errand)>;

    explicit WorkerExecutor(HandOver hand_over) : hand_over_(std::move(hand_over)) {}

    void post(Queue /*queue*/, Job job) override { others_.push_back(std::move(job)); }
    void send(Queue queue, Errand errand) override { hand_over_(queue, std::move(errand)); }
    [[nodiscard]] Strand make_strand() override {
        return [this](Job job) { games_.push_back(std::move(job)); };
    }
    [[nodiscard]] Time now() const override { return std::chrono::steady_clock::now(); }

    /// Runs the games' jobs until none is left. No game is then in the midst of a change.
    void settle() {
        while (!games_.empty()) run_first(games_);
    }
    /// Runs one job of any other kind. False if there was none.
    bool work() {
        if (others_.empty()) return false;
        run_first(others_);
        return true;
    }

private:
    static void run_first(std::deque<Job>& jobs) {
        const Job job = std::move(jobs.front());
        jobs.pop_front();
        job();
    }

    HandOver hand_over_;
    std::deque<Job> games_;
    std::deque<Job> others_;
};

}  // namespace astragal
