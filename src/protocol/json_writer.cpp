#include "protocol/json_writer.hpp"

#include <cmath>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

namespace astragal::protocol {

void JsonWriter::separate() {
    if (text_.back() != '{' && text_.back() != '[') text_ += ',';
}

void JsonWriter::begin_field(const char* name) {
    separate();
    text_ += '"';
    append_key(text_, name);
    text_ += "\":";
}

void JsonWriter::write_integer(std::int64_t integer) {
    const fmt::format_int digits(integer);
    text_.append(digits.data(), digits.size());
}

void JsonWriter::write_number(double number) {
    if (!std::isfinite(number)) return write(nullptr);
    const std::string digits = fmt::to_string(number);
    text_ += digits;
    // A reader in a typed language then never takes it for an integer.
    if (digits.find_first_of(".e") == std::string::npos) text_ += ".0";
}

void JsonWriter::write_text(std::string_view text) {
    text_ += '"';
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') text_ += '\\';
        if (letter == '\n') {
            text_ += "\\n";
        } else if (static_cast<unsigned char>(letter) < ' ') {
            text_ += fmt::format("\\u{:04x}", int{letter});
        } else {
            text_ += letter;
        }
    }
    text_ += '"';
}

void JsonWriter::write_tree(const Value& value) {
    text_ += boost::json::serialize(value);
}

void JsonWriter::write_tree(const Entry& entry) {
    text_ += boost::json::serialize(entry);
}

}  // namespace astragal::protocol
