#pragma once

#include <cmath>

#include "geometry/inches.hpp"

namespace astragal {

/// Inches east and north, for working only: state holds Points. The four operations and the square
/// root are exactly rounded, so results are the same on every machine.
struct Vec {
    double x = 0;
    double y = 0;

    bool operator==(const Vec&) const = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator-(Vec a) { return {-a.x, -a.y}; }
    friend constexpr Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec operator*(Vec direction, Inches far) { return direction * far.value(); }
};

constexpr double dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec right_of(Vec forward) {
    return {forward.y, -forward.x};
}
inline double norm(Vec v) {
    return std::sqrt(dot(v, v));
}
inline Inches length(Vec v) {
    return Inches::of(norm(v));
}

/// One inch long; north for a vector of no length.
inline Vec direction_of(Vec v) {
    const double size = norm(v);
    return size > 0 ? v * (1 / size) : Vec{0, 1};
}

/// A place on the table, from its south-west corner.
struct Point {
    Inches x;
    Inches y;

    static constexpr Point at(Vec v) { return {Inches::of(v.x), Inches::of(v.y)}; }
    [[nodiscard]] constexpr Vec vec() const { return {x.value(), y.value()}; }
    bool operator==(const Point&) const = default;
};
BOOST_DESCRIBE_STRUCT(Point, (), (x, y))

template <>
struct Codec<Point> {
    static Point read(const Tree& tree) {
        const auto* pair = tree.as<Tree::List>();
        if (pair == nullptr || pair->size() != 2) refuse("expected two numbers, such as [12, 4.5]");
        const Inches x = Codec<Inches>::read(pair->front());
        return {x, Codec<Inches>::read(pair->back())};
    }
    static Tree write(Point point) {
        return {Tree::List{Codec<Inches>::write(point.x), Codec<Inches>::write(point.y)}};
    }
};

}  // namespace astragal
