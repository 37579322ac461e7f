#include "platform/write_file.hpp"

#include <atomic>
#include <tuple>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/posix/calls.hpp"

namespace astragal {
namespace {

namespace fs = std::filesystem;

/// As far as this user and the file system allow.
void take_after(const File& file, const struct stat& old) {
    std::ignore = ::fchown(descriptor_of(file), static_cast<uid_t>(-1), old.st_gid);
    std::ignore = ::fchown(descriptor_of(file), old.st_uid, static_cast<gid_t>(-1));
    std::ignore = ::fchmod(descriptor_of(file), old.st_mode & ACCESSPERMS);
}

/// Each open descriptor has a name, and /dev/stdout leads to one. Linux keeps them under /proc, and
/// macOS in /dev/fd.
bool names_a_descriptor(const fs::path& file) {
    std::error_code unknown;
    const std::string folder = fs::canonical(file.parent_path(), unknown).string();
    return folder.starts_with("/proc/") || folder == "/dev/fd";
}

/// The end of any links, which need not exist yet.
fs::path destination_of(const fs::path& path) {
    constexpr int most_links = 40;
    std::error_code unknown;
    fs::path file = fs::absolute(path, unknown);
    for (int links = 0;
         links < most_links && fs::is_symlink(file, unknown) && !names_a_descriptor(file); ++links)
        file = file.parent_path() / fs::read_symlink(file, unknown);
    return file;
}

void replace_whole(const fs::path& file, std::string_view text, Readers readers) {
    static std::atomic<unsigned> drafts = 0;
    const fs::path folder = file.parent_path();
    const fs::path draft =
        folder / fmt::format(".astragal-{}-{}{}", ::getpid(), drafts++, draft_extension);
    struct stat old{};
    const bool is_inherited = readers == Readers::any && ::stat(file.c_str(), &old) == 0;
    ::unlink(draft.c_str());  // A crash may have left it.
    try {
        const File fresh = File::create(draft, is_inherited ? Readers::owner : readers);
        if (is_inherited) take_after(fresh, old);
        fresh.append(text);
        fresh.sync();
        move_file(draft, file);
    } catch (const std::system_error&) {
        ::unlink(draft.c_str());
        throw;
    }
    open_file(folder, O_RDONLY | O_DIRECTORY).sync();
}

}  // namespace

bool is_stream(const fs::path& path) {
    std::error_code unknown;
    return fs::is_other(path, unknown) || names_a_descriptor(destination_of(path));
}

std::error_code why_unwritable(const fs::path& path) {
    const fs::path file = destination_of(path);
    const bool is_barred = (::access(file.c_str(), W_OK) != 0 && errno != ENOENT) ||
                           (!is_stream(path) && ::access(file.parent_path().c_str(), W_OK) != 0);
    return {is_barred ? errno : 0, std::generic_category()};
}

void write_file(const fs::path& path, std::string_view text, Readers readers) {
    try {
        if (const std::error_code why = why_unwritable(path)) throw std::system_error(why);
        if (is_stream(path)) {
            File::open_to_append(path).append(text);
        } else {
            replace_whole(destination_of(path), text, readers);
        }
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot write " + path.string());
    }
}

}  // namespace astragal
