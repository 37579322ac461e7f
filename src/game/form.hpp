#pragma once

#include "base/tree_reader.hpp"
#include "geometry/bearing.hpp"
#include "geometry/point.hpp"

namespace astragal {

/// What a part of a file may say. It is made from the struct that reads the part, so a
/// spreadsheet's columns and the editor's fields cannot drift from the reader.
struct Form {
    // clang-format off
    enum class Kind : std::uint8_t {
        text, texts, prose, number, flag, choice, choices, length, bearing, point, points, table,
        list
    };
    BOOST_DESCRIBE_NESTED_ENUM(Kind, text, texts, prose, number, flag, choice, choices, length,
                               bearing, point, points, table, list)
    // clang-format on

    std::string key{};
    Kind kind = Kind::text;
    bool required = false;
    int least = 0;  ///< Of a number.
    int most = 0;
    std::vector<std::string> choices{};
    std::vector<Form> parts{};  ///< Of a table, or of each entry of a list.

    /// The part under any spelling of `name`, or null.
    [[nodiscard]] const Form* find(std::string_view name) const;

    /// Makes the part at a dotted path a choice of `names`, or of several if it is a list.
    Form& offer(std::string_view path, std::vector<std::string> names);

    /// `table` without the keys that are no part of this form.
    [[nodiscard]] Tree kept_of(const Tree& table) const;

    /// `tree` with each key and value in its usual spelling. What cannot be read stays as it is.
    [[nodiscard]] Tree tidied(const Tree& tree) const;
};

namespace forms {

template <class T>
inline constexpr bool is_enum_set = false;
template <class Enum>
inline constexpr bool is_enum_set<EnumSet<Enum>> = true;

template <class Names>
std::vector<std::string> listed(const Names& names) {
    return {names.begin(), names.end()};
}

template <class Enum>
std::vector<std::string> members_of(EnumSet<Enum> /*set*/) {
    return listed(names_of<Enum>());
}

template <Leaf T>
Form leaf() {
    using enum Form::Kind;
    if constexpr (std::same_as<T, int>) {
        return leaf<Bounded<0, 1'000'000>>();
    } else if constexpr (requires { T::least; }) {
        return {.kind = number, .least = T::least, .most = T::most};
    } else if constexpr (NamedEnum<T>) {
        return {.kind = choice, .choices = listed(names_of<T>())};
    } else if constexpr (is_enum_set<T>) {
        return {.kind = choices, .choices = members_of(T{})};
    } else {
        return {.kind = std::same_as<T, bool>      ? flag
                        : std::same_as<T, Prose>   ? prose
                        : std::same_as<T, Inches>  ? length
                        : std::same_as<T, Bearing> ? bearing
                        : std::same_as<T, Point>   ? point
                                                   : text};
    }
}

}  // namespace forms

template <class T>
Form form_of() {
    using enum Form::Kind;
    if constexpr (Leaf<T>) {
        return forms::leaf<T>();
    } else if constexpr (Optional<T>) {
        return form_of<typename T::value_type>();
    } else if constexpr (Described<T>) {
        Form form{.kind = table};
        for_each_member<T>([&]<class Member, class Owner>(const char* name, Member Owner::*) {
            Form& part = form.parts.emplace_back(form_of<Member>());
            part.key = canonical(name);
            part.required = !may_be_absent<T, Member>;
        });
        return form;
    } else {
        Form form = form_of<typename T::value_type>();
        form.kind = form.kind == table ? list : form.kind == point ? points : texts;
        return form;
    }
}

}  // namespace astragal
