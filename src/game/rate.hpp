#pragma once

#include "base/codec.hpp"
#include "game/price.hpp"

// What the house formulas are made of: rates, each multiplied by some amount that a unit has.

namespace astragal {

/// Points for one of something. It may have a fraction, and a discount is below 0.
struct Rate {
    static constexpr int largest = 1000;

    Decimal points;

    /// To the nearest point, and small enough that the sum of a unit's items cannot overflow.
    [[nodiscard]] int times(double amount) const;
};

template <>
struct Codec<Rate> {
    static Rate read(const Tree& tree);
    static Tree write(Rate rate) { return {rate.points}; }
};

/// Makes a price up to 1 point, so that no unit is free.
void charge_something(Price& price);

}  // namespace astragal
