#pragma once

#include <queue>

#include "dice/rounds/by_round.hpp"
#include "dice/rounds/side_table.hpp"

namespace astragal::rounds {

/// The verdicts on blows after which the two forces look a certain way, numbered as they are met.
class Verdicts {
public:
    Verdicts(const PackedRules& rules, const PackedForce& first, const PackedForce& second)
        : rules_(&rules), first_(first), second_(second) {}

    /// For the harm that the first side has dealt and taken.
    std::size_t number(std::size_t dealt, std::size_t taken, OddsContext& context) {
        if ((dealt | taken) >= width_ || numbers_[taken * width_ + dealt] == unknown) [[unlikely]]
            judge(dealt, taken, context);
        return numbers_[taken * width_ + dealt];
    }
    Packed operator[](std::size_t number) const { return verdicts_[number]; }
    [[nodiscard]] std::size_t size() const { return verdicts_.size(); }

private:
    static constexpr std::uint32_t unknown = UINT32_MAX;

    void judge(std::size_t dealt, std::size_t taken, OddsContext& context);

    const PackedRules* rules_;
    PackedForce first_, second_;
    std::vector<Packed> verdicts_;
    std::vector<std::uint32_t> numbers_;  ///< A square, whose width is a power of two.
    std::size_t width_ = 0;
};

/// Two forces, and the chances that have reached them and are still to be passed on.
struct Pairing {
    /// They are about to exchange blows, after a round with this verdict.
    struct Arrival {
        Packed verdict;
        double at_start = 0;  ///< Before the first round of the run.
        ByRound after{};      ///< After each round of it.
    };

    PerSide<ForceId> forces{};
    Verdicts* verdicts = nullptr;
    std::vector<ByRound> before_tests;  ///< By the number of the verdict.
    std::vector<Arrival> arrivals;

    Arrival& arrival(Packed verdict) {
        for (Arrival& each : arrivals) {
            if (each.verdict == verdict) return each;
        }
        return arrivals.emplace_back(Arrival{verdict});
    }
};

/// The pairings that have chances to pass on, the least worn first.
class Agenda {
public:
    Agenda(const PackedRules& rules, const PerSide<SideTable>& sides, OddsContext& context)
        : rules_(&rules), sides_(&sides), context_(&context) {}

    /// Those of one first force, by the second. Null where there is none.
    std::span<Pairing* const> row(ForceId first) {
        if (first >= rows_.size() || rows_[first].size() < (*sides_)[Side::second].size())
            [[unlikely]]
            widen(first);
        return rows_[first];
    }
    /// Adds one that is not there yet.
    Pairing& add(ForceId first, ForceId second);
    Pairing& at(ForceId first, ForceId second) {
        Pairing* known = row(first)[second];
        return known != nullptr ? *known : add(first, second);
    }
    /// Makes room in it for every verdict so far.
    void make_room(Pairing& pairing);

    /// The least worn, or null. It can still be found and added to, until it is `done`.
    Pairing* next();
    void done(Pairing& pairing);

private:
    struct Waiting {
        std::uint64_t first_wear;
        ForceId first;
        ForceId second;
        std::uint64_t second_wear;

        bool operator>(const Waiting& other) const {
            return std::tie(first_wear, first, second_wear, second) >
                   std::tie(other.first_wear, other.first, other.second_wear, other.second);
        }
    };

    void widen(ForceId first);
    Verdicts& verdicts_for(ForceId first, ForceId second);

    const PackedRules* rules_;
    const PerSide<SideTable>* sides_;
    OddsContext* context_;
    std::vector<std::vector<Pairing*>> rows_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue_;
    std::deque<Pairing> pairings_;
    std::vector<Pairing*> spare_;
    PlainMap<PerSide<LookId>, std::unique_ptr<Verdicts>> verdicts_;
};

}  // namespace astragal::rounds
