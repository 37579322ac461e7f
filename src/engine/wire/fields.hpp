#pragma once

#include <optional>

#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include "base/enums.hpp"
#include "geometry/point.hpp"

namespace astragal {

namespace json = boost::json;

/// A JSON object from outside. Each reader refuses, by name, a field that is missing or wrong.
class Fields {
public:
    static Fields parse(std::string_view text);

    /// Null counts as absent.
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] bool is_text(std::string_view key) const { return at(key).is_string(); }

    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] int integer(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key) const;
    [[nodiscard]] Vec point(std::string_view key) const;
    [[nodiscard]] Side side(std::string_view key) const;
    [[nodiscard]] Fields object(std::string_view key) const;
    [[nodiscard]] std::vector<Fields> objects(std::string_view key) const;

    template <NamedEnum Enum>
    [[nodiscard]] Enum choice(std::string_view key) const {
        return static_cast<Enum>(choose_name(key, text(key), names_of<Enum>()));
    }

    [[nodiscard]] const json::value& at(std::string_view key) const;

private:
    explicit Fields(json::object object) : object_(std::move(object)) {}

    json::object object_;
};

}  // namespace astragal
