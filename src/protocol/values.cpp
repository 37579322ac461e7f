#include "protocol/values.hpp"

namespace astragal::protocol {

void append_key(std::string& text, std::string_view member) {
    bool starts_word = false;
    for (const char letter : member) {
        if (letter != '_') text += starts_word ? static_cast<char>(letter - 'a' + 'A') : letter;
        starts_word = letter == '_';
    }
}

std::string key_of(std::string_view member) {
    std::string key;
    append_key(key, member);
    return key;
}

}  // namespace astragal::protocol
