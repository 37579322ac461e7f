#include "base/text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace astragal {

std::string_view trimmed(std::string_view text) {
    const auto is_blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0) pieces.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z')
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

bool has_control_characters(std::string_view text, std::string_view allowed) {
    unsigned char previous = 0;
    return std::ranges::any_of(text, [&](char c) {
        const auto byte = static_cast<unsigned char>(c);
        const bool is_c1 = std::exchange(previous, byte) == 0xc2 && byte < 0xa0;
        return is_c1 || ((byte < ' ' || byte == 0x7f) && allowed.find(c) == std::string_view::npos);
    });
}

std::string in_quotes(std::string_view word) {
    constexpr std::size_t longest = 60;
    const std::string escaped = fmt::format("{:?}", word.substr(0, longest));
    return fmt::format("'{}{}'", escaped.substr(1, escaped.size() - 2),
                       word.size() > longest ? "..." : "");
}

std::string Count::text() const {
    if (number == 1) return fmt::format("1 {}", one);
    return many.empty() ? fmt::format("{} {}s", number, one) : fmt::format("{} {}", number, many);
}

}  // namespace astragal
