#pragma once

#include "lab/draft.hpp"
#include "lab/trial.hpp"

// Each of these is in a file of its name. It refuses what is wrong before any game is played.

namespace astragal {

/// Who wins, and how. `with_worth` plays the games again without each unit in turn.
Study balance(const Draft& draft, const Design& design, bool with_worth);

/// What `changed` does to the first side's score.
Study compare(const Draft& original, const Draft& changed, const Design& design);

/// `values` is a range, as in "6..20" or "1..3 by 0.5", or a list, as in "1,2,4".
Study sweep(const Draft& draft, const std::string& path, std::string_view values,
            const Design& design);

/// Each side's chances from where a save stops, or through the whole of a finished game. With no
/// `audience`, one that goes on is seen by its one human player, or else as a spectator would see
/// it.
Study chances(const Source& save, std::optional<Audience> audience, const Design& design);

}  // namespace astragal
