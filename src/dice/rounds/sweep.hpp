#pragma once

#include "dice/rounds/exchange.hpp"

namespace astragal::rounds {

/// One way for a fight to end, and its chance after each count of rounds, from none up.
struct FightEnd {
    Result result;
    std::vector<double> by_rounds{};
};

/// The exact odds of a fight of many rounds; docs/exact-odds.md has the method.
///
/// Forces only get more worn. So it takes each pairing of two forces once, the least worn first,
/// and passes the chances that have reached it on to the pairings that a round can lead to. A
/// chance is kept apart for each of a run of rounds, and what outlasts those is swept again.
class Sweep {
public:
    Sweep(PackedRules& rules, Watched watched, OddsContext& context);

    std::vector<FightEnd> run(int most_rounds);

    /// After `run`. It says nothing of which states go with which ends.
    const Distribution<Packed>& last_states(GroupPlace place) {
        return sides_[place.side].last_states(place.group);
    }

private:
    /// A position that is left at the end of a run of rounds.
    struct Leftover {
        PerSide<Id> forces;
        Id result;
        double chance;
    };

    void open();
    bool begin_run();
    void visit(Pairing& pairing);
    void set_aside(const Pairing& pairing, const Pile& arrivals);
    void finish_run();
    std::vector<double>& chances_of_end(Id result, std::size_t most_rounds);

    template <bool IsLastRound>
    void take_tests(const Pairing& pairing, Id judgment, const ByRound& chances);
    void take_tests(Pairing& pairing);
    ByRound& ended(Id result, Marks marks);

    PackedRules* rules_;
    OddsContext* context_;
    PerSide<SideTable> sides_;
    Referee referee_;
    Agenda agenda_;
    Starts starts_;
    Exchange exchange_;

    std::size_t rounds_done_ = 0;  ///< Before this run.
    std::size_t rounds_left_ = 0;  ///< That the fight may still have, from the start of this run.
    std::vector<Leftover> leftovers_;
    Arena arena_;
    std::vector<ByRound*> ended_;  ///< In this run, by result. Null where nothing has.
    std::vector<FightEnd> ends_;   ///< By result.
};

}  // namespace astragal::rounds
