#include "platform/windows/calls.hpp"

namespace astragal {

File open_file(const std::filesystem::path& path, DWORD access, DWORD disposition, DWORD flags) {
    constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE handle =
        ::CreateFileW(path.c_str(), access, shared, nullptr, disposition, flags, nullptr);
    require_success(handle != INVALID_HANDLE_VALUE);
    return File(reinterpret_cast<File::Handle>(handle));
}

std::wstring to_wide(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                      wide.data(), static_cast<int>(wide.size())));
    return wide;
}

std::string to_utf8(std::wstring_view text) {
    std::string utf8(3 * text.size(), '\0');
    utf8.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                      utf8.data(), static_cast<int>(utf8.size()), nullptr,
                                      nullptr));
    return utf8;
}

}  // namespace astragal
