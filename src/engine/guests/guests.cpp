#include "engine/guests/guests.hpp"

#include "base/text.hpp"
#include "engine/rejection.hpp"
#include "engine/secrets.hpp"

namespace astragal {
namespace {

constexpr const char* club_key_file = "club.key";

/// A file that is damaged holds none, so that it never keeps the games from being served.
std::optional<std::string> club_token_in(const Store& store) {
    const std::string token(trimmed(store.peek(club_key_file, limits::kilobyte)));
    return token.size() == fresh_token().size() ? std::optional(token) : std::nullopt;
}

}  // namespace

Guests::Guests(Store& store) : store_(&store), token_(club_token_in(store)) {}

std::optional<std::string> Guests::club_token() const {
    const std::scoped_lock lock(mutex_);
    return token_;
}

bool Guests::is_club_token(std::string_view token) const {
    const std::optional<std::string> own = club_token();
    return own && digest(*own) == digest(token);
}

void Guests::open_club() {
    const std::scoped_lock writing(writing_);
    if (club_token()) return;
    const std::string token = fresh_token();
    store_->write(club_key_file, token + '\n');
    const std::scoped_lock lock(mutex_);
    token_ = token;
}

void Guests::close_club() {
    const std::scoped_lock writing(writing_);
    if (!club_token()) return;
    // It is emptied, since a file that is removed is kept where it could be put back.
    store_->write(club_key_file, "");
    const std::scoped_lock lock(mutex_);
    token_.reset();
}

void Guests::admit_offer(TokenBucket::Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    if (!offers_.allows(now)) {
        throw Rejection(HttpStatus::too_many_requests,
                        "too many offers have come at once; try again in a few seconds");
    }
}

}  // namespace astragal
