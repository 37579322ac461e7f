#include "dice/random_stream.hpp"

#include <algorithm>

#include <Random123/philox.h>

namespace astragal {

void RandomStream::refill() {
    const auto low = [](std::uint64_t word) { return static_cast<std::uint32_t>(word); };
    const auto high = [](std::uint64_t word) { return static_cast<std::uint32_t>(word >> 32U); };
    block_number_ = position_ / block_.size();
    const r123::Philox4x32::ctr_type counter{
        {low(block_number_), high(block_number_), key_.game, key_.stream}};
    const auto words = r123::Philox4x32{}(counter, {{low(key_.seed), high(key_.seed)}});
    block_ = std::to_array(words.v);
}

}  // namespace astragal
