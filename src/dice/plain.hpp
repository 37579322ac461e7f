#pragma once

#include <array>
#include <cstring>
#include <type_traits>

#include <boost/unordered/unordered_flat_map.hpp>

#include "base/hash.hpp"

namespace astragal {

/// A value that is all in its bytes, so that it can be compared and hashed without being described.
template <class T>
concept Plain = std::has_unique_object_representations_v<T>;

struct ByBytes {
    using is_avalanching = void;

    template <Plain T>
    std::size_t operator()(const T& value) const {
        Hasher hasher;
#pragma GCC unroll 8
        for (const std::uint64_t word : words_of(value)) hasher.add(word);
        return static_cast<std::size_t>(hasher.value());
    }
    template <Plain T>
    bool operator()(const T& a, const T& b) const {
        const auto ours = words_of(a);
        const auto theirs = words_of(b);
        std::uint64_t difference = 0;
#pragma GCC unroll 8
        for (std::size_t at = 0; at < ours.size(); ++at) difference |= ours[at] ^ theirs[at];
        return difference == 0;
    }

private:
    template <Plain T>
    static auto words_of(const T& value) -> std::array<std::uint64_t, (sizeof(T) + 7) / 8> {
        std::array<std::uint64_t, (sizeof(T) + 7) / 8> words{};
        std::memcpy(words.data(), &value, sizeof(T));
        return words;
    }
};

/// Never iterated, so its order touches no result.
template <Plain Key, class Value>
using PlainMap = boost::unordered_flat_map<Key, Value, ByBytes, ByBytes>;

}  // namespace astragal
