#include "geometry/spatial_index.hpp"

#include <utility>

namespace astragal {

SpatialIndex::SpatialIndex(std::size_t things, Vec corner)
    : words_((things + word_bits - 1) / word_bits),
      last_{std::floor(corner.x / strip_inches), std::floor(corner.y / strip_inches)},
      columns_(static_cast<std::size_t>(last_.x) + 1),
      begun_((columns_ + static_cast<std::size_t>(last_.y) + 1) * words_),
      lasting_(begun_.size()),
      places_(things, nowhere()) {
    // These are the bits of things that are nowhere.
    const auto fill = [&](std::vector<std::uint64_t>& sets, std::size_t from, std::size_t to) {
        for (std::size_t word = from * words_; word < to * words_; ++word)
            sets[word] = ~std::uint64_t{0};
    };
    fill(lasting_, 0, 1);
    fill(lasting_, columns_, columns_ + 1);
    fill(begun_, columns_, columns_ + static_cast<std::size_t>(last_.y) + 1);
}

// Only the strips that an edge has crossed change, so a short move costs little.
void SpatialIndex::mark(std::size_t thing, Strips now) {
    const auto flip = [&](std::vector<std::uint64_t>& sets, std::size_t from, std::size_t to) {
        for (std::size_t strip = std::min(from, to); strip < std::max(from, to); ++strip)
            sets[strip * words_ + thing / word_bits] ^= std::uint64_t{1} << (thing % word_bits);
    };
    const Strips before = std::exchange(places_[thing], now);
    flip(begun_, before.west, now.west);
    flip(begun_, before.south, now.south);
    flip(lasting_, before.east + 1, now.east + 1);
    flip(lasting_, before.north + 1, now.north + 1);
}

}  // namespace astragal
