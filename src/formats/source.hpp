#pragma once

#include <string>
#include <string_view>

namespace astragal {

/// The text of a file, and what to call it in messages.
struct Source {
    std::string name;
    std::string text;
    bool is_shipped = false;
};

/// Refuses a file that cannot be read or is over the limit. The usual one is that of a save.
Source read_file(const std::string& path, std::size_t most_megabytes = 128);

/// A file under data/, by its path there.
Source shipped_source(std::string_view path);

}  // namespace astragal
