#pragma once

#include <deque>
#include <map>

#include "engine/executor.hpp"

namespace astragal::test {

/// An Executor with no thread of its own. Jobs wait, in one queue, until `run` is called.
class ManualExecutor final : public Executor {
public:
    void post(Queue queue, Job job) override {
        ++posted_[queue];
        jobs_.push_back(std::move(job));
    }
    void send(Queue queue, Errand errand) override {
        post(queue, [errand = std::move(errand)] {
            if (errand.begin()) errand.done(run_errand(errand.brief, {}, errand.watch));
        });
    }
    [[nodiscard]] Strand make_strand() override {
        return [this](Job job) { jobs_.push_back(std::move(job)); };
    }
    [[nodiscard]] Time now() const override { return now_ += tick; }

    /// Until no job is left, those that jobs post included.
    void run() {
        while (!jobs_.empty()) {
            const Job job = std::move(jobs_.front());
            jobs_.pop_front();
            job();
        }
    }

    /// The jobs and errands that a queue has been given so far.
    [[nodiscard]] int posted(Queue queue) { return posted_[queue]; }

    /// How far the clock moves each time that it is read.
    Time::duration tick{};

private:
    std::deque<Job> jobs_;
    std::map<Queue, int> posted_;
    mutable Time now_;
};

}  // namespace astragal::test
