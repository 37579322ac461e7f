#pragma once

#include <array>
#include <cstddef>

namespace astragal::rounds {

/// A chance for each of a run of rounds. They are always worked on together, in loops that the
/// compiler turns into vector instructions.
class alignas(32) ByRound {
public:
    static constexpr std::size_t rounds = 16;

    double& operator[](std::size_t round) { return chances_[round]; }
    double operator[](std::size_t round) const { return chances_[round]; }

    void add(double times, const ByRound& other) {
        const ByRound source = other;  // A copy cannot overlap this.
#pragma GCC unroll 32
        for (std::size_t at = 0; at < rounds; ++at) chances_[at] += times * source[at];
    }

    [[nodiscard]] double total() const {
        std::array<double, 4> sums{};
#pragma GCC unroll 32
        for (std::size_t at = 0; at < rounds; ++at) sums[at % sums.size()] += chances_[at];
        return (sums[0] + sums[2]) + (sums[1] + sums[3]);
    }

    void drop_below(double least) {
        for (double& chance : chances_) chance = chance < least ? 0 : chance;
    }

private:
    std::array<double, rounds> chances_{};
};

}  // namespace astragal::rounds
