#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>

#include "base/ids.hpp"
#include "base/names.hpp"

namespace astragal {

/// An enum with BOOST_DESCRIBE_ENUM, whose values count up from 0.
template <class T>
concept NamedEnum = boost::describe::has_describe_enumerators<T>::value;

template <NamedEnum Enum>
inline constexpr std::size_t count_of =
    boost::mp11::mp_size<boost::describe::describe_enumerators<Enum>>::value;

template <NamedEnum Enum>
inline constexpr auto every = [] {
    std::array<Enum, count_of<Enum>> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Enum>(i);
    return all;
}();

template <NamedEnum Enum>
const std::vector<std::string>& names_of() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
            [&](auto described) { all.push_back(canonical(described.name)); });
        return all;
    }();
    return names;
}

template <NamedEnum Enum>
const std::string& name_of(Enum value) {
    return names_of<Enum>()[index_of(value)];
}

/// "siege tower"
template <NamedEnum Enum>
std::string words_for(Enum value) {
    std::string words = name_of(value);
    std::ranges::replace(words, '-', ' ');
    return words;
}

template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members) add(member);
    }

    static constexpr EnumSet of_bits(std::uint32_t bits) {
        EnumSet set;
        set.bits_ = bits;
        return set;
    }

    constexpr void add(Enum member) { bits_ |= bit(member); }
    constexpr void remove(Enum member) { bits_ &= ~bit(member); }
    constexpr void set(Enum member, bool is_in) { is_in ? add(member) : remove(member); }
    constexpr void add(EnumSet others) { bits_ |= others.bits_; }
    [[nodiscard]] constexpr bool has(Enum member) const { return (bits_ & bit(member)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
    constexpr EnumSet operator|(EnumSet others) const { return of_bits(bits_ | others.bits_); }
    constexpr EnumSet operator&(EnumSet others) const { return of_bits(bits_ & others.bits_); }
    bool operator==(const EnumSet&) const = default;

private:
    static constexpr std::uint32_t bit(Enum member) { return 1U << index_of(member); }

    std::uint32_t bits_ = 0;
};

template <NamedEnum Enum>
std::vector<std::string> names_in(EnumSet<Enum> set) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < names_of<Enum>().size(); ++i) {
        if (set.has(static_cast<Enum>(i))) names.push_back(names_of<Enum>()[i]);
    }
    return names;
}

}  // namespace astragal
