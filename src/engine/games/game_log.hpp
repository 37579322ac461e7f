#pragma once

#include <limits>

#include "engine/wire/values.hpp"
#include "game/audience.hpp"

namespace astragal {

/// The whole log of a game, which pages take a part at a time. Each audience counts only the
/// entries that it may know of.
class GameLog {
public:
    struct Excerpt {
        json::array entries;
        std::size_t earlier = 0;  ///< How many come before them.
    };

    void add(const json::object& entry, std::optional<Side> secret_of);
    /// The last part of what comes before a place, or before the end.
    [[nodiscard]] Excerpt before(Audience audience,
                                 std::size_t place = std::numeric_limits<std::size_t>::max()) const;

private:
    struct Entry {
        std::string text;  ///< As JSON, which takes a fraction of the memory of a value.
        std::optional<Side> secret_of;
    };

    std::vector<Entry> entries_;
};

}  // namespace astragal
