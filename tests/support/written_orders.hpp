#pragma once

#include <array>
#include <string>
#include <vector>

namespace astragal::test {

/// Orders that Alexander might write for his first turn against Darius.
inline const std::array<std::vector<std::string>, 3> alexanders_plans{{
    {"charge A7 D6", "defend A1 A4", "shoot A4 D5"},
    {"charge A2 D2", "charge A2 D3", "move A5 reserve", "retreat A7", "stand A1"},
    {},
}};

}  // namespace astragal::test
