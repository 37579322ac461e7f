#pragma once

#include <deque>

#include "engine/studies/experiment.hpp"
#include "engine/workers.hpp"

namespace astragal {

/// Runs studies one at a time, and keeps the latest in memory. Any thread may call it.
class Laboratory {
public:
    Laboratory();
    Laboratory(const Laboratory&) = delete;
    Laboratory& operator=(const Laboratory&) = delete;
    ~Laboratory();

    /// Refuses one of too many games, and rejects one if too many are waiting.
    std::shared_ptr<Experiment> begin(Study study);
    /// Null if there is none.
    [[nodiscard]] std::shared_ptr<Experiment> find(std::string_view token) const;
    /// The latest first.
    [[nodiscard]] std::deque<std::shared_ptr<Experiment>> experiments() const;

private:
    mutable std::mutex mutex_;
    std::deque<std::shared_ptr<Experiment>> experiments_;
    Workers bench_;
};

}  // namespace astragal
