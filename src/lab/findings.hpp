#pragma once

#include <boost/json/object.hpp>

#include "formats/scenario_file.hpp"
#include "game/audience.hpp"
#include "lab/statistics.hpp"
#include "players/player.hpp"

// What a study found, ready for a terminal, a page or a program.

namespace astragal {

/// How many units fell in each square of the table.
struct FallMap {
    std::shared_ptr<const Opening> opening;
    double square = 1;  ///< Its side, in inches.
    int columns = 1;
    PerSide<std::vector<std::int64_t>> falls{};  ///< West to east, and then south to north.

    explicit FallMap(std::shared_ptr<const Opening> start);
    [[nodiscard]] int rows() const { return static_cast<int>(falls[Side::first].size()) / columns; }
    [[nodiscard]] std::int64_t at(Side side, int column, int row) const {
        return falls[side][static_cast<std::size_t>(row) * static_cast<std::size_t>(columns) +
                           static_cast<std::size_t>(column)];
    }
    /// The most units of one side that fell in one square; at least 1.
    [[nodiscard]] std::int64_t most() const;
    void add(Side side, Vec place);
};

struct Section {
    /// Shares run from 0 to 1, and gains either side of 0. A curve joins shares.
    enum class Chart : std::uint8_t { none, shares, gains, curve };
    struct Mark {
        Estimate estimate;
        std::optional<Side> side{};
    };

    std::string heading;
    std::vector<std::string> text{};
    Table table{};
    Chart chart = Chart::none;
    std::vector<Mark> marks{};  ///< One for each row of the table.
    std::optional<FallMap> map{};

    void add(std::vector<std::string> row, Mark mark) {
        table.rows.push_back(std::move(row));
        marks.push_back(mark);
    }
};

/// A game of the study that is worth a look.
struct Notable {
    std::string name;  ///< Fit for a file: "typical", "longest-2".
    std::string title;
    std::string text;
    std::shared_ptr<const Opening> opening;
    Players players{};
    std::uint64_t seed = 0;
    Audience audience =
        Audience::all_knowing();  ///< It is played with the secrets that were guessed for them.

    /// Of its save.
    [[nodiscard]] std::string first_line() const;
};

/// Plays the game between computers that a save's first line sets up, and gives the whole save.
std::string played_out(std::string first_line);

struct Findings {
    std::string title;
    std::string verdict{};              ///< The answer, in plain words.
    std::vector<std::string> method{};  ///< The games, players and seed behind every figure.
    std::vector<Section> sections{};
    std::vector<Notable> notable{};
    boost::json::object figures{};
};

/// "+3.2", in points of a hundred.
std::string points_text(double gain);
/// "-1.0 to +7.4"
std::string points_text(Interval gain);

boost::json::object estimate_json(Estimate estimate);

}  // namespace astragal
