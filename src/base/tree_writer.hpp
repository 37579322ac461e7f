#pragma once

#include "base/codec.hpp"
#include "base/described.hpp"

namespace astragal {

/// An absent optional is written as an empty list, since a Tree has no null.
template <class T>
Tree to_tree(const T& value) {
    if constexpr (Leaf<T>) {
        return Codec<T>::write(value);
    } else if constexpr (Optional<T>) {
        return value ? to_tree(*value) : Tree{Tree::List{}};
    } else if constexpr (Described<T>) {
        Tree::Table table;
        for_each_member<T>([&](const char* name, auto member) {
            table.emplace_back(canonical(name), to_tree(value.*member));
        });
        return {std::move(table)};
    } else {
        Tree::List list;
        for (const auto& item : value) list.push_back(to_tree(item));
        return {std::move(list)};
    }
}

/// The parts of `after` that differ from `before`. A list that kept its length becomes a table of
/// the changed items by index.
template <class T>
Tree changes_between(const T& before, const T& after) {
    if constexpr (Leaf<T> || Optional<T>) {
        return to_tree(after);
    } else if constexpr (Described<T>) {
        Tree::Table table;
        for_each_member<T>([&](const char* name, auto member) {
            if (before.*member == after.*member) return;
            table.emplace_back(canonical(name), changes_between(before.*member, after.*member));
        });
        return {std::move(table)};
    } else {
        if (before.size() != after.size()) return to_tree(after);
        Tree::Table table;
        for (std::size_t i = 0; i < after.size(); ++i) {
            if (before.at(i) == after.at(i)) continue;
            table.emplace_back(std::to_string(i), changes_between(before.at(i), after.at(i)));
        }
        return {std::move(table)};
    }
}

}  // namespace astragal
