#pragma once

#include "protocol/values.hpp"

// Include this only where a message is sent. Elsewhere, pass the struct or its Json.

namespace astragal::protocol {

/// Writes straight to text, with no tree in between.
class JsonWriter {
public:
    template <class T>
    void write(const T& value) {
        if constexpr (std::same_as<T, bool>) {
            text_ += value ? "true" : "false";
        } else if constexpr (std::integral<T> || std::same_as<T, Side>) {
            write_integer(static_cast<std::int64_t>(value));
        } else if constexpr (std::same_as<T, double>) {
            write_number(value);
        } else if constexpr (std::same_as<T, std::string>) {
            write_text(value);
        } else if constexpr (std::same_as<T, std::nullptr_t>) {
            text_ += "null";
        } else if constexpr (std::same_as<T, Value> || std::same_as<T, Entry>) {
            write_tree(value);
        } else if constexpr (NamedEnum<T>) {
            write_text(name_of(value));
        } else if constexpr (IsTag<T>) {
            write_text(T::tag);
        } else if constexpr (IsJson<T>) {
            text_ += value.text;
        } else if constexpr (Optional<T>) {
            value ? write(*value) : write(nullptr);
        } else if constexpr (IsVariant<T>) {
            std::visit([this](const auto& each) { this->write(each); }, value);
        } else if constexpr (Described<T>) {
            write_struct(value);
        } else if constexpr (IsMap<T>) {
            write_map(value);
        } else {
            write_list(value);
        }
    }

    [[nodiscard]] std::string text() && { return std::move(text_); }

private:
    template <class T>
    void write_struct(const T& value) {
        text_ += '{';
        for_each_field<T>([&](const char* name, auto member) { write_field(name, value.*member); });
        text_ += '}';
    }

    template <class T>
    void write_field(const char* name, const T& value) {
        if constexpr (IsOmittable<T>) {
            if (value) write_field(name, *value);
        } else {
            begin_field(name);
            write(value);
        }
    }

    template <class Map>
    void write_map(const Map& map) {
        text_ += '{';
        for (const auto& [key, value] : map) {
            separate();
            write_text(key);
            text_ += ':';
            write(value);
        }
        text_ += '}';
    }

    template <class List>
    void write_list(const List& list) {
        text_ += '[';
        for (const auto& item : list) {
            separate();
            write(item);
        }
        text_ += ']';
    }

    /// A comma, unless this is the first in its object or list.
    void separate();
    void begin_field(const char* name);
    void write_integer(std::int64_t integer);
    void write_number(double number);
    void write_text(std::string_view text);
    void write_tree(const Value& value);
    void write_tree(const Entry& entry);

    std::string text_;
};

template <class T>
Json<T> to_json(const T& value) {
    JsonWriter writer;
    writer.write(value);
    return {std::move(writer).text()};
}

}  // namespace astragal::protocol
