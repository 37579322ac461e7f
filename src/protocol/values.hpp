#pragma once

#include <algorithm>
#include <map>
#include <variant>

#include <boost/describe/bases.hpp>
#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include "base/described.hpp"
#include "base/enums.hpp"

// What the protocol's structs are made of. Each struct is a JSON object, and an interface in the
// client, whose keys are its members' names in camel case.
//
//   C++                          TypeScript
//   std::optional<T> key         key: T | null
//   Omittable<T> key             key?: T
//   Side                         0 | 1
//   any other described enum     its names, with hyphens
//   std::array, PerSide          a tuple
//   std::map<std::string, T>     Record<string, T>
//   std::variant                 a union

namespace astragal::protocol {

/// What players call a unit: "P3".
using Handle = std::string;

/// Inches east and north of the table's south-west corner.
using Point = std::array<double, 2>;

/// What a TOML file says. Keys are in lower case, with hyphens.
using Value = boost::json::value;
using Entry = boost::json::object;

/// A member that is left out when it has no value. A reader takes null for that too.
template <class T>
struct Omittable : std::optional<T> {
    using std::optional<T>::optional;
    // NOLINTNEXTLINE(google-explicit-constructor): it is an optional in all but how it is sent.
    Omittable(std::optional<T> value) : std::optional<T>(std::move(value)) {}
};

template <std::size_t Size>
struct Literal {
    std::array<char, Size> letters{};

    // NOLINTNEXTLINE(google-explicit-constructor,*-avoid-c-arrays): it is written as a string.
    constexpr Literal(const char (&text)[Size]) { std::ranges::copy(text, letters.begin()); }
};

/// A member whose text is fixed, by which the alternatives of a variant are told apart.
template <Literal Text>
struct Tag {
    static constexpr std::string_view tag{Text.letters.data()};
};

/// A `T` that is already written, so that it is cheap to keep, compare and send again.
/// `Json<void>` may be anything.
template <class T>
struct Json {
    using Meaning = T;

    std::string text;

    bool operator==(const Json&) const = default;
};

/// `{}`
struct Empty {};
BOOST_DESCRIBE_STRUCT(Empty, (), ())

template <class T>
concept IsOmittable = boost::mp11::mp_similar<T, Omittable<int>>::value;
template <class T>
concept IsVariant = boost::mp11::mp_similar<T, std::variant<int>>::value;
template <class T>
concept IsTag = requires { T::tag; };
template <class T>
concept IsJson = requires { typename T::Meaning; };
template <class T>
concept IsMap = requires { typename T::mapped_type; };
template <class T>
concept IsTuple = std::derived_from<T, std::array<typename T::value_type, 2>>;

/// Calls `visit(name, pointer_to_member)` for each member, with those of its bases first.
template <Described T, class Visit>
void for_each_field(Visit visit) {
    using namespace boost::describe;
    boost::mp11::mp_for_each<describe_members<T, mod_public | mod_inherited>>(
        [&](auto member) { visit(member.name, member.pointer); });
}

/// A member's name as a key: "turn_limit" is "turnLimit".
void append_key(std::string& text, std::string_view member);
std::string key_of(std::string_view member);

/// The key and text of a struct's Tag. Both are empty if it has none.
struct Label {
    std::string_view key;
    std::string_view text;
};

template <Described T>
Label label_of() {
    Label label;
    for_each_field<T>([&]<class Member, class Owner>(const char* name, Member Owner::*) {
        if constexpr (IsTag<Member>) label = {name, Member::tag};
    });
    return label;
}

}  // namespace astragal::protocol
