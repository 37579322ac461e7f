#pragma once

#include <array>
#include <cstdint>

namespace astragal {

/// Names one endless run of random numbers.
struct StreamKey {
    std::uint64_t seed = 0;
    std::uint32_t game = 0;
    std::uint32_t stream = 0;  ///< 0 is the dice on the table.
};

/// Counter-based (Philox), so it can start at any position and is the same on every machine.
class RandomStream {
public:
    explicit RandomStream(StreamKey key, std::uint64_t position = 0)
        : key_(key), position_(position) {}

    /// From 0 to `limit` - 1. Each call takes one word, at the price of a bias of `limit` / 2^32.
    std::uint32_t below(std::uint32_t limit) {
        if (position_ / block_.size() != block_number_) refill();
        const std::uint64_t word = block_[position_++ % block_.size()];
        return static_cast<std::uint32_t>((word * limit) >> 32U);
    }

private:
    void refill();

    StreamKey key_;
    std::uint64_t position_;
    std::uint64_t block_number_ = UINT64_MAX;
    std::array<std::uint32_t, 4> block_{};
};

}  // namespace astragal
