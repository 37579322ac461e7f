#include "engine/wire/fields.hpp"

#include <boost/json/array.hpp>
#include <boost/json/parse.hpp>

#include "base/error.hpp"

namespace astragal {
namespace {

constexpr double largest_number = 1e9;

void require(bool is_right, std::string_view key, std::string_view kind) {
    if (!is_right) refuse("{}: expected {}", key, kind);
}

std::string text_in(const json::value& value, std::string_view key) {
    require(value.is_string(), key, "text");
    return std::string(value.get_string());
}

double number_in(const json::value& value, std::string_view key) {
    require(value.is_number() && std::abs(value.to_number<double>()) <= largest_number, key,
            "a number of up to a billion");
    return value.to_number<double>();
}

const json::array& list_in(const json::value& value, std::string_view key) {
    require(value.is_array(), key, "a list");
    return value.get_array();
}

}  // namespace

Fields Fields::parse(std::string_view text) {
    boost::system::error_code error;
    json::value value = json::parse(text, error);
    if (error) refuse("this is not JSON ({})", error.message());
    if (!value.is_object()) refuse("expected a JSON object");
    return Fields(std::move(value.get_object()));
}

bool Fields::has(std::string_view key) const {
    const json::value* value = object_.if_contains(key);
    return value != nullptr && !value->is_null();
}

const json::value& Fields::at(std::string_view key) const {
    if (!has(key)) refuse("{} is missing", key);
    return object_.at(key);
}

std::string Fields::text(std::string_view key) const {
    return text_in(at(key), key);
}

std::vector<std::string> Fields::texts(std::string_view key) const {
    std::vector<std::string> all;
    for (const json::value& item : list_in(at(key), key)) all.push_back(text_in(item, key));
    return all;
}

bool Fields::flag(std::string_view key) const {
    require(at(key).is_bool(), key, "true or false");
    return at(key).get_bool();
}

int Fields::integer(std::string_view key) const {
    require(at(key).is_int64(), key, "a whole number");
    return static_cast<int>(number(key));
}

double Fields::number(std::string_view key) const {
    return number_in(at(key), key);
}

Vec Fields::point(std::string_view key) const {
    const json::array& pair = list_in(at(key), key);
    require(pair.size() == 2, key, "two numbers");
    return {number_in(pair[0], key), number_in(pair[1], key)};
}

Side Fields::side(std::string_view key) const {
    const int index = integer(key);
    require(index == 0 || index == 1, key, "0 or 1");
    return static_cast<Side>(index);
}

Fields Fields::object(std::string_view key) const {
    require(at(key).is_object(), key, "an object");
    return Fields(at(key).get_object());
}

std::vector<Fields> Fields::objects(std::string_view key) const {
    std::vector<Fields> all;
    for (const json::value& item : list_in(at(key), key)) {
        require(item.is_object(), key, "a list of objects");
        all.push_back(Fields(item.get_object()));
    }
    return all;
}

}  // namespace astragal
