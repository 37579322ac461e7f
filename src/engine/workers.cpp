#include "engine/workers.hpp"

#include <atomic>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/thread_pool.hpp>

#include "engine/rejection.hpp"

namespace astragal {

namespace asio = boost::asio;

struct Workers::Pool {
    Pool(std::size_t count, std::size_t most) : threads(count), most_waiting(most) {}

    asio::thread_pool threads;
    std::size_t most_waiting;
    std::atomic<std::size_t> waiting = 0;
};

Workers::Workers(std::size_t threads, std::size_t most_waiting)
    : pool_(std::make_unique<Pool>(threads, most_waiting)) {}

Workers::~Workers() = default;

void Workers::post(Job job) {
    if (++pool_->waiting > pool_->most_waiting) {
        --pool_->waiting;
        throw Rejection(HttpStatus::unavailable, "Astragal is busy; try again in a few seconds");
    }
    asio::post(pool_->threads, [pool = pool_.get(), job = std::move(job)] {
        --pool->waiting;
        job();
    });
}

Strand Workers::strand() {
    return [strand = asio::make_strand(pool_->threads)](Job job) {
        asio::post(strand, std::move(job));
    };
}

void Workers::finish() {
    pool_->threads.join();
}

}  // namespace astragal
