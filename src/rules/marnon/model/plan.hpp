#pragma once

#include "geometry/distance.hpp"
#include "rules/marnon/model/siege.hpp"

// The plan of the castle and its ground, which the screen and a real table both have.

namespace astragal::marnon {

/// Pieces this near are in touch.
inline constexpr Inches touching = 1_in;

inline bool meet(const Base& a, const Base& b) {
    return may_be_within(a, b, {}) && overlap(a, b);
}

/// Nothing between bases that touch or overlap.
inline Inches distance_between(const Base& a, const Base& b) {
    return meet(a, b) ? 0_in : gap(a, b);
}

/// Four abreast, or as many more as keep a large unit square. A file is an inch wide.
constexpr int files_in_the_open(int figures) {
    constexpr int usual = 4;
    int files = std::min(figures, usual);
    while (files * files < figures) ++files;
    return files;
}

constexpr Inches depth_of_rank(Arms arms) {
    return arms == Arms::horse ? 1.5_in : 1_in;
}

bool is_on_table(const Siege& siege, Point point);

/// Of the spots of a work that still stand, the nearest to a point.
std::optional<int> standing_spot_near(const Siege& siege, UnitId work, Vec point);

// The table in square inches, for fire.

std::optional<int> cell_at(const Setup& setup, Vec point);
Base base_of_cell(const Setup& setup, int cell);
bool is_burning(const Siege& siege, Vec point);

}  // namespace astragal::marnon
