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
        case Queue::quick:
        case Queue::replays: return limits::requests_waiting;
        case Queue::guests: return limits::guest_requests_waiting;
        case Queue::odds:
        case Queue::game_odds: return limits::quick_odds_waiting_in_all;
        case Queue::slow_odds:
        case Queue::match_ups: return limits::slow_odds_waiting;
        case Queue::host_studies:
        case Queue::player_studies: break;
    }
    return limits::studies_waiting;
}

[[noreturn]] void reject_as_busy() {
    throw Rejection(HttpStatus::unavailable, "Astragal is busy; try again in a few seconds");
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

void Scheduler::post_in_turn(Queue queue, const std::string& asker, Job job) {
    FairQueue& turns = turns_.at(static_cast<std::size_t>(queue));
    if (!turns.add(asker, std::move(job), limits::quick_odds_waiting, most_waiting_in(queue)))
        reject_as_busy();
    executor_->post(queue, [&turns] { turns.take()(); });
}

std::atomic<std::size_t>& Scheduler::admit(Queue queue) {
    std::atomic<std::size_t>& waiting = waiting_.at(static_cast<std::size_t>(queue));
    if (++waiting > most_waiting_in(queue)) {
        --waiting;
        reject_as_busy();
    }
    return waiting;
}

}  // namespace astragal
