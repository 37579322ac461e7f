#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "engine/executor.hpp"

namespace astragal {

/// Jobs that wait, kept by who asked for them. The askers take turns, so one who asks a great deal
/// holds up only himself. Any thread may call it.
class FairQueue {
public:
    /// False, and the job is not added, if so many wait already for this asker or in all.
    bool add(const std::string& asker, Job job, std::size_t most_each, std::size_t most_in_all);

    /// The oldest job of the next asker. There must be one.
    Job take();

private:
    std::mutex mutex_;
    std::map<std::string, std::deque<Job>> jobs_;  ///< None is empty.
    std::size_t count_ = 0;
    std::string last_asker_;
};

}  // namespace astragal
