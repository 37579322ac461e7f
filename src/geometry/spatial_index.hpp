#pragma once

#include <bit>
#include <tuple>
#include <vector>

#include "geometry/point.hpp"

namespace astragal {

/// Upright bounds on the table.
struct Box {
    Vec low;
    Vec high;

    static Box round(Vec centre, double reach) {
        return {centre - Vec{reach, reach}, centre + Vec{reach, reach}};
    }
    static Box between(Vec a, Vec b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    [[nodiscard]] bool meets(const Box& other) const {
        return other.high.x >= low.x && other.low.x <= high.x && other.high.y >= low.y &&
               other.low.y <= high.y;
    }
};

/// Finds the numbered things that are near a place, without looking at the others.
///
/// The table is cut into strips each way. For each strip, one set of bits has the things that begin
/// by it, and another those that last until it. A box meets what is in four of those sets.
class SpatialIndex {
public:
    SpatialIndex() = default;
    /// Anything beyond `corner` is still found, only more slowly.
    SpatialIndex(std::size_t things, Vec corner);

    void put(std::size_t thing, const Box& box) { mark(thing, strips_of(box)); }
    void lift(std::size_t thing) { mark(thing, nowhere()); }

    /// In rising order, each thing whose box meets `box`, and perhaps some that just miss it.
    template <class Visit>
    void for_each_in(const Box& box, Visit visit) const {
        std::ignore = any_in(box, [&](std::size_t thing) {
            visit(thing);
            return false;
        });
    }

    /// The same, until `test` is true of one.
    template <class Test>
    [[nodiscard]] bool any_in(const Box& box, Test test) const {
        const Strips strips = strips_of(box);
        const std::size_t west = strips.west * words_;
        const std::size_t east = strips.east * words_;
        const std::size_t south = strips.south * words_;
        const std::size_t north = strips.north * words_;
        for (std::size_t word = 0; word < words_; ++word) {
            std::uint64_t found = begun_[east + word] & lasting_[west + word];
            if (found != 0) found &= begun_[north + word] & lasting_[south + word];
            for (; found != 0; found &= found - 1) {
                if (test(word * word_bits + static_cast<std::size_t>(std::countr_zero(found))))
                    return true;
            }
        }
        return false;
    }

private:
    static constexpr std::size_t word_bits = 64;
    static constexpr double strip_inches = 2;

    /// Those from west to east are numbered first, and those from south to north after them.
    struct Strips {
        std::size_t west, east, south, north;
    };

    [[nodiscard]] Strips strips_of(const Box& box) const {
        const auto strip = [](double inches, double last) {
            return static_cast<std::size_t>(
                static_cast<int>(std::min(std::max(inches / strip_inches, 0.0), last)));
        };
        return {strip(box.low.x, last_.x), strip(box.high.x, last_.x),
                columns_ + strip(box.low.y, last_.y), columns_ + strip(box.high.y, last_.y)};
    }
    /// It begins after the last strip from west to east, so no box meets it.
    [[nodiscard]] Strips nowhere() const { return {columns_, 0, columns_, columns_}; }
    void mark(std::size_t thing, Strips now);

    std::size_t words_ = 0;
    Vec last_{};
    std::size_t columns_ = 0;
    std::vector<std::uint64_t> begun_;
    std::vector<std::uint64_t> lasting_;
    std::vector<Strips> places_;
};

}  // namespace astragal
