#include "engine/fair_queue.hpp"

namespace astragal {

bool FairQueue::add(const std::string& asker, Job job, std::size_t most_each,
                    std::size_t most_in_all) {
    const std::scoped_lock lock(mutex_);
    if (count_ >= most_in_all) return false;
    std::deque<Job>& own = jobs_[asker];
    if (own.size() >= most_each) return false;
    own.push_back(std::move(job));
    ++count_;
    return true;
}

Job FairQueue::take() {
    const std::scoped_lock lock(mutex_);
    auto next = jobs_.upper_bound(last_asker_);
    if (next == jobs_.end()) next = jobs_.begin();
    last_asker_ = next->first;
    Job job = std::move(next->second.front());
    next->second.pop_front();
    if (next->second.empty()) jobs_.erase(next);
    --count_;
    return job;
}

}  // namespace astragal
