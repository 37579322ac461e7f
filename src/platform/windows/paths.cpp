#include "platform/paths.hpp"

#include <memory>

#include "base/error.hpp"
#include "platform/windows/calls.hpp"

// These need windows.h first.
#include <shlobj.h>

namespace astragal {

std::filesystem::path to_path(std::string_view text) {
    return to_wide(text);
}

std::string to_text(const std::filesystem::path& path) {
    return to_utf8(path.native());
}

// The local folder, since a roaming one is copied between machines behind a program's back.
std::filesystem::path data_folder() {
    wchar_t* folder = nullptr;
    const HRESULT result =
        ::SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_CREATE, nullptr, &folder);
    const std::unique_ptr<void, decltype(&::CoTaskMemFree)> owner(folder, ::CoTaskMemFree);
    if (FAILED(result))
        refuse("Windows has no data folder for you, so say where to keep games with --games");
    return std::filesystem::path(folder) / L"Astragal";
}

}  // namespace astragal
