#pragma once

#include <queue>

#include "dice/rounds/by_round.hpp"
#include "dice/rounds/grid.hpp"
#include "dice/rounds/side_table.hpp"

namespace astragal::rounds {

/// The chances that have reached one position, as a link in its pairing's list.
struct Pile {
    ByRound chances{};
    double at_start = 0;  ///< Before the first round of the run.
    Pile* next = nullptr;
    Id id = 0;  ///< Of its Judgment before tests, or of the last round's Result before blows.
};

/// Two forces, and the chances that have reached them and are still to be passed on.
struct Pairing {
    PerSide<Id> forces{};
    Pile* before_tests = nullptr;
    Pile* before_blows = nullptr;  ///< Each chance is that of arriving after its round.
    Pile** by_judgment = nullptr;  ///< Finds a pile of `before_tests` by its id.
};

/// The pairings that have chances to pass on, the least worn first.
class Agenda {
public:
    Agenda(const PerSide<SideTable>& sides, OddsContext& context)
        : sides_(&sides), context_(&context), arena_(context), waiting_(context) {}

    /// Makes room for every force so far, and for that many judgments.
    void reserve(std::size_t judgments) {
        waiting_.reserve((*sides_)[Side::first].forces(), (*sides_)[Side::second].forces());
        if (judgments > judgments_) widen_indexes(judgments);
    }
    /// Those of one first force, by the second. Null where there is none.
    [[nodiscard]] Pairing* const* row(Id first) const { return waiting_.row(first); }
    /// Adds it if it is not there.
    Pairing& at(Id first, Id second) {
        Pairing* known = waiting_.get(first, second);
        if (known == nullptr) [[unlikely]]
            return add(first, second);
        return *known;
    }

    Pile& before_tests(Pairing& pairing, Id judgment) {
        Pile*& known = pairing.by_judgment[judgment];
        if (known == nullptr) [[unlikely]]
            known = &add_pile(pairing.before_tests, judgment);
        return *known;
    }
    Pile& before_blows(Pairing& pairing, Id result) {
        for (Pile* pile = pairing.before_blows; pile != nullptr; pile = pile->next) {
            if (pile->id == result) return *pile;
        }
        return add_pile(pairing.before_blows, result);
    }

    /// Takes each pile from a list, once `visit` has seen it.
    template <class Visit>
    void empty(Pile*& list, Visit visit) {
        while (Pile* pile = list) {
            visit(*pile);
            list = std::exchange(pile->next, spare_piles_);
            clear(pile->chances);
            pile->at_start = 0;
            spare_piles_ = pile;
        }
    }

    /// The least worn, or null. It can still be found and added to, until it is `done`.
    Pairing* next();
    /// Its lists must be empty.
    void done(Pairing& pairing);

private:
    struct Waiting {
        std::uint64_t first_wear;
        std::uint64_t second_wear;
        PerSide<Id> forces;

        /// Those that are equally worn go by their numbers, so that the order is always the same.
        bool operator>(const Waiting& other) const {
            if (first_wear != other.first_wear) return first_wear > other.first_wear;
            if (second_wear != other.second_wear) return second_wear > other.second_wear;
            return forces > other.forces;
        }
    };

    Pairing& add(Id first, Id second);
    void widen_indexes(std::size_t judgments);
    Pile& add_pile(Pile*& list, Id id) {
        if (spare_piles_ == nullptr) [[unlikely]]
            spare_piles_ = arena_.blanks<Pile>(1);
        Pile& pile = *spare_piles_;
        spare_piles_ = std::exchange(pile.next, list);
        pile.id = id;
        return *(list = &pile);
    }

    const PerSide<SideTable>* sides_;
    OddsContext* context_;
    Arena arena_;
    Grid<Pairing*> waiting_;
    std::size_t judgments_ = 32;  ///< The size of every pairing's `by_judgment`.
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue_;
    std::vector<Pairing*> pairings_;
    std::vector<Pairing*> spare_pairings_;
    Pile* spare_piles_ = nullptr;
};

}  // namespace astragal::rounds
