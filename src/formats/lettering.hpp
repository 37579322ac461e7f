#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "geometry/base.hpp"

namespace astragal {

/// The width at which a line is set, in letter heights. It is the same whatever the printer's font.
double set_width(std::string_view line);

/// A name folded at its spaces into lines of at most `width` letter heights, where it can be.
std::vector<std::string> folded_to(double width, std::string_view name);

/// Finds each label of a map a place on the table that no earlier label has.
class Lettering {
public:
    struct Request {
        Vec wanted;
        Vec size;
        /// Whether a point is on the thing that it names.
        std::function<bool(Vec)> is_home;
        /// That thing's base, if it is a piece. A handle stands on that, and on whatever is under
        /// it.
        std::optional<Base> piece{};
    };

    Lettering(Vec table, double letter, std::vector<Base> pieces);

    /// The middle of the best place near the one wanted. Nothing if all are taken.
    std::optional<Vec> place(const Request& label);

private:
    Vec table_;
    double letter_;
    std::vector<Base> pieces_;
    std::vector<Base> labels_;
    std::vector<Vec> shifts_;  ///< The shortest first.
};

}  // namespace astragal
