#include "engine/games/game_log.hpp"

#include "engine/limits.hpp"
#include "engine/wire/log.hpp"
#include "engine/wire/values.hpp"

namespace astragal {

void GameLog::add(const Event& event) {
    entries_.push_back({event_json(event), event.secret_of});
    entries_.back().json.text.shrink_to_fit();
}

GameLog::Excerpt GameLog::before(Audience audience, std::size_t place) const {
    std::vector<const Entry*> known;
    for (const Entry& entry : entries_) {
        if (known.size() < place && audience.may_know(entry.secret_of)) known.push_back(&entry);
    }
    const std::size_t earlier = known.size() - std::min(known.size(), limits::log_entries_at_once);
    return {list_of(std::span(known).subspan(earlier), &Entry::json), earlier};
}

}  // namespace astragal
