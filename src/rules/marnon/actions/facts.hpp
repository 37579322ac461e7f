#pragma once

#include "rules/marnon/actions/terms.hpp"
#include "rules/marnon/model/forces.hpp"

// Kinds of fact that several actions have.

namespace astragal::marnon {

/// The most that a sum in the calculator takes.
inline constexpr int most_men = 10'000;

/// For the working of a roll: who acts, upon whom, and any rules that brought it about.
struct Parties {
    std::string_view who;
    std::string_view whom{};
    RuleIds rules{};
};

/// People count spots from 1, and the rules from 0.
inline void describe_spot(FactList& facts, int& spot, const Siege& siege, Spot usual) {
    int number = spot + 1;
    facts.number("spot", number, "counted from the left, as seen from within",
                 {1, siege.spots_of(usual.work)}, usual.number + 1);
    spot = number - 1;
}

/// `x` and `y`, on the plan of the table.
inline void describe_point(FactList& facts, Point& point, std::string_view what, Point usual,
                           std::string_view prefix = "") {
    const auto help = [&](std::string_view edge) {
        return fmt::format("inches from the {} edge to {}", edge, what);
    };
    facts.length(fmt::format("{}x", prefix), point.x, help("west"), usual.x)
        .length(fmt::format("{}y", prefix), point.y, help("south"), usual.y);
}

}  // namespace astragal::marnon
