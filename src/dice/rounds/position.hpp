#pragma once

#include "base/ids.hpp"

// Where a fight of many rounds stands; see fight.hpp.

namespace astragal::rounds {

/// The most groups that fight on one side.
inline constexpr std::size_t most_groups = 4;

/// Which group: a unit, with any that support it.
struct GroupPlace {
    Side side;
    std::size_t group = 0;
};

/// What a round's tests have left of a group, from best to worst.
enum class Standing : std::uint8_t { holding, leaving, broken };

/// One side's groups.
template <class State, std::size_t Room = 1>
struct Force {
    static_assert(Room <= most_groups);
    static constexpr std::size_t room = Room;

    std::array<State, Room> groups{};
    /// A bit for each group that has dropped out while others fight on. No rule may read it again.
    std::uint64_t gone = 0;

    State& operator[](std::size_t group) { return groups[group]; }
    const State& operator[](std::size_t group) const { return groups[group]; }

    [[nodiscard]] bool is_gone(std::size_t group) const { return ((gone >> group) & 1U) != 0; }
    void drop_out(std::size_t group) { gone |= std::uint64_t{1} << group; }
    [[nodiscard]] std::size_t first_present() const {
        std::size_t group = 0;
        while (group + 1 < Room && is_gone(group)) ++group;
        return group;
    }
};

template <class AnyForce, class Verdict>
struct Position {
    Verdict verdict;
    PerSide<AnyForce> forces;
};

/// How a fight ended.
template <class AnyForce, class Verdict>
struct Fought {
    Position<AnyForce, Verdict> last;
    int rounds = 0;
};

/// The standing of each of a side's groups that took the tests, which are set in order.
class Standings {
public:
    Standings() { each_.fill(absent); }

    void set(std::size_t group, Standing standing) {
        each_[group] = standing;
        if (standing < each_[best_]) best_ = group;
    }
    /// A side stands as its best group does.
    [[nodiscard]] Standing of_side() const { return each_[best_]; }
    /// In another round those that hold fight on. If none does, the first to leave is followed.
    [[nodiscard]] bool fights_on(std::size_t group) const {
        return each_[group] == Standing::holding || group == best_;
    }

private:
    static constexpr auto absent = static_cast<Standing>(UINT8_MAX);  ///< Worse than any.

    std::array<Standing, most_groups> each_{};
    std::size_t best_ = 0;
};

}  // namespace astragal::rounds
