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

/// One limit for writing, reading and uploading, so that whatever is written can be opened.
inline constexpr std::size_t most_save_megabytes = 128;

/// Refuses a file that cannot be read or is over the limit.
Source read_file(const std::string& path, std::size_t most_megabytes = most_save_megabytes);

/// A file under data/, by its path there.
Source shipped_source(std::string_view path);

}  // namespace astragal
