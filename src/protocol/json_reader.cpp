#include "protocol/json_reader.hpp"

#include <cmath>

#include <boost/json/parse.hpp>

#include "base/error.hpp"

namespace astragal::protocol {

bool JsonReader::flag() const {
    require(value_->is_bool(), "true or false");
    return value_->get_bool();
}

int JsonReader::integer() const {
    require(value_->is_int64(), "a whole number");
    return static_cast<int>(number());
}

double JsonReader::number() const {
    constexpr double largest = 1e9;
    require(value_->is_number() && std::abs(value_->to_number<double>()) <= largest,
            "a number of up to a billion");
    return value_->to_number<double>();
}

std::string JsonReader::text() const {
    require(value_->is_string(), "text");
    return std::string(value_->get_string());
}

Side JsonReader::side() const {
    const int index = integer();
    require(index == 0 || index == 1, "0 or 1");
    return static_cast<Side>(index);
}

std::size_t JsonReader::choice(std::span<const std::string> names) const {
    return choose_name(key_, text(), names);
}

const Entry& JsonReader::object() const {
    require(value_->is_object(), "an object");
    return value_->get_object();
}

const boost::json::array& JsonReader::list() const {
    require(value_->is_array(), "a list");
    return value_->get_array();
}

JsonReader JsonReader::field(std::string_view member, bool may_be_missing) const {
    static const Value missing;
    std::string key = key_of(member);
    const Value* found = object().if_contains(key);
    const Value& value = found != nullptr ? *found : missing;
    if (value.is_null() && !may_be_missing) refuse("{} is missing", key);
    return {value, std::move(key)};
}

void JsonReader::require_length(std::size_t length) const {
    if (list().size() != length) refuse("{}: expected a list of {}", key_, length);
}

void JsonReader::require(bool is_right, std::string_view kind) const {
    if (!is_right) refuse("{}: expected {}", key_, kind);
}

Value parse_object(std::string_view text) {
    boost::system::error_code error;
    Value value = boost::json::parse(text, error);
    if (error) refuse("this is not JSON ({})", error.message());
    if (!value.is_object()) refuse("expected a JSON object");
    return value;
}

}  // namespace astragal::protocol
