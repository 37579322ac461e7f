#pragma once

#include "dice/rounds/agenda.hpp"
#include "dice/rounds/referee.hpp"

namespace astragal::rounds {

/// A pairing about to exchange blows, after a round with a certain result.
struct Start {
    Start(Id r, const Blows* d, const Blows* t) : result(r), dealt(d), taken(t) {}
    ByRound chances;  ///< Of being here before each round.
    Id result;
    const Blows* dealt;  ///< By the first side.
    const Blows* taken;
};

/// The starts of the pairing in hand. A round that changes neither force returns to one of them,
/// and that is the only cycle that a fight need have. It is solved here.
class Starts {
public:
    Starts(PerSide<SideTable>& sides, Referee& referee, OddsContext& context)
        : sides_(&sides), referee_(&referee), context_(&context) {}

    void begin(const Pairing& pairing);
    void add(const Pile& arrivals);
    /// Adds every return within so many rounds to the chances, and drops those below `least`.
    void follow_returns(std::size_t rounds, double least);

    [[nodiscard]] std::span<const Start> all() const { return starts_; }
    /// What a side's force becomes, for each amount of harm that any start can do it.
    [[nodiscard]] std::span<const Hurt> hurts(Side side) const { return hurts_[side]; }

private:
    struct Return {
        const double* from;
        double* to;
        double chance;
    };

    std::size_t place_of(Id result);
    bool find_returns();
    void add_returns(std::size_t dealt, std::size_t taken, std::size_t starts);

    PerSide<SideTable>* sides_;
    Referee* referee_;
    OddsContext* context_;
    PerSide<Id> forces_{};
    std::vector<Start> starts_;
    PerSide<std::size_t> harms_{};
    PerSide<std::span<const Hurt>> hurts_;
    std::vector<double> chances_of_return_;  ///< A row for each start, by the one returned from.
    std::vector<Return> returns_;
};

}  // namespace astragal::rounds
