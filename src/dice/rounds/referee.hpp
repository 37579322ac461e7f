#pragma once

#include "dice/rounds/side_table.hpp"

namespace astragal::rounds {

/// The verdict after a round's tests, with the marks of both sides if that ends the fight.
struct Result {
    Packed verdict;
    Marks marks{};
};

/// A verdict on a round's blows, and all that can follow from it.
struct Judgment {
    struct Next {
        Id result;
        bool is_over;
    };

    PerSide<Id> trials;
    std::array<std::array<Next, standings>, standings> next;

    [[nodiscard]] Next after(Standing first, Standing second) const {
        return next[index_of(first)][index_of(second)];
    }
};

/// The rules that concern both sides at once: who wins a round, and whether the fight goes on.
/// Like a SideTable, it works each answer out once and numbers it.
class Referee {
public:
    /// No judgment has this number.
    static constexpr Id unknown = 0;

    Referee(const PackedRules& rules, PerSide<SideTable>& sides, OddsContext& context);

    /// Makes room for every kind of blow so far.
    void reserve() {
        by_blows_.reserve((*sides_)[Side::first].kinds_of_blow(),
                          (*sides_)[Side::second].kinds_of_blow());
    }
    /// The judgments so far on one kind of blow to the first side, by the kind to the second.
    [[nodiscard]] const Id* row(Hurt first) const { return by_blows_.row(first.blow); }
    /// For what the round's blows have made of each side.
    Id judge(Hurt first, Hurt second) {
        const Id judgment = by_blows_.get(first.blow, second.blow);
        return judgment != unknown ? judgment : judge_anew(first, second);
    }
    [[nodiscard]] std::size_t judgments() const { return judgments_.size(); }

    /// For each way that both sides' tests can fall, calls `visit` with the first's branch, the
    /// second's, and what comes next.
    template <class Visit>
    void for_each_conclusion(PerSide<Id> forces, Id judgment, Visit visit) {
        const Judgment& judged = *judgments_[judgment];
        const auto firsts =
            (*sides_)[Side::first].test(forces[Side::first], judged.trials[Side::first]);
        const auto seconds =
            (*sides_)[Side::second].test(forces[Side::second], judged.trials[Side::second]);
        for (Branch& one : firsts) {
            const auto& next = judged.next[index_of(one.standing)];
            for (Branch& other : seconds) visit(one, other, next[index_of(other.standing)]);
        }
    }

    Id number(const Result& result) { return results_(result); }
    [[nodiscard]] const Result& result(Id id) const { return results_[id]; }

private:
    Id judge_anew(Hurt first, Hurt second);
    Judgment judgment_on(Packed verdict);

    const PackedRules* rules_;
    PerSide<SideTable>* sides_;
    OddsContext* context_;
    Arena arena_;
    Grid<Id> by_blows_;
    PlainMap<Packed, Id> by_verdict_;
    std::vector<const Judgment*> judgments_{nullptr};
    Numbering<Result> results_;
};

}  // namespace astragal::rounds
