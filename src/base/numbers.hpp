#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace astragal {

/// A number with four decimal places, which survives being written and read again.
struct Decimal {
    static constexpr std::int64_t scale = 10'000;
    std::int64_t scaled = 0;

    /// Refuses a value that is not finite or is beyond a billion.
    static Decimal nearest(double value);

    [[nodiscard]] std::string text() const;
    bool operator==(const Decimal&) const = default;
};

// Each of these refuses text that is anything else, or out of range. All are base ten.
std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most);
int parse_int(std::string_view text, int least, int most);
std::uint64_t parse_seed(std::string_view text);
Decimal parse_decimal(std::string_view text);
bool parse_flag(std::string_view text);

}  // namespace astragal
