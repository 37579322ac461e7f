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
        std::array<std::uint64_t, (sizeof(T) + 7) / 8> words{};
        std::memcpy(words.data(), &value, sizeof(T));
        Hasher hasher;
#pragma GCC unroll 8
        for (const std::uint64_t word : words) hasher.add(word);
        return static_cast<std::size_t>(hasher.value());
    }
    template <Plain T>
    bool operator()(const T& a, const T& b) const {
        return std::memcmp(&a, &b, sizeof(T)) == 0;
    }
};

/// Never iterated, so its order touches no result.
template <Plain Key, class Value>
using PlainMap = boost::unordered_flat_map<Key, Value, ByBytes, ByBytes>;

}  // namespace astragal
