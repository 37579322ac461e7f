#pragma once

#include <array>
#include <span>
#include <vector>

namespace astragal::rounds {

inline constexpr std::size_t rounds_in_a_run = 20;

/// A chance for each of a run of rounds. They are worked on together, with vector instructions.
struct alignas(32) ByRound : std::array<double, rounds_in_a_run> {};

double total(const ByRound& chances);
void clear(ByRound& chances);
/// Clears each chance below `least`, and gives the total of the rest.
double drop_below(double least, ByRound& chances);

/// Adds a `part` of `chances` to `to`.
void share_out(const ByRound& chances, double part, ByRound& to);

/// Adds `parts[i]` of `chances` to `to[i]`.
void share_out(const ByRound& chances, const std::vector<double>& parts, ByRound* to);

/// How two sets of chances are shared out together: `*to[i]` has a part of each.
struct Dealing {
    std::span<const double> parts;
    std::span<const double> others_parts;  ///< It may be the shorter.
    ByRound* const* to;
};

/// Adds `parts[i]` of `one` and `others_parts[i]` of `other` to `*to[i]`, and clears those two.
void deal_out(ByRound& one, ByRound& other, const Dealing& dealing);

}  // namespace astragal::rounds
