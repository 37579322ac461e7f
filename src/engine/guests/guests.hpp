#pragma once

#include <mutex>

#include "engine/limits.hpp"
#include "engine/store.hpp"
#include "engine/token_bucket.hpp"

namespace astragal {

/// The club's link, and how often guests may write to the Store. Any thread may call it.
class Guests {
public:
    explicit Guests(Store& store);

    /// The token of the club's link, if there is one.
    [[nodiscard]] std::optional<std::string> club_token() const;
    [[nodiscard]] bool is_club_token(std::string_view token) const;
    /// Makes the link, unless there is one.
    void open_club();
    /// The link never works again.
    void close_club();

    /// Rejects an offer that comes too soon after the others, whoever made them.
    void admit_offer(TokenBucket::Clock::time_point now);

private:
    Store* store_;
    std::mutex writing_;
    /// Never held over a write to the store, since the engine's caller waits for it.
    mutable std::mutex mutex_;
    std::optional<std::string> token_;
    TokenBucket offers_{limits::offers_a_second, limits::offers_at_once};
};

}  // namespace astragal
