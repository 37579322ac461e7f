#pragma once

#include "lab/series.hpp"

namespace astragal {

/// How a study's games are to be played.
struct Design {
    Players players{{PlayerKind::drill, PlayerKind::drill}};
    /// The number for each variant. With a precision, it is an upper limit.
    std::int64_t games = 0;
    /// The half-width of interval at which to stop, as a share.
    std::optional<double> precision{};
    std::uint64_t seed = 0;

    /// With the usual number of games unless one is given. Refuses a human player, and a precision
    /// outside 0.1 to 25 points.
    static Design of(Players players, std::optional<std::int64_t> games,
                     std::optional<double> points, std::uint64_t seed);

    /// The number of games that it is expected to take, for a progress bar.
    [[nodiscard]] std::int64_t likely_games() const;
};

/// Makes a study's findings from the games that it has played so far.
using Conclude = std::function<Findings()>;

/// What a study is run with.
struct StudyContext {
    BatchRunner runner;
    /// If there is one, it is given the CSV of every game, a line at a time and from any thread.
    std::function<void(std::string_view)> csv{};
    /// If there is one, it is offered what the study would find if it were stopped: at the start,
    /// and after each round.
    std::function<void(const Conclude&)> interim{};
    bool has_begun_csv = false;
    bool is_interim = false;

    [[nodiscard]] bool is_stopped() const { return is_interim || runner.is_stopped(); }
};

/// A study that has been checked, and has only to be run.
struct Study {
    std::string title;
    std::int64_t likely_games = 0;  ///< Of all its variants together.
    std::function<Findings(StudyContext&)> run;
};

/// One version of a game.
struct Variant {
    std::string label;
    std::shared_ptr<const Opening> opening;  ///< Its game need not be at the start.
    Audience audience = Audience::all_knowing();
    bool is_watched = false;  ///< Its results say how each unit ended, and which rules came up.
    /// Its sides are listed the other way round, so the players change seats.
    bool is_reversed = false;
    /// The findings list its house rules separately. Otherwise they list those that all share.
    bool has_own_rules = false;

    [[nodiscard]] const Scenario& scenario() const { return opening->game->scenario(); }
};

/// Variants that are played in rounds, each of which is one game of each on the same seed. So a
/// study that is stopped has as many games of one as of another.
class Trial {
public:
    /// Trials with different `batch` numbers share no seed.
    Trial(std::vector<Variant> variants, const Design& design, std::uint32_t batch = 0);

    /// `width` gives the half-width of the interval that a precision is for.
    void run(StudyContext& context, const std::function<double()>& width, const Conclude& conclude,
             const std::function<void(std::span<const GameResult>)>& after_round = {});

    [[nodiscard]] std::span<const Variant> variants() const { return variants_; }
    [[nodiscard]] const Series& series(std::size_t variant) const { return series_[variant]; }
    [[nodiscard]] std::int64_t rounds() const { return series_.front().games(); }
    /// Whether the variants' games ended alike in every round.
    [[nodiscard]] bool are_all_alike() const { return are_all_alike_; }
    /// How much more the first side scores in this variant than in the first variant.
    [[nodiscard]] Estimate gain(std::size_t variant) const { return mean_gain(gains_[variant]); }
    /// The widest half-width of any variant's score.
    [[nodiscard]] double widest_score() const;

    /// The notable games of one variant, marked as its own if there are others.
    void add_notable(Findings& findings, std::size_t variant, bool is_marked) const;
    /// The start of every study's findings: the players, games, seed and house rules.
    [[nodiscard]] Findings findings(std::string title, const StudyContext& context,
                                    std::string_view variants = "variants") const;

private:
    [[nodiscard]] std::uint64_t seed_of(std::int64_t round) const;
    [[nodiscard]] Players players_of(const Variant& variant) const;
    void take_round(std::span<const GameResult> round);
    void add_house_rules(Findings& findings) const;
    void write_csv(std::span<const GameResult> round, StudyContext& context) const;

    std::vector<Variant> variants_;
    Design design_;
    std::uint32_t batch_;
    std::vector<Series> series_;
    std::vector<Sample> gains_;
    bool are_all_alike_ = true;
    bool is_precise_ = false;
};

}  // namespace astragal
