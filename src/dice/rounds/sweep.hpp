#pragma once

#include "dice/rounds/agenda.hpp"

namespace astragal::rounds {

/// One way for a fight to end.
struct FightEnd {
    Packed verdict;
    Marks marks;
    int rounds;
};

/// The exact odds of a fight of many rounds; docs/exact-odds.md has the method.
///
/// Forces only get more worn. So it takes each pairing of two forces once, the least worn first,
/// and passes the chances that have reached it on to the pairings that a round can lead to. A
/// chance is kept apart for each of a run of rounds, and what outlasts those is swept again.
class Sweep {
public:
    Sweep(PackedRules& rules, Watched watched, OddsContext& context);

    Distribution<FightEnd> run(int most_rounds);

    /// After `run`. It says nothing of which states go with which ends.
    const Distribution<Packed>& last_states(GroupPlace place) {
        return sides_[place.side].last_states(place.group);
    }

private:
    /// A position that is left at the end of a run of rounds.
    struct Leftover {
        PerSide<ForceId> forces;
        Packed verdict;
        double chance;
    };
    /// A position of the pairing in hand, and its chance before each round.
    struct Start {
        Packed verdict;
        PerSide<const Blows*> blows;
        ByRound chances{};
    };
    /// A round can lead from one of those to another, or to itself.
    struct Return {
        std::size_t from, to;
        double chance;
    };
    struct EndKey {
        Packed verdict;
        Marks marks;
    };

    void open();
    bool begin_run();
    void finish_run();
    void visit(Pairing& pairing);

    void take_tests(Pairing& pairing);
    void conclude(const Pairing& pairing, Packed verdict, const ByRound& chances, bool is_last);
    void go_on(std::span<const std::pair<ForceId, double>> firsts,
               std::span<const std::pair<ForceId, double>> seconds, Packed verdict,
               const ByRound& chances);
    ByRound& ended(Packed verdict, Marks marks);

    void take_starts(Pairing& pairing);
    void set_aside_leftovers(Pairing& pairing);
    std::size_t start_after(const Pairing& pairing, Packed verdict);
    void find_returns(const Pairing& pairing, std::size_t from);
    void add_returns(const Pairing& pairing, std::size_t from, Packed verdict, double chance);
    void follow_returns(const Pairing& pairing);

    void exchange_blows(const Pairing& pairing);
    void exchange_blows(const Pairing& pairing, const Blows& taken, std::span<const ByRound> dealt);

    PackedRules* rules_;
    OddsContext* context_;
    PerSide<SideTable> sides_;
    Agenda agenda_;

    int rounds_done_ = 0;          ///< Before this run.
    std::size_t rounds_left_ = 0;  ///< That the fight may still have, from the start of this run.
    std::vector<Leftover> leftovers_;
    std::vector<std::pair<EndKey, ByRound>> ended_;  ///< In this run.
    PlainMap<EndKey, std::size_t> ended_index_;
    Distribution<FightEnd> ends_;

    // For the pairing in hand. They are kept here so that their memory is used again.
    std::vector<Start> starts_;
    std::vector<Return> returns_;
    std::vector<double> harmless_;
    std::vector<ByRound> dealt_;
};

}  // namespace astragal::rounds
