#pragma once

#include "protocol/values.hpp"

// Include this only where a message is taken.

namespace astragal::protocol {

/// One value from outside. Each way to read it refuses, by its key, one of the wrong kind.
class JsonReader {
public:
    JsonReader(const Value& value, std::string key) : value_(&value), key_(std::move(key)) {}

    template <class T>
    void read(T& value) const {
        if constexpr (std::same_as<T, bool>) {
            value = flag();
        } else if constexpr (std::same_as<T, int>) {
            value = integer();
        } else if constexpr (std::same_as<T, double>) {
            value = number();
        } else if constexpr (std::same_as<T, std::string>) {
            value = text();
        } else if constexpr (std::same_as<T, Side>) {
            value = side();
        } else if constexpr (std::same_as<T, Entry>) {
            value = object();
        } else if constexpr (NamedEnum<T>) {
            value = static_cast<T>(choice(names_of<T>()));
        } else if constexpr (Optional<T> || IsOmittable<T>) {
            if (!value_->is_null()) read(value.emplace());
        } else if constexpr (IsVariant<T>) {
            read_variant(value);
        } else if constexpr (Described<T>) {
            read_struct(value);
        } else if constexpr (IsMap<T>) {
            for (const auto& entry : object())
                JsonReader(entry.value(), entry.key()).read(value[entry.key()]);
        } else {
            read_list(value);
        }
    }

private:
    /// Keys that the struct lacks are ignored.
    template <class T>
    void read_struct(T& value) const {
        for_each_field<T>([&]<class Member, class Owner>(const char* name, Member Owner::* member) {
            if constexpr (!IsTag<Member>)
                field(name, Optional<Member> || IsOmittable<Member>).read(value.*member);
        });
    }

    /// Text, or else the other.
    template <class Other>
    void read_variant(std::variant<std::string, Other>& value) const {
        value_->is_string() ? read(value.template emplace<0>()) : read(value.template emplace<1>());
    }

    template <Described... Tagged>
    void read_variant(std::variant<Tagged...>& value) const {
        static const std::vector<std::string> tags{std::string(label_of<Tagged>().text)...};
        const Label first = label_of<boost::mp11::mp_first<std::variant<Tagged...>>>();
        boost::mp11::mp_with_index<sizeof...(Tagged)>(
            field(first.key, false).choice(tags),
            [&](auto index) { read(value.template emplace<index>()); });
    }

    template <class List>
    void read_list(List& values) const {
        const boost::json::array& items = list();
        if constexpr (Resizable<List>) values.resize(items.size());
        require_length(values.size());
        auto value = values.begin();
        for (const Value& item : items) JsonReader(item, key_).read(*value++);
    }

    [[nodiscard]] bool flag() const;
    [[nodiscard]] int integer() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Side side() const;
    [[nodiscard]] std::size_t choice(std::span<const std::string> names) const;
    [[nodiscard]] const Entry& object() const;
    [[nodiscard]] const boost::json::array& list() const;
    /// That of a member. Null counts as missing.
    [[nodiscard]] JsonReader field(std::string_view member, bool may_be_missing) const;
    void require_length(std::size_t length) const;
    void require(bool is_right, std::string_view kind) const;

    const Value* value_;
    std::string key_;
};

/// Refuses text that is not a JSON object.
Value parse_object(std::string_view text);

/// Refuses, by name, the first key that is missing or wrong.
template <class T>
T from_json(const Value& object) {
    T value{};
    JsonReader(object, "the message").read(value);
    return value;
}

}  // namespace astragal::protocol
