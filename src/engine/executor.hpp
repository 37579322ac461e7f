#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include "engine/errands/errand.hpp"

namespace astragal {

/// It must not throw.
using Job = std::function<void()>;

/// Runs the jobs that it is given one at a time, in order.
using Strand = std::function<void(Job)>;

/// The kinds of work. Given threads of its own, no kind can hold up another.
enum class Queue : std::uint8_t {
    searches,   ///< The computer's moves, and hints, a slice at a time.
    general,    ///< New games, uploads, imports and the like.
    guests,     ///< Whatever a guest asks of the army builder.
    replays,    ///< Each plays a whole save through.
    quick,      ///< Requests that take a few milliseconds.
    odds,       ///< Quick attempts at the odds that anyone may ask.
    game_odds,  ///< The same for those who hold a link, whom no stranger can then hold up.
    // The jobs of each of these must run one at a time, since each may take 256 MB.
    slow_odds,
    match_ups,
    // The jobs of each of these must run one at a time, in order.
    host_studies,
    player_studies,
};
inline constexpr std::size_t queue_count = static_cast<std::size_t>(Queue::player_studies) + 1;

/// Runs an Engine's work, on many threads or on one, and tells it the time. Any thread may call it.
/// It never runs a job inside the call that posts it.
class Executor {
public:
    using Time = std::chrono::steady_clock::time_point;

    virtual ~Executor() = default;

    virtual void post(Queue queue, Job job) = 0;
    /// Has `run_errand` do it where it will hold up no job of another queue.
    virtual void send(Queue queue, Errand errand) = 0;
    /// For one game's jobs, which often wait for the Store.
    [[nodiscard]] virtual Strand make_strand() = 0;
    /// It is used only to measure intervals.
    [[nodiscard]] virtual Time now() const = 0;
};

}  // namespace astragal
