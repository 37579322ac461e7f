#pragma once

#include "base/tree.hpp"

// A tree as bytes that are many times as quick to read as TOML. They pass only from the build to
// the program that it makes, so they have no version, and no user's file is ever read this way.

namespace astragal {

/// Keeps the order of keys and the line of each value, but not the name of its file.
std::string pack_tree(const Tree& tree);

Tree unpack_tree(std::string_view bytes, const std::string& file);

}  // namespace astragal
