#pragma once

#include <set>

#include <boost/core/type_name.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/values.hpp"

namespace astragal::protocol {

/// Gathers the TypeScript that declares some C++ types, and all that they are made of.
class TypeScript {
public:
    /// How to write the type of what JsonWriter makes of a `T`. Declares whatever that needs.
    template <class T>
    std::string type_of() {
        if constexpr (std::same_as<T, bool>) {
            return "boolean";
        } else if constexpr (std::is_arithmetic_v<T>) {
            return "number";
        } else if constexpr (std::same_as<T, std::string>) {
            return "string";
        } else if constexpr (std::same_as<T, std::nullptr_t>) {
            return "null";
        } else if constexpr (std::is_void_v<T>) {
            return "unknown";
        } else if constexpr (std::same_as<T, Side>) {
            return alias("Side", "0 | 1");
        } else if constexpr (std::same_as<T, Point>) {
            return alias("Point", "[number, number]");
        } else if constexpr (std::same_as<T, Value> || std::same_as<T, Entry>) {
            declare_trees();
            return std::same_as<T, Value> ? "Value" : "Entry";
        } else if constexpr (NamedEnum<T>) {
            return choice(name_for(boost::core::type_name<T>()), names_of<T>());
        } else if constexpr (IsTag<T>) {
            return fmt::format("\"{}\"", T::tag);
        } else if constexpr (IsJson<T>) {
            return type_of<typename T::Meaning>();
        } else if constexpr (Optional<T>) {
            return type_of<typename T::value_type>() + " | null";
        } else if constexpr (IsVariant<T>) {
            return fmt::to_string(fmt::join(types_of<T>(), " | "));
        } else if constexpr (Described<T>) {
            return interface_of<T>();
        } else if constexpr (IsMap<T>) {
            return fmt::format("Record<string, {}>", type_of<typename T::mapped_type>());
        } else if constexpr (IsTuple<T>) {
            alias("PerSide<T>", "[T, T]");
            return fmt::format("PerSide<{}>", type_of<typename T::value_type>());
        } else {
            return list_of(type_of<typename T::value_type>());
        }
    }

    // Each of these declares a name unless that is done already, and gives it.

    std::string alias(const std::string& name, std::string_view type);
    /// A union of texts, and a list of them called `everyNAME`.
    std::string choice(const std::string& name, std::span<const std::string> texts);
    /// Each field is as "key: type".
    std::string interface(const std::string& name, std::span<const std::string> fields,
                          std::span<const std::string> bases = {});
    std::string constant(const std::string& name, std::string_view value);

    /// In order of name, so that a change to one type moves no other.
    [[nodiscard]] std::string declarations() const;

private:
    template <class T>
    std::string interface_of() {
        const std::string whole_name = boost::core::type_name<T>();
        std::string name = name_for(whole_name);
        // A struct may hold more of its own kind.
        if (!begun_.insert(whole_name).second) return name;
        std::vector<std::string> fields;
        for_each_member<T>([&]<class Member, class Owner>(const char* member, Member Owner::*) {
            if constexpr (IsOmittable<Member>) {
                fields.push_back(key_of(member) + "?: " + type_of<typename Member::value_type>());
            } else {
                fields.push_back(key_of(member) + ": " + type_of<Member>());
            }
        });
        using Bases = boost::describe::describe_bases<T, boost::describe::mod_public>;
        return interface(name, fields, types_of<boost::mp11::mp_transform<BaseOf, Bases>>());
    }

    template <class Descriptor>
    using BaseOf = typename Descriptor::type;

    template <class Types>
    std::vector<std::string> types_of() {
        std::vector<std::string> types;
        boost::mp11::mp_for_each<boost::mp11::mp_transform<std::type_identity, Types>>(
            [&]<class T>(std::type_identity<T>) { types.push_back(type_of<T>()); });
        return types;
    }

    /// "astragal::Mark::Kind" is "MarkKind".
    static std::string name_for(std::string_view whole_name);
    static std::string list_of(const std::string& item);
    void declare_trees();
    /// Throws if the name is taken by something else.
    std::string declare(const std::string& name, const std::string& text);

    std::set<std::string> begun_;
    std::map<std::string, std::string> declarations_;
};

}  // namespace astragal::protocol
