#pragma once

#include "geometry/point.hpp"

namespace astragal {

/// Whole degrees clockwise from north, 0 to 359.
struct Bearing {
    std::int16_t degrees = 0;

    static constexpr Bearing of(int degrees) {
        return {static_cast<std::int16_t>((degrees % 360 + 360) % 360)};
    }
    /// The bearing nearest to a vector's.
    static Bearing along(Vec v);

    [[nodiscard]] Vec direction() const;
    [[nodiscard]] constexpr Bearing turned(int by) const { return of(degrees + by); }
    [[nodiscard]] constexpr Bearing reversed() const { return turned(180); }

    /// The shorter turn to `other`, from -180 to 179; positive is to the right.
    [[nodiscard]] constexpr int turn_to(Bearing other) const {
        return of(other.degrees - degrees + 180).degrees - 180;
    }

    /// The nearest of the eight points of the compass.
    [[nodiscard]] std::string_view compass_point() const;

    bool operator==(const Bearing&) const = default;
};
BOOST_DESCRIBE_STRUCT(Bearing, (), (degrees))

/// Reads degrees, or a point of the compass.
template <>
struct Codec<Bearing> {
    static Bearing read(const Tree& tree);
    static Tree write(Bearing bearing) { return {std::int64_t{bearing.degrees}}; }
};

}  // namespace astragal
