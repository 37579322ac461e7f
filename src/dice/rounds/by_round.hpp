#pragma once

#include <array>
#include <span>

namespace astragal::rounds {

inline constexpr std::size_t rounds_in_a_run = 16;

/// A chance for each of a run of rounds. They are worked on together, with vector instructions.
struct alignas(32) ByRound : std::array<double, rounds_in_a_run> {};

/// A part of some chances, and where it goes.
struct Share {
    ByRound* to;
    double part;
};

double total(const ByRound& chances);
void clear(ByRound& chances);
void drop_below(double least, ByRound& chances);

/// Adds each share of `chances` to its place.
void share_out(const ByRound& chances, std::span<const Share> shares);

/// Adds `parts[i]` of `chances` to `*to[i]`.
void share_out(const ByRound& chances, std::span<const double> parts, ByRound* const* to);

}  // namespace astragal::rounds
