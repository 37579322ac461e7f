#pragma once

#include "dice/rounds/agenda.hpp"
#include "dice/rounds/referee.hpp"

namespace astragal::rounds {

/// A pairing about to exchange blows, after a round with a certain result.
struct Start {
    // NOLINTNEXTLINE(*-member-init): `clear` is quicker than what the compiler makes of `{}`.
    Start(Id last_result, const Blows* of_first, const Blows* of_second)
        : result(last_result), dealt(of_first), taken(of_second) {
        clear(chances);
    }

    ByRound chances;  ///< Of being here before each round.
    Id result;
    const Blows* dealt;  ///< By the first side.
    const Blows* taken;
};

/// The starts of the pairing being visited. A round that changes neither force returns to one of
/// them, and that is the only cycle that a fight need have. It is solved here.
class Starts {
public:
    Starts(PerSide<SideTable>& sides, Referee& referee, OddsContext& context)
        : sides_(&sides), referee_(&referee), context_(&context) {}

    void begin(const Pairing& pairing);
    /// What arrives after one round starts the next.
    void add(const Pile& arrivals);
    /// Adds every return within so many rounds to the chances, and drops those below `least`.
    void follow_returns(std::size_t rounds, double least);

    [[nodiscard]] std::span<const Start> all() const { return starts_; }
    /// What a side's force becomes, for each amount of harm that any start can do it.
    [[nodiscard]] std::span<const Hurt> hurts(Side side) const { return hurts_[side]; }

private:
    /// A way back to the start `to`, after blows that had no effect.
    struct Way {
        std::size_t dealt, taken;
        Id to;
        double chance;  ///< Of the tests.
    };
    /// All the ways from one start to another.
    struct Return {
        const double* from;
        double* to;
        double chance;
    };

    Start& start_after(Id result);
    Start& add_start(Id result);
    void find_ways();
    void add_ways(std::size_t dealt, std::size_t taken);
    void sum_ways();

    PerSide<SideTable>* sides_;
    Referee* referee_;
    OddsContext* context_;
    PerSide<Id> forces_{};
    std::vector<Start> starts_;
    PerSide<std::size_t> harms_{};  ///< One more than the most that any start does to each.
    PerSide<std::span<const Hurt>> hurts_;
    std::vector<Way> ways_;
    std::vector<Return> returns_;
};

}  // namespace astragal::rounds
