#pragma once

#include "rules/marnon/model/troops.hpp"

namespace astragal::marnon {

using TunnelWidth = Bounded<1, 6>;

/// A head is moved this far at a time, so that it passes nothing by.
inline constexpr Inches spadeful = 0.125_in;

/// MA-12: the inches of a 1" tunnel that some men dig in a turn.
Inches dug_by(int men, const RuleData& rules);

/// MA-13
Inches gap_from(int tunnel_width, const RuleData& rules);

bool is_countermine(const Siege& siege, const Mine& mine);
/// Those of its miners who have tools.
int men_in(const Siege& siege, const Mine& mine);
/// For a mine that has miners.
Workforce diggers_in(const Siege& siege, const Mine& mine);
Inches dug_in_a_turn(const Siege& siege, const Mine& mine);

/// The standing spot of wall that a point lies under.
std::optional<Spot> spot_over(const Siege& siege, Vec point);

/// What lies ahead of a mine.
struct Prospect {
    Inches left;  ///< As far as its goal, or the first wall that it would bring down.
    std::optional<Spot> wall{};
};
Prospect prospect_of(const Siege& siege, const Mine& mine);

/// ", to spot 3 of W1 (Front)". It is empty for a countermine, which is not meant for a wall.
std::string prospect_text(const Siege& siege, const Mine& mine, const Prospect& prospect);

/// "8 men, 12" to dig, about 6 turns, to spot 3 of W1 (Front)"
std::string progress_text(const Siege& siege, const Mine& mine);

}  // namespace astragal::marnon
