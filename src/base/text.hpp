#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace astragal {

std::string_view trimmed(std::string_view text);

/// The non-empty pieces of `text` between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r\n");

/// With a capital for its first letter, if that is one of a to z.
std::string capitalised(std::string text);

/// Whether `text` holds a character that a terminal would obey, other than those `allowed`.
bool has_control_characters(std::string_view text, std::string_view allowed = "");

/// A user's word, made short and safe enough to print in a message.
std::string in_quotes(std::string_view word);

/// Formats as "1 die" or "3 dice". `many` defaults to `one` with an s.
struct Count {
    std::int64_t number;
    std::string_view one;
    std::string_view many{};

    [[nodiscard]] std::string text() const;
};

/// Lets fmt print a type through its `text()`, and only when the text is wanted.
template <class T>
struct TextFormatter : fmt::formatter<fmt::string_view> {
    auto format(const T& value, fmt::format_context& context) const {
        const std::string text = value.text();
        return fmt::formatter<fmt::string_view>::format(text, context);
    }
};

}  // namespace astragal

template <>
struct fmt::formatter<astragal::Count> : astragal::TextFormatter<astragal::Count> {};
