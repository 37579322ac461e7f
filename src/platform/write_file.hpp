#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

#include "platform/file.hpp"

namespace astragal {

/// That of a file which is still being written, or which a crash has left.
inline constexpr std::string_view draft_extension = ".new";

/// Puts all of `text` in a file, to outlast a power cut, or throws and leaves the file as it was.
/// It follows links, and keeps an old file's permissions unless it is for the owner alone. On
/// Windows the folder decides those.
void write_file(const std::filesystem::path& path, std::string_view text,
                Readers readers = Readers::any);

/// A pipe, a device or the likes of /dev/stdout, which `write_file` adds to and cannot replace.
bool is_stream(const std::filesystem::path& path);

/// Why `write_file` would not be allowed, if it would not.
std::error_code why_unwritable(const std::filesystem::path& path);

}  // namespace astragal
