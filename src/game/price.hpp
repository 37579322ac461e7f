#pragma once

#include <string>
#include <vector>

namespace astragal {

/// What a rule set's formula asks for a unit. The total and its working are one thing.
struct Price {
    struct Item {
        std::string why;
        int points = 0;
    };

    std::vector<Item> items;

    /// An item that costs nothing is left out.
    void add(std::string why, int points);
    /// No unit costs less than nothing.
    [[nodiscard]] int total() const;
    /// "7 clash + 7 sustained - 3 levy = 11"
    [[nodiscard]] std::string working() const;
};

}  // namespace astragal
