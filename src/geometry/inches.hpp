#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include <boost/describe/class.hpp>

#include "base/codec.hpp"

namespace astragal {

/// A length on the table, held as a whole number of ten-thousandths of an inch.
struct Inches {
    std::int32_t ticks = 0;

    /// A length beyond any table is cut to one that can still be added to another.
    static constexpr Inches of(double inches) {
        constexpr double beyond_any_table = 5e8;
        const double scaled = inches * Decimal::scale + (inches < 0 ? -0.5 : 0.5);
        return {static_cast<std::int32_t>(std::clamp(scaled, -beyond_any_table, beyond_any_table))};
    }
    static constexpr Inches of_millimetres(int millimetres) { return of(millimetres / 25.4); }

    [[nodiscard]] constexpr double value() const { return ticks * (1.0 / Decimal::scale); }

    /// As a player reads a tape: 4.5"
    [[nodiscard]] std::string text() const;

    auto operator<=>(const Inches&) const = default;
    friend constexpr Inches operator+(Inches a, Inches b) { return {a.ticks + b.ticks}; }
    friend constexpr Inches operator-(Inches a, Inches b) { return {a.ticks - b.ticks}; }
    friend constexpr Inches operator*(Inches a, double factor) { return of(a.value() * factor); }
    friend constexpr double operator/(Inches a, Inches b) { return a.value() / b.value(); }
};
BOOST_DESCRIBE_STRUCT(Inches, (), (ticks))

consteval Inches operator""_in(unsigned long long inches) {
    return Inches::of(static_cast<double>(inches));
}
consteval Inches operator""_in(long double inches) {
    return Inches::of(static_cast<double>(inches));
}

/// The one allowance for rounding: bases this close touch, and may overlap by no more.
inline constexpr Inches tolerance = 0.01_in;

/// How deeply a move may graze something. Rounding its end must not take it past `tolerance`.
inline constexpr Inches most_graze = 0.0098_in;

/// Less than this reads as 0" and is no move at all.
inline constexpr Inches least_move = 0.05_in;

inline constexpr Inches longest_length = 1200_in;

constexpr bool is_within(Inches distance, Inches limit) {
    return distance <= limit + tolerance;
}

/// Reads 4.5 or 4.5", from 0 to the longest length.
template <>
struct Codec<Inches> {
    static Inches read(const Tree& tree);
    static Tree write(Inches length) { return {Decimal{length.ticks}}; }
};

}  // namespace astragal

template <>
struct fmt::formatter<astragal::Inches> : astragal::TextFormatter<astragal::Inches> {};
