#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <boost/describe/enum.hpp>

namespace astragal {

/// The sides of a scenario, in the order that it lists them.
enum class Side : std::uint8_t { first, second };
BOOST_DESCRIBE_ENUM(Side, first, second)

inline constexpr std::array both_sides{Side::first, Side::second};

constexpr Side opponent(Side side) {
    return side == Side::first ? Side::second : Side::first;
}

/// A unit's place in its scenario's order of battle.
enum class UnitId : std::uint16_t {};

template <class Id>
constexpr std::size_t index_of(Id id) {
    return static_cast<std::size_t>(id);
}

/// A container that only the right kind of id can index.
template <class Id, class Container>
struct Indexed : Container {
    constexpr auto& operator[](Id id) { return Container::operator[](index_of(id)); }
    constexpr const auto& operator[](Id id) const { return Container::operator[](index_of(id)); }
    bool operator==(const Indexed&) const = default;
};

template <class T>
using PerSide = Indexed<Side, std::array<T, 2>>;
template <class T>
using PerUnit = Indexed<UnitId, std::vector<T>>;

/// A numbered rule of a rule set, such as SU-21.
struct RuleId {
    std::array<char, 2> prefix{};
    std::uint8_t number = 0;

    [[nodiscard]] std::string text() const {
        return std::string{prefix[0], prefix[1], '-'} + std::to_string(number);
    }
    bool operator==(const RuleId&) const = default;
};

}  // namespace astragal
