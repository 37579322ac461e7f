#pragma once

#include "base/tree_reader.hpp"

// A club's own troop types and nations. Each is `like` another, and gives only what differs.

namespace astragal {

inline constexpr std::size_t most_types = 200;  ///< Of one table, ours included.
inline constexpr std::string_view like_key = "like";

/// Refuses a user's key that could not be typed in a command, or that is `taken`.
void require_usable_key(std::string_view key, std::span<const std::string> taken);

/// "long spear", for the key `long-spear`.
std::string spaced(std::string_view key);

/// Gives each entry of the table `key` of `data` whatever it takes from the one that it is `like`,
/// and a `name` if it has none. Refuses an unknown type, a cycle or too many. `kind` is for that.
void fill_in_likenesses(Tree& data, std::string_view key, std::string_view kind);

}  // namespace astragal
