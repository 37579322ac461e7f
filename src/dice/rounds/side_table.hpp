#pragma once

#include "dice/rounds/arena.hpp"
#include "dice/rounds/grid.hpp"
#include "dice/rounds/numbering.hpp"
#include "dice/rounds/reading.hpp"

namespace astragal::rounds {

/// The two outcomes of a joint question, or none.
using Watched = std::array<const Reading*, 2>;

/// The values of the watched outcomes that are read from groups. Each is 0 until its group's fight
/// is over, so the marks of different groups can be added.
struct Marks {
    std::array<int, 2> values{};

    Marks operator+(Marks other) const {
        return {{values[0] + other.values[0], values[1] + other.values[1]}};
    }
    bool operator==(Marks other) const { return ByBytes{}(*this, other); }
};

/// How many values a Standing has.
inline constexpr std::size_t standings = 3;

/// What a verdict means for one side's tests.
struct Trial {
    Packed verdict;  ///< As that side feels it.
    /// For each standing, the best that leads to the same conclusions, so that the two can share a
    /// branch. The array fills a word, since a Plain value has no gaps.
    std::array<Standing, sizeof(Packed)> counts_as{};
};

/// What some harm makes of a force.
struct Hurt {
    Id force;
    Id blow;  ///< Numbers the harm and the force's look after it, which is all that `judge` sees.
};

/// A force that fights another round, and its chance.
using Onward = std::pair<Id, double>;

struct ForceTests;

/// Those results of a force's tests that the rest of the fight cannot tell apart.
struct Branch {
    Standing standing;
    Marks marks;
    double chance = 0;
    // The sweep adds to these. Times `chance`, they give that of the fight's ending with this
    // branch, and that of its going on from it.
    double ended = 0;
    double went_on = 0;
    const ForceTests* tests = nullptr;
    std::span<const Onward> onward{};  ///< Empty until it is wanted.
    double unchanged = 0;              ///< Of those, the chance that the force is as it was.
};

/// Those results of one group's tests that have the same standing and marks.
struct Fate {
    Standing standing;
    Marks marks;
    double chance = 0;
    double settled = 0;  ///< Times a result's chance, gives that of the group's ending so.
};

/// How one group's tests can fall.
struct GroupTests {
    struct Result {
        Packed state;
        double chance;
        std::size_t fate;
    };

    std::size_t group;
    std::span<Fate> fates;
    std::span<const Result> results;
};

/// How a force's tests can fall in one trial.
struct ForceTests {
    std::span<Branch> branches;
    Id force;
    Id trial;
    std::array<GroupTests*, most_groups> of_groups{};  ///< Null for one that is not there.
};

/// All that the rules can do to one side, whose forces it numbers. Each answer is worked out when
/// it is first wanted, and then holds against every force of the enemy's. It also tallies the state
/// in which each group ends.
class SideTable {
public:
    SideTable(Side side, PackedRules& rules, Watched watched, OddsContext& context);

    /// Numbers a force as the fight opens. Any group whose fight is over already ends as it is.
    Id enter(PackedForce force, bool is_over, double chance);
    Id number(const Trial& trial) { return trials_(trial); }

    [[nodiscard]] std::size_t forces() const { return entries_.size(); }
    [[nodiscard]] std::size_t kinds_of_blow() const { return blows_.size(); }
    [[nodiscard]] int harm(Hurt hurt) const { return static_cast<int>(blows_[hurt.blow].harm); }
    [[nodiscard]] Marks marks(Id force) const { return states_[force].marks; }
    [[nodiscard]] std::uint64_t wear(Id force) const { return entries_[force].wear; }
    [[nodiscard]] const PackedForce& seen(Id force) const { return looks_[entries_[force].look]; }

    /// What it does to an enemy after a round with that verdict.
    const Blows& strike(Id force, const SideTable& enemies, Id enemy, Packed verdict) {
        const Id look = enemies.entries_[enemy].look;
        for (const Strike& known : entries_[force].strikes) {
            if (known.verdict == verdict && known.enemys_look == look) return *known.blows;
        }
        return add_strike(force, enemies, enemy, verdict);
    }

    /// For each amount of harm below `harms`. The span lasts until that force is given more harms.
    std::span<const Hurt> suffer(Id force, std::size_t harms) {
        if (entries_[force].hurts.size() < harms) add_hurts(force, harms);
        return std::span(entries_[force].hurts).first(harms);
    }

    std::span<Branch> test(Id force, Id trial) {
        const ForceTests* known = tests_.get(force, trial);
        if (known == nullptr) [[unlikely]]
            known = &add_tests(force, trial);
        return known->branches;
    }

    /// The forces that fight on from a branch. Their chances add up to the branch's.
    std::span<const Onward> regroup(Branch& branch) {
        if (branch.onward.empty()) [[unlikely]]
            find_onward(branch);
        return branch.onward;
    }

    /// The state in which a group's fight ended. The sweep must be finished.
    const Distribution<Packed>& last_states(std::size_t group);

private:
    /// Groups that are gone are blank, and have left only their marks.
    struct State {
        PackedForce force;
        Marks marks;
    };
    /// A look is the number of a force `as_seen`. Many forces have the same one.
    struct Blow {
        std::uint32_t harm;
        Id look;
    };
    struct Strike {
        Packed verdict;
        Id enemys_look;
        const Blows* blows;
    };
    struct Entry {
        std::uint64_t wear;
        Id look;
        std::vector<Strike> strikes{};
        std::vector<Hurt> hurts{};
    };
    struct Combination;

    Id number(const State& state);
    Id number(const State& state, Id before);
    [[nodiscard]] std::uint64_t wear_of(const PackedForce& force) const;
    [[nodiscard]] Marks marks_of(std::size_t group, Packed state) const;
    [[gnu::noinline]] const Blows& add_strike(Id force, const SideTable& enemies, Id enemy,
                                              Packed verdict);
    void add_hurts(Id force, std::size_t harms);
    GroupTests& tests_of(std::size_t group, Packed state, Packed verdict);
    GroupTests& add_tests_of(std::size_t group, Packed state, Packed verdict);
    const ForceTests& add_tests(Id force, Id trial);
    template <class Visit>
    void for_each_combination(const ForceTests& tests, Visit visit) const;
    void find_onward(Branch& branch);
    void add_onward(const ForceTests& tests, const Combination& combination, State state,
                    std::size_t group, double chance);
    void settle();

    Side side_;
    std::size_t groups_;
    PackedRules* rules_;
    Watched watched_;
    OddsContext* context_;
    Arena arena_;

    Numbering<State> states_;
    std::vector<Entry> entries_;  ///< By force, as the states are.
    Numbering<PackedForce> looks_;
    Numbering<Blow> blows_;
    Numbering<Trial> trials_;
    Grid<const ForceTests*> tests_;  ///< By force and trial.
    PlainMap<std::array<Packed, 3>, GroupTests*> group_tests_by_key_;
    std::vector<GroupTests*> group_tests_;
    std::vector<Merged<Packed>> last_states_;
    bool is_settled_ = false;

    // Lists are made here, and then copied to the arena.
    std::vector<Fate> new_fates_;
    std::vector<GroupTests::Result> new_results_;
    std::vector<Branch> new_branches_;
    std::vector<Onward> new_onward_;
};

}  // namespace astragal::rounds
