#pragma once

#include "odds/interval.hpp"

namespace astragal {

/// A figure found by playing games, with its 95% interval.
struct Estimate {
    double value = 0;
    Interval interval{};

    /// As the other side sees it: a score taken from 1, or a gain from 0.
    [[nodiscard]] Estimate taken_from(double whole) const {
        return {whole - value, {whole - interval.high, whole - interval.low}};
    }
};

inline std::string percent(Estimate estimate) {
    return percent(estimate.value, estimate.interval);
}

/// The rate of something that happened in `hits` of `games`.
Estimate rate_of(std::int64_t hits, std::int64_t games);

/// One number from each game, of which only sums are kept.
class Sample {
public:
    void add(double value, double weight = 1) {
        count_ += weight;
        sum_ += value * weight;
        squares_ += value * value * weight;
    }

    [[nodiscard]] double mean() const { return count_ > 0 ? sum_ / count_ : 0; }
    [[nodiscard]] double deviation() const;

    /// The mean of values that lie between two bounds. Its interval allows for a few games more at
    /// each bound, as Agresti and Coull's does, so it is sound for a short or one-sided run.
    [[nodiscard]] Estimate mean_within(double least, double most) const;

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// A game's score is 1 for a win, a half for a draw, and 0 for a loss.
inline Estimate mean_score(const Sample& scores) {
    return scores.mean_within(0, 1);
}

/// The mean of the differences in score between games that were played on the same seed.
inline Estimate mean_gain(const Sample& differences) {
    return differences.mean_within(-1, 1);
}

}  // namespace astragal
