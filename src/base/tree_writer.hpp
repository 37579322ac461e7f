#pragma once

#include <algorithm>
#include <span>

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

/// So that taking one item from a long queue is a small change: `at` an index, so many are `cut`
/// and others are `put`. A list that keeps nothing at either end is given whole.
template <Resizable List>
Tree splice_between(const List& before, const List& after) {
    const auto [first_cut, first_put] =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end());
    const auto [last_cut, last_put] =
        std::mismatch(before.rbegin(), std::reverse_iterator(first_cut), after.rbegin(),
                      std::reverse_iterator(first_put));
    Tree put = to_tree(std::span(first_put, last_put.base()));
    if (first_put == after.begin() && last_put == after.rbegin()) return put;
    return {Tree::Table{{"at", {first_cut - before.begin()}},
                        {"cut", {last_cut.base() - first_cut}},
                        {"put", std::move(put)}}};
}

/// The parts of `after` that differ from `before`. A list that kept its length becomes a table of
/// the changed items by index, and any other a splice.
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
        if constexpr (Resizable<T>) {
            if (before.size() != after.size()) return splice_between(before, after);
        }
        Tree::Table table;
        for (std::size_t i = 0; i < after.size(); ++i) {
            if (before.at(i) == after.at(i)) continue;
            table.emplace_back(std::to_string(i), changes_between(before.at(i), after.at(i)));
        }
        return {std::move(table)};
    }
}

}  // namespace astragal
