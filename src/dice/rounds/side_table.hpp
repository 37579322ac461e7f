#pragma once

#include <deque>

#include <boost/container/small_vector.hpp>

#include "dice/rounds/reading.hpp"

namespace astragal::rounds {

/// The two outcomes of a joint question, or none.
using Watched = std::array<const Reading*, 2>;

/// Their values, as far as they are read from groups. Each is 0 until its group's fight is over.
struct Marks {
    std::array<int, 2> values{};

    Marks operator+(Marks other) const {
        return {{values[0] + other.values[0], values[1] + other.values[1]}};
    }
    bool operator==(const Marks&) const = default;
};

/// A force's number within its side, and that of a force as its enemy sees it.
using ForceId = std::uint32_t;
using LookId = std::uint32_t;

/// All that the rules can do to one side. Each answer is worked out when it is first wanted, and
/// then holds against every force of the enemy's. It also tallies how each group ends.
class SideTable {
public:
    template <class T>
    using Few = boost::container::small_vector<T, 3>;

    /// Those results of one group's tests that have the same standing and marks.
    struct Fate {
        Standing standing;
        Marks marks;
        double chance = 0;
        Few<std::pair<Packed, double>> results{};
        double settled = 0;  ///< Times a result's chance, gives that of the group's ending so.
    };

    /// The same for a whole force.
    struct Branch {
        Standing standing;
        Marks marks;
        double chance = 0;
        Few<std::pair<ForceId, double>> onward{};  ///< Empty until it is wanted.
        // The sweep adds to these. Times `chance`, they give that of the fight's ending with this
        // branch, and that of its going on from it.
        double ended = 0;
        double went_on = 0;
    };

    /// How a force's tests can fall after one verdict.
    struct Tests {
        ForceId force;
        std::array<Few<Fate>*, most_groups> fates{};  ///< Null for a group that is not there.
        Few<Branch> branches{};
    };

    SideTable(Side side, PackedRules& rules, Watched watched, OddsContext& context);

    /// Numbers a force as the fight opens. Any group whose fight is over already ends as it is.
    ForceId enter(PackedForce force, bool is_over, double chance);

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] Marks marks(ForceId force) const { return entries_[force].state.marks; }
    [[nodiscard]] std::uint64_t wear(ForceId force) const { return entries_[force].wear; }
    [[nodiscard]] LookId look(ForceId force) const { return entries_[force].look; }
    [[nodiscard]] const PackedForce& seen(ForceId force) const { return looks_[look(force)]; }

    const Blows& blows(ForceId force, const SideTable& enemies, ForceId enemy, Packed verdict);
    /// What it becomes for each amount of harm below `harms`. It lasts until the next call.
    std::span<const ForceId> after_harm(ForceId force, std::size_t harms);
    Tests& tests(ForceId force, Packed verdict);
    /// The forces that fight another round. Their chances add up to the branch's.
    std::span<const std::pair<ForceId, double>> onward(const Tests& tests, Branch& branch) {
        if (branch.onward.empty()) regroup(tests, branch);
        return {branch.onward.data(), branch.onward.size()};
    }

    /// The state in which a group's fight ended. The sweep must be finished.
    const Distribution<Packed>& last_states(std::size_t group);

private:
    /// Groups that are gone are blank, and have left only their marks.
    struct State {
        PackedForce force;
        Marks marks;
    };
    struct Entry {
        State state;
        std::uint64_t wear;
        LookId look;
        std::vector<ForceId> after_harm{};
    };
    /// One fate for each group.
    struct Combination;
    using Key = std::array<std::uint64_t, 2>;

    ForceId number(const State& state);
    [[nodiscard]] std::uint64_t wear_of(const PackedForce& force) const;
    [[nodiscard]] Marks marks_of(std::size_t group, Packed state) const;
    Few<Fate>& fates(std::size_t group, Packed state, Packed verdict);
    template <class Visit>
    void for_each_combination(const Tests& tests, Visit visit) const;
    void regroup(const Tests& tests, Branch& branch);
    void add_onward(Branch& branch, const Combination& combination, State state, std::size_t group,
                    double chance);
    void settle();

    Side side_;
    std::size_t groups_;
    PackedRules* rules_;
    Watched watched_;
    OddsContext* context_;

    std::vector<Entry> entries_;
    PlainMap<State, ForceId> ids_;
    std::vector<PackedForce> looks_;
    PlainMap<PackedForce, LookId> look_ids_;
    PlainMap<Key, const Blows*> blows_;
    std::deque<Tests> tests_;
    PlainMap<Key, Tests*> tests_by_key_;

    struct GroupTable {
        std::deque<Few<Fate>> fates;
        PlainMap<Key, Few<Fate>*> fates_by_key;
        Merged<Packed> last_states;
    };
    std::vector<GroupTable> group_tables_;
    bool is_settled_ = false;
};

}  // namespace astragal::rounds
