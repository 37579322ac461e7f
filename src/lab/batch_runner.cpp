#include "lab/batch_runner.hpp"

namespace astragal {

bool BatchRunner::wants_more() {
    is_stopped_ = is_stopped_ || (watcher_ && !watcher_(finished_));
    return !is_stopped_;
}

void BatchRunner::for_each_number(std::int64_t count, const std::function<void(std::int64_t)>& each,
                                  std::atomic<bool>& is_unwanted) {
    if (!parallel_) {
        for (std::int64_t number = 0; number < count && !is_unwanted && wants_more(); ++number)
            each(number);
        return;
    }
    std::atomic<std::int64_t> next = 0;
    const auto work = [&] {
        try {
            for (auto number = next++; number < count && !is_unwanted; number = next++)
                each(number);
        } catch (...) {
            is_unwanted = true;
            throw;
        }
    };
    const auto poll = [&] {
        if (!wants_more()) is_unwanted = true;
    };
    if (wants_more()) parallel_(count, work, poll);
}

}  // namespace astragal
