#include "engine/scheduler.hpp"

#include "engine/limits.hpp"
#include "engine/rejection.hpp"

namespace astragal {
namespace {

std::size_t most_waiting_in(Queue queue) {
    switch (queue) {
        // A game has at most one search for each side.
        case Queue::searches: return 2 * limits::games;
        case Queue::general:
        case Queue::replays: return limits::requests_waiting;
        case Queue::guests: return limits::guest_requests_waiting;
        case Queue::quick: return limits::quick_odds_waiting;
        case Queue::slow_odds: return limits::slow_odds_waiting;
        case Queue::host_studies:
        case Queue::player_studies: break;
    }
    return limits::studies_waiting;
}

}  // namespace

void Scheduler::post(Queue queue, Job job) {
    executor_->post(queue, [&waiting = admit(queue), job = std::move(job)] {
        --waiting;
        job();
    });
}

void Scheduler::send(Queue queue, Errand errand) {
    errand.begin = [&waiting = admit(queue), begin = std::move(errand.begin)] {
        --waiting;
        return begin();
    };
    executor_->send(queue, std::move(errand));
}

std::atomic<std::size_t>& Scheduler::admit(Queue queue) {
    std::atomic<std::size_t>& waiting = waiting_.at(static_cast<std::size_t>(queue));
    if (++waiting > most_waiting_in(queue)) {
        --waiting;
        throw Rejection(HttpStatus::unavailable, "Astragal is busy; try again in a few seconds");
    }
    return waiting;
}

}  // namespace astragal
