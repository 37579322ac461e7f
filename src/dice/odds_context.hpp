#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/error.hpp"

namespace astragal {

/// The refusal of a question that sampling could still answer.
class TooManyWays : public InputError {
public:
    /// `why` is what stands in the way of exact odds.
    explicit TooManyWays(std::string_view why = "the dice can fall in too many ways");
};

/// What each step towards exact odds costs, in roughly nanoseconds on a desktop computer. Counting
/// these, and not the time, means that a slow machine refuses no more than a fast one.
namespace work_of {
inline constexpr std::int64_t a_sum = 18;  ///< Adding to one pile, which may be far away in memory.
inline constexpr std::int64_t a_look_up = 20;
inline constexpr std::int64_t a_roll = 15;
inline constexpr std::int64_t a_rule = 80;  ///< Running it once, apart from its rolls.
inline constexpr std::int64_t a_pairing = 400;
}  // namespace work_of

/// What all the enumerations of one question share: the stages solved so far, and limits on work
/// and memory. Past either, it refuses the question.
class OddsContext {
public:
    /// Under a second, and under two in WebAssembly.
    static constexpr std::int64_t full_work = 700'000'000;

    /// Brief attempts run side by side, so one with less than the full work has less memory too.
    explicit OddsContext(std::int64_t most_work = full_work)
        : work_left_(most_work), bytes_left_(most_work < full_work ? 32'000'000 : 180'000'000) {}

    void spend(std::int64_t work) {
        work_left_ -= work;
        if (work_left_ < 0) give_up();
    }
    /// For memory that is held until the question is answered.
    void keep(std::uint64_t bytes) {
        if (bytes > bytes_left_) give_up();
        bytes_left_ -= bytes;
    }

    /// The one table of its type, made on first use.
    template <class Table>
    Table& table() {
        static const std::size_t place = place_for_a_table();
        if (place >= tables_.size()) tables_.resize(place + 1);
        if (!tables_[place]) tables_[place] = std::make_shared<Table>();
        return *static_cast<Table*>(tables_[place].get());
    }

private:
    [[noreturn]] static void give_up();
    static std::size_t place_for_a_table();

    std::int64_t work_left_;
    std::uint64_t bytes_left_;
    std::vector<std::shared_ptr<void>> tables_;
};

}  // namespace astragal
