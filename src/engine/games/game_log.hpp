#pragma once

#include <limits>

#include "game/audience.hpp"
#include "protocol/log.hpp"

namespace astragal {

/// The whole log of a game, which pages take a part at a time. Each audience counts only the
/// entries that it may know of.
class GameLog {
public:
    struct Excerpt {
        std::vector<protocol::Json<protocol::LogEntry>> entries;
        std::size_t earlier = 0;  ///< How many come before them.
    };

    void add(const Event& event);
    /// The last part of what comes before a place, or before the end.
    [[nodiscard]] Excerpt before(Audience audience,
                                 std::size_t place = std::numeric_limits<std::size_t>::max()) const;

private:
    struct Entry {
        protocol::Json<protocol::LogEntry> json;  ///< As text, it takes less memory.
        std::optional<Side> secret_of;
    };

    std::vector<Entry> entries_;
};

}  // namespace astragal
