#include "server/thread_executor.hpp"

#include <deque>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/thread_pool.hpp>

#include "platform/threads.hpp"

namespace astragal {
namespace {

std::size_t threads_of(Queue queue) {
    switch (queue) {
        case Queue::searches: return static_cast<std::size_t>(usual_threads());
        case Queue::general:
        case Queue::replays:
        case Queue::quick: return 2;
        case Queue::guests:
        case Queue::slow_odds:
        case Queue::host_studies:
        case Queue::player_studies: break;
    }
    return 1;
}

}  // namespace

struct ThreadExecutor::Pools {
    /// More than there are cores, since they often wait for the disk. It is declared first because
    /// the other pools' jobs hold its strands.
    boost::asio::thread_pool games{8};
    std::deque<boost::asio::thread_pool> queues;
};

ThreadExecutor::ThreadExecutor() : pools_(std::make_unique<Pools>()) {
    for (std::size_t index = 0; index < queue_count; ++index)
        pools_->queues.emplace_back(threads_of(static_cast<Queue>(index)));
}

ThreadExecutor::~ThreadExecutor() = default;

void ThreadExecutor::post(Queue queue, Job job) {
    boost::asio::post(pools_->queues.at(static_cast<std::size_t>(queue)), std::move(job));
}

void ThreadExecutor::send(Queue queue, Errand errand) {
    post(queue, [errand = std::move(errand)] {
        if (errand.begin())
            errand.done(run_errand(errand.brief, on_threads(usual_threads()), errand.watch));
    });
}

Strand ThreadExecutor::make_strand() {
    return [strand = boost::asio::make_strand(pools_->games)](Job job) {
        boost::asio::post(strand, std::move(job));
    };
}

Executor::Time ThreadExecutor::now() const {
    return std::chrono::steady_clock::now();
}

// A job hands work on to a later pool, except that a search reports back to its game. That report
// is dropped, and the search is made again when the game is next opened.
void ThreadExecutor::finish() {
    pools_->games.join();
    for (boost::asio::thread_pool& pool : pools_->queues) pool.join();
}

}  // namespace astragal
