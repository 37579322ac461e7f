#pragma once

#include "lab/findings.hpp"
#include "lab/game_result.hpp"

namespace astragal {

/// What became of each unit, and which rules came up, over games that were watched closely.
class PostMortem {
public:
    explicit PostMortem(const std::shared_ptr<const Opening>& opening);

    void add(const GameResult& result);

    /// Adds the sections and figures for units, the map and the rules.
    void report(Findings& findings) const;

private:
    struct UnitRecord {
        UnitId unit;
        Side side;
        std::int64_t falls = 0;
        Sample losses{};
    };

    void report_units(Findings& findings) const;
    void report_map(Findings& findings) const;
    void report_rules(Findings& findings) const;

    std::int64_t games_ = 0;
    std::vector<UnitRecord> units_;
    FallMap map_;
    Tally times_{};
    Tally games_with_{};
};

}  // namespace astragal
