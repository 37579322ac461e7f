#include "engine/escapes.hpp"

#include <charconv>

#include <fmt/format.h>

namespace astragal {

std::string escaped(std::string_view text, char mark, bool (*is_plain)(char)) {
    std::string safe;
    for (const char each : text) {
        safe += is_plain(each)
                    ? std::string(1, each)
                    : fmt::format("{}{:02x}", mark, unsigned{static_cast<unsigned char>(each)});
    }
    return safe;
}

std::string unescaped(std::string_view text, char mark) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string digits(text.substr(at + 1, 2));
        const char* const end = digits.data() + digits.size();
        unsigned char byte = 0;
        const bool is_escape = text[at] == mark && digits.size() == 2 &&
                               std::from_chars(digits.data(), end, byte, 16).ptr == end;
        plain += is_escape ? static_cast<char>(byte) : text[at];
        if (is_escape) at += digits.size();
    }
    return plain;
}

}  // namespace astragal
