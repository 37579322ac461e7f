#pragma once

#include <span>
#include <string_view>

namespace astragal {

/// A file under data/, built into the program.
struct ShippedFile {
    std::string_view path;
    std::string_view text;
};

/// In order of path. The build generates its definition.
std::span<const ShippedFile> shipped_files();

/// Each rule set's data.toml, as `pack_tree` gives it. A cross build does not define this.
std::span<const ShippedFile> packed_files();

}  // namespace astragal
