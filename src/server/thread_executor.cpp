#include "server/thread_executor.hpp"

#include <array>
#include <thread>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/strand.hpp>

#include "platform/threads.hpp"

namespace astragal {
namespace {

std::size_t threads_of(Queue queue) {
    switch (queue) {
        case Queue::searches: return static_cast<std::size_t>(usual_threads());
        case Queue::general:
        case Queue::replays:
        case Queue::quick:
        case Queue::odds:
        case Queue::game_odds: return 2;
        case Queue::guests:
        case Queue::slow_odds:
        case Queue::match_ups:
        case Queue::host_studies:
        case Queue::player_studies: break;
    }
    return 1;
}

/// Asio's own thread_pool hangs if the system refuses it a thread, as it does when short of memory.
class ThreadPool {
public:
    ~ThreadPool() {
        jobs.stop();
        join();
    }

    void start(std::size_t count) try {
        threads_.reserve(count);
        while (threads_.size() < count) threads_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
        throw NoThread();
    }

    /// Waits until no job is left.
    void join() {
        is_open_.reset();
        for (std::thread& thread : std::exchange(threads_, {})) thread.join();
    }

    boost::asio::io_context jobs;

private:
    void work() {
        while (!jobs.stopped()) {
            try {
                jobs.run();
            } catch (const std::bad_alloc&) {
                // The job had no memory even to say that it failed. Other games must go on.
                continue;
            }
        }
    }

    boost::asio::executor_work_guard<boost::asio::io_context::executor_type> is_open_{
        jobs.get_executor()};
    std::vector<std::thread> threads_;
};

}  // namespace

struct ThreadExecutor::Pools {
    ThreadPool games;  ///< It is declared first because the other pools' jobs hold its strands.
    std::array<ThreadPool, queue_count> queues;
};

ThreadExecutor::ThreadExecutor() : pools_(std::make_unique<Pools>()) {
    // More than there are cores, since they often wait for the disk.
    pools_->games.start(8);
    for (std::size_t index = 0; index < queue_count; ++index)
        pools_->queues.at(index).start(threads_of(static_cast<Queue>(index)));
}

ThreadExecutor::~ThreadExecutor() = default;

void ThreadExecutor::post(Queue queue, Job job) {
    boost::asio::post(pools_->queues.at(static_cast<std::size_t>(queue)).jobs, std::move(job));
}

void ThreadExecutor::send(Queue queue, Errand errand) {
    post(queue, [this, errand = std::move(errand)] {
        if (!errand.begin()) return;
        errand.done(run_errand(errand.brief, on_threads(usual_threads()), errand.watch, {},
                               [this] { return now(); }));
    });
}

Strand ThreadExecutor::make_strand() {
    return [strand = boost::asio::make_strand(pools_->games.jobs)](Job job) {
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
    for (ThreadPool& pool : pools_->queues) pool.join();
}

}  // namespace astragal
