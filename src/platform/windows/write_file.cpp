#include "platform/write_file.hpp"

#include <atomic>

#include <fmt/format.h>

#include "platform/paths.hpp"
#include "platform/windows/calls.hpp"

namespace astragal {
namespace {

namespace fs = std::filesystem;

/// The end of any links. A path that leads to no file stands for itself.
fs::path destination_of(const fs::path& path) try {
    constexpr DWORD longest_path = 32'768;
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
        return path;
    const File file = open_file(path, 0);
    std::wstring name(longest_path, L'\0');
    name.resize(::GetFinalPathNameByHandleW(handle_of(file), name.data(), longest_path, 0));
    return name.empty() ? path : fs::path(name);
} catch (const std::system_error&) {
    return path;
}

fs::path draft_beside(const fs::path& file) {
    static std::atomic<unsigned> drafts = 0;
    fs::path draft = file;
    draft.replace_filename(to_path(
        fmt::format(".astragal-{}-{}{}", ::GetCurrentProcessId(), drafts++, draft_extension)));
    ::DeleteFileW(draft.c_str());  // A crash may have left it.
    return draft;
}

void replace_whole(const fs::path& file, std::string_view text) {
    const fs::path draft = draft_beside(file);
    try {
        {
            const File fresh = File::create(draft);
            fresh.append(text);
            fresh.sync();
        }
        move_file(draft, file);
    } catch (const std::system_error&) {
        ::DeleteFileW(draft.c_str());
        throw;
    }
}

}  // namespace

// In full, the name of NUL, CON or a pipe begins like this.
bool is_stream(const fs::path& path) {
    std::error_code unknown;
    return fs::absolute(path, unknown).native().starts_with(LR"(\\.\)");
}

// Only by trying can one learn what Windows' access lists allow.
std::error_code why_unwritable(const fs::path& path) try {
    if (is_stream(path)) return {};
    const fs::path file = destination_of(path);
    if (last_written(file)) File::open_to_append(file);
    open_file(draft_beside(file), GENERIC_WRITE, CREATE_NEW, FILE_FLAG_DELETE_ON_CLOSE);
    return {};
} catch (const std::system_error& error) {
    return error.code();
}

void write_file(const fs::path& path, std::string_view text, Readers /*readers*/) {
    try {
        if (is_stream(path)) {
            File::open_to_append(path).append(text);
        } else {
            replace_whole(destination_of(path), text);
        }
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot write " + to_text(path));
    }
}

}  // namespace astragal
