#pragma once

#include <span>

#include "geometry/base.hpp"

namespace astragal {

/// A journey in straight legs.
struct Way {
    struct Spot {
        Vec at;
        Vec heading;
    };

    std::vector<Vec> points;  ///< From its start to its end: two or more.

    [[nodiscard]] Inches length() const;
    /// Past its end, the end.
    [[nodiscard]] Spot after(Inches distance) const;
};

/// What a traveller must go round, and by how much its middle must miss each.
struct Obstacles {
    std::vector<Base> bases;
    double clearance = 0;
    Vec table;  ///< Its north-east corner. No way leaves it.

    /// The shortest way, unless there is none within `longest`.
    [[nodiscard]] std::optional<Way> way(Vec from, Vec to, Inches longest) const;
    /// A straight way, cut short at the first obstacle.
    [[nodiscard]] Way straight(Vec from, Vec to) const;
};

}  // namespace astragal
