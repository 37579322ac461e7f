#pragma once

#include <deque>

#include "engine/executor.hpp"

namespace astragal::test {

/// An Executor with no thread of its own. Jobs wait, in one queue, until `run` is called.
class ManualExecutor final : public Executor {
public:
    void post(Queue /*queue*/, Job job) override { jobs_.push_back(std::move(job)); }
    [[nodiscard]] Strand make_strand() override {
        return [this](Job job) { jobs_.push_back(std::move(job)); };
    }
    [[nodiscard]] RunInParallel parallelism() const override { return {}; }
    [[nodiscard]] Time now() const override { return now_ += tick; }

    /// Until no job is left, those that jobs post included.
    void run() {
        while (!jobs_.empty()) {
            const Job job = std::move(jobs_.front());
            jobs_.pop_front();
            job();
        }
    }

    /// How far the clock moves each time that it is read.
    Time::duration tick{};

private:
    std::deque<Job> jobs_;
    mutable Time now_;
};

}  // namespace astragal::test
