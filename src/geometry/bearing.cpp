#include "geometry/bearing.hpp"

#include <algorithm>
#include <array>
#include <numbers>

namespace astragal {
namespace {

// By Taylor series at compile time, because libm's sine differs between machines.
consteval double first_quadrant_sine(int degrees) {
    if (degrees == 90) return 1;
    const double x = degrees * std::numbers::pi / 180;
    double term = x;
    double sum = 0;
    for (int n = 1; n < 30; n += 2) {
        sum += term;
        term *= -x * x / ((n + 1) * (n + 2));
    }
    return sum;
}

consteval std::array<Vec, 360> make_directions() {
    std::array<Vec, 360> all{};
    for (int degrees = 0; degrees < 360; ++degrees) {
        const auto at = static_cast<std::size_t>(degrees);
        all[at] = degrees < 90
                      ? Vec{first_quadrant_sine(degrees), first_quadrant_sine(90 - degrees)}
                      : right_of(all[at - 90]);
    }
    return all;
}

constexpr std::array<Vec, 360> directions = make_directions();

const std::array<std::string, 8>& compass_points() {
    static const std::array<std::string, 8> names{"north", "north-east", "east", "south-east",
                                                  "south", "south-west", "west", "north-west"};
    return names;
}

}  // namespace

Bearing Bearing::along(Vec v) {
    const Vec folded{std::abs(v.x), std::abs(v.y)};
    const auto* above = std::partition_point(directions.data() + 1, directions.data() + 90,
                                             [&](Vec d) { return cross(folded, d) > 0; });
    const auto* nearest = dot(folded, *above) > dot(folded, *(above - 1)) ? above : above - 1;
    const auto off_north = static_cast<int>(nearest - directions.data());
    const int eastward = v.y < 0 ? 180 - off_north : off_north;
    return of(v.x < 0 ? -eastward : eastward);
}

Vec Bearing::direction() const {
    return directions[static_cast<std::size_t>(degrees)];
}

std::string_view Bearing::compass_point() const {
    return compass_points()[static_cast<std::size_t>(turned(22).degrees / 45)];
}

Bearing Codec<Bearing>::read(const Tree& tree) {
    const std::string text = tree.text();
    if (text.find_first_of("0123456789") != std::string::npos) {
        return Bearing::of(parse_int(text, -360, 360));
    }
    return Bearing::of(45 * static_cast<int>(choose_name("direction", text, compass_points())));
}

}  // namespace astragal
