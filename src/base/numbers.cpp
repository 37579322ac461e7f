#include "base/numbers.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

#include <fast_float/fast_float.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"

namespace astragal {
namespace {

auto read_number(std::string_view text, std::integral auto& value) {
    return std::from_chars(text.data(), text.data() + text.size(), value);
}

// Before LLVM 20, libc++ has no from_chars for these.
auto read_number(std::string_view text, double& value) {
    return fast_float::from_chars(text.data(), text.data() + text.size(), value);
}

template <class Number>
std::optional<Number> read_whole_text(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const auto [end, error] = read_number(text, value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

template <class Integer>
Integer parse_within(std::string_view text, Integer least, Integer most) {
    const auto value = read_whole_text<Integer>(text);
    if (!value || *value < least || *value > most) {
        refuse("expected a whole number from {} to {}, not {}", least, most, in_quotes(text));
    }
    return *value;
}

}  // namespace

Decimal Decimal::nearest(double value) {
    constexpr double largest = 1e9;
    if (!(std::abs(value) <= largest)) refuse("the number {} is out of range", value);
    return {std::llround(value * scale)};
}

std::string Decimal::text() const {
    const std::int64_t size = std::abs(scaled);
    std::string text = fmt::format("{}{}.{:04}", scaled < 0 ? "-" : "", size / scale, size % scale);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most) {
    return parse_within(text, least, most);
}

int parse_int(std::string_view text, int least, int most) {
    return parse_within(text, least, most);
}

std::uint64_t parse_seed(std::string_view text) {
    return parse_within<std::uint64_t>(text, 0, std::numeric_limits<std::uint64_t>::max());
}

Decimal parse_decimal(std::string_view text) {
    const auto value = read_whole_text<double>(text);
    if (!value) refuse("expected a number such as 4 or 4.5, not {}", in_quotes(text));
    return Decimal::nearest(*value);
}

bool parse_flag(std::string_view text) {
    static const std::array<std::string, 4> words{"true", "yes", "false", "no"};
    return choose_name("flag value", text, words) < 2;
}

}  // namespace astragal
