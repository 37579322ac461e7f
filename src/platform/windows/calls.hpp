#pragma once

#include <string>
#include <string_view>
#include <system_error>

// clang-format off: windows.h would bring in an older Winsock.
#include <winsock2.h>
#include <windows.h>
// clang-format on

#include "platform/file.hpp"

namespace astragal {

inline std::error_code last_error() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

/// Throws if a system call has failed.
inline void require_success(BOOL result) {
    if (result == FALSE) throw std::system_error(last_error());
}

inline HANDLE handle_of(const File& file) {
    return reinterpret_cast<HANDLE>(file.handle());
}

/// Others may read, write or move the file meanwhile, as they could on Linux.
File open_file(const std::filesystem::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
               DWORD flags = FILE_ATTRIBUTE_NORMAL);

// Between UTF-8 and Windows' own UTF-16. What is not valid becomes U+FFFD.
std::wstring to_wide(std::string_view text);
std::string to_utf8(std::wstring_view text);

}  // namespace astragal
