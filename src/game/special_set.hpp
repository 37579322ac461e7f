#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/enums.hpp"

namespace astragal {

/// A special rule's place in its rule set's data.
enum class SpecialId : std::uint8_t {};

/// The special rules that a unit has. It is all in its bytes, so it can be part of a stage's key.
/// `SpecialRules` makes one from names, and gives the names back.
class SpecialSet {
public:
    static constexpr std::size_t capacity = 192;

    SpecialSet() = default;
    /// `code` has a bit for the enumerator by which the rule set's code knows the rule, if any.
    SpecialSet(SpecialId id, std::uint64_t code) : coded_(code) {
        words_.at(index_of(id) / word_bits) = std::uint64_t{1} << (index_of(id) % word_bits);
    }

    /// For a rule that is code, and not effects alone.
    template <NamedEnum Coded>
    [[nodiscard]] bool has(Coded rule) const {
        return ((coded_ >> index_of(rule)) & 1U) != 0;
    }
    [[nodiscard]] bool has_any(const SpecialSet& others) const { return !among(others).empty(); }
    [[nodiscard]] bool empty() const { return (words_[0] | words_[1] | words_[2]) == 0; }

    void add(const SpecialSet& others) {
        for (std::size_t at = 0; at < words_.size(); ++at) words_[at] |= others.words_[at];
        coded_ |= others.coded_;
    }
    [[nodiscard]] SpecialSet among(SpecialSet others) const {
        for (std::size_t at = 0; at < words_.size(); ++at) others.words_[at] &= words_[at];
        others.coded_ &= coded_;
        return others;
    }

    /// Calls `visit` with each id, in the order of the data.
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t first = 0; std::uint64_t word : words_) {
            for (; word != 0; word &= word - 1)
                visit(
                    static_cast<SpecialId>(first + static_cast<unsigned>(std::countr_zero(word))));
            first += word_bits;
        }
    }

    bool operator==(const SpecialSet&) const = default;

private:
    static constexpr std::size_t word_bits = 64;

    std::array<std::uint64_t, capacity / word_bits> words_{};
    std::uint64_t coded_ = 0;
};

}  // namespace astragal
