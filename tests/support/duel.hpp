#pragma once

#include <string>

namespace astragal::test {

/// Two units on a bare table, 10" apart. Red's unit is on line 11, and Blue's on line 17.
inline const std::string duel = R"(rules = "successors"
title = "Duel"
turns = 12
[table]
width = 24
depth = 24
[[sides]]
name = "Red"
edge = "south"
units = [
    { name = "Archers", troop = "psiloi-bow", figures = 4, at = [12, 6] },
]
[[sides]]
name = "Blue"
edge = "north"
units = [
    { name = "Spears", troop = "hoplites", figures = 40, at = [12, 16] },
]
)";

/// Throws if `old` is not there.
inline std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);
}

}  // namespace astragal::test
