#pragma once

#include "lab/findings.hpp"
#include "lab/game_result.hpp"

namespace astragal {

/// The games that one variant has played. Its size does not grow with them.
class Series {
public:
    void add(const GameResult& result);

    [[nodiscard]] std::int64_t games() const { return games_; }
    [[nodiscard]] std::int64_t wins(Side side) const { return wins_[side]; }
    [[nodiscard]] std::int64_t unfinished() const { return unfinished_; }
    [[nodiscard]] std::int64_t draws() const {
        return games_ - wins_[Side::first] - wins_[Side::second] - unfinished_;
    }
    [[nodiscard]] Estimate win_rate(Side side) const { return rate_of(wins_[side], games_); }
    /// The first side's mean score.
    [[nodiscard]] Estimate score() const { return mean_score(scores_); }
    [[nodiscard]] const Sample& turns() const { return turns_; }
    [[nodiscard]] const Sample& losses(Side side) const { return losses_[side]; }
    /// The games that ended in each turn.
    [[nodiscard]] const std::map<int, std::int64_t>& lengths() const { return lengths_; }

    /// The typical game and the extreme ones.
    [[nodiscard]] std::vector<Notable> notable(const std::shared_ptr<const Opening>& opening,
                                               Players players) const;
    /// With a row for each side and for draws.
    [[nodiscard]] Section results(std::string heading, const Scenario& scenario,
                                  Players players) const;
    [[nodiscard]] boost::json::object figures() const;

private:
    [[nodiscard]] const GameResult& typical() const;

    std::int64_t games_ = 0;
    PerSide<std::int64_t> wins_{};
    std::int64_t unfinished_ = 0;
    Sample scores_;
    Sample turns_;
    PerSide<Sample> losses_{};
    std::map<int, std::int64_t> lengths_;

    std::vector<GameResult> first_games_;  ///< The typical game is chosen from these.
    std::optional<GameResult> shortest_;
    std::optional<GameResult> longest_;
    PerSide<std::optional<GameResult>> greatest_win_{};
};

/// "Ptolemy wins in turn 5, with 12% lost against 58%."
std::string ending_of(const GameResult& result, const Scenario& scenario);

}  // namespace astragal
