#pragma once

#include "base/tree_writer.hpp"

namespace astragal {

/// Anything that a Tree can hold.
struct Written {
    Tree tree;

    // NOLINTBEGIN(google-explicit-constructor)
    template <class T>
    Written(const T& value) : tree(to_tree(value)) {}
    Written(const char* text) : tree{std::string(text)} {}
    Written(Tree value) : tree(std::move(value)) {}
    Written(Tree::List list) : tree{std::move(list)} {}
    // NOLINTEND(google-explicit-constructor)
};

/// `table_of({{"name", "Gate"}, {"at", point}})`
inline Tree table_of(std::initializer_list<std::pair<std::string_view, Written>> entries) {
    Tree::Table table;
    for (const auto& [key, value] : entries) table.emplace_back(key, value.tree);
    return {std::move(table)};
}

}  // namespace astragal
