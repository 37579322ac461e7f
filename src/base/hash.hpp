#pragma once

#include <cstdint>
#include <type_traits>

#include "base/described.hpp"

namespace astragal {

/// Hashes described values. Saves record the result, so unlike std::hash and boost::hash it must
/// be the same with every compiler and library version.
class Hasher {
public:
    template <class T>
    void add(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            mix(static_cast<std::uint64_t>(value));
        } else if constexpr (requires { value.bits(); }) {
            add(value.bits());
        } else if constexpr (requires { T::most; }) {
            add(value.value);
        } else if constexpr (Optional<T>) {
            add(value.has_value());
            if (value) add(*value);
        } else if constexpr (Described<T>) {
            for_each_member<T>([&](const char*, auto member) { add(value.*member); });
        } else {
            add(value.size());
            for (const auto& item : value) add(item);
        }
    }

    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    static constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;

    void mix(std::uint64_t word) {
        state_ = (state_ ^ word) * golden_ratio;
        state_ ^= state_ >> 29U;
    }

    std::uint64_t state_ = golden_ratio;
};

template <class T>
std::uint64_t hash_of(const T& value) {
    Hasher hasher;
    hasher.add(value);
    return hasher.value();
}

}  // namespace astragal
