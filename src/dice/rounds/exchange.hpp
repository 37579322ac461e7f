#pragma once

#include <deque>

#include "dice/rounds/starts.hpp"

namespace astragal::rounds {

/// Passes the chances of a pairing's starts on to the piles that its blows lead to, before tests.
class Exchange {
public:
    Exchange(Agenda& agenda, Referee& referee, OddsContext& context)
        : agenda_(&agenda), referee_(&referee), context_(&context) {}

    void deal_blows(const Starts& starts);

private:
    void find_piles(std::span<const Hurt> firsts, std::span<const Hurt> seconds);

    Agenda* agenda_;
    Referee* referee_;
    OddsContext* context_;
    std::vector<ByRound*> piles_;  ///< A row for each harm that is taken, by the harm dealt.
    /// By the harm taken: the chances of taking it, from starts in which the first side strikes
    /// alike.
    std::deque<ByRound> taking_;
    std::vector<ByRound*> taking_index_;
};

}  // namespace astragal::rounds
