#pragma once

#include <functional>
#include <optional>

#include "dice/dice.hpp"

namespace astragal {

/// Faces typed in advance as one list: "3 5 1" or "3,5,1".
class ListedDice final : public Dice {
public:
    explicit ListedDice(std::string_view list);

    /// Refuses faces that no roll took.
    void require_all_used() const;

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override;

    std::vector<std::string> words_;
    std::size_t used_ = 0;
};

/// Reads one handful as a player types it: "1 2 2", "122", or the count alone, "=2".
Handful parse_handful(std::string_view text, const Roll& roll);

/// Gives a handful for a roll, or nothing if it is not known yet. An empty one knows none.
using Answerer = std::function<std::optional<Handful>(const Roll&)>;

/// Runs `attempt`, which must work on a copy. Gives the roll at which it stopped, if it did.
std::optional<KeptRoll> run_until_unanswered(const std::function<void(Dice&)>& attempt,
                                             const Answerer& answer);

/// Gives a handful for a roll, or nothing to take back the answer before it.
using AskForRoll = std::function<std::optional<Handful>(const Roll&)>;

/// Runs `attempt` until it needs a roll that has no answer yet, asks, and runs it again from the
/// start. `attempt` must therefore work on a copy; its last run is the one that counts.
void run_with_asked_dice(const std::function<void(Dice&)>& attempt, const AskForRoll& ask);

}  // namespace astragal
