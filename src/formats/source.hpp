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

/// A file under data/, by its path there.
Source shipped_source(std::string_view path);

/// "raphia" for "scenarios/raphia.toml".
std::string stem_of(std::string_view path);
/// ".toml" for "scenarios/raphia.toml". The dot that begins a hidden file's name does not count.
std::string extension_of(std::string_view path);

}  // namespace astragal
