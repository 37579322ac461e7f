#pragma once

#include "dice/rounds/starts.hpp"

namespace astragal::rounds {

/// Passes the chances of a pairing's starts on to the piles that its blows lead to, before tests.
class Exchange {
public:
    Exchange(Agenda& agenda, Referee& referee, OddsContext& context)
        : agenda_(&agenda), referee_(&referee), context_(&context) {}

    void deal_blows(const Starts& starts);

private:
    void deal_blows(const Starts& starts, const Blows* one, const Blows* other);
    void find_piles(Hurt first, std::span<const Hurt> seconds);
    [[gnu::noinline]] Pile& new_pile(Hurt first, Hurt second);

    Agenda* agenda_;
    Referee* referee_;
    OddsContext* context_;
    std::vector<const Blows*> dealt_;  ///< Each way in which the first side strikes.
    std::vector<ByRound*> piles_;      ///< For one harm taken, by the harm dealt.
    /// For each of the two ways of striking that are being dealt: the chances of its starts, by the
    /// harm that the first side takes.
    std::array<std::vector<ByRound>, 2> taking_;
};

}  // namespace astragal::rounds
