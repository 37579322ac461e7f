#include "engine/games/game_log.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "engine/limits.hpp"

namespace astragal {

void GameLog::add(const json::object& entry, std::optional<Side> secret_of) {
    entries_.push_back({json::serialize(entry), secret_of});
}

GameLog::Excerpt GameLog::before(Audience audience, std::size_t place) const {
    std::vector<std::string_view> known;
    for (const Entry& entry : entries_) {
        if (known.size() < place && audience.may_know(entry.secret_of)) known.push_back(entry.text);
    }
    const std::size_t earlier = known.size() - std::min(known.size(), limits::log_entries_at_once);
    return {array_of(std::span(known).subspan(earlier),
                     [](std::string_view text) { return json::parse(text); }),
            earlier};
}

}  // namespace astragal
