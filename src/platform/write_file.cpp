#include "platform/write_file.hpp"

#include <atomic>
#include <tuple>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

namespace astragal {
namespace {

namespace fs = std::filesystem;

/// Throws if a system call has failed.
template <class Result>
Result succeeded(Result result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

class OpenFile {
public:
    OpenFile(const fs::path& path, int flags, mode_t mode = 0)
        : descriptor_(succeeded(::open(path.c_str(), flags | O_CLOEXEC, mode))) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { ::close(descriptor_); }

    void write(std::string_view text) const {
        while (!text.empty()) {
            const ssize_t written = ::write(descriptor_, text.data(), text.size());
            if (written < 0 && errno == EINTR) continue;
            text.remove_prefix(static_cast<std::size_t>(succeeded(written)));
        }
    }

    /// As far as this user and the file system allow.
    void take_after(const struct stat& old) const {
        std::ignore = ::fchown(descriptor_, static_cast<uid_t>(-1), old.st_gid);
        std::ignore = ::fchown(descriptor_, old.st_uid, static_cast<gid_t>(-1));
        std::ignore = ::fchmod(descriptor_, old.st_mode & ACCESSPERMS);
    }

    void sync() const {
        // Some file systems cannot sync a folder.
        if (::fsync(descriptor_) != 0 && errno != EINVAL)
            throw std::system_error(errno, std::generic_category());
    }

private:
    int descriptor_;
};

/// Linux keeps a link there for each open descriptor, and /dev/stdout leads to one.
bool is_in_proc(const fs::path& file) {
    std::error_code unknown;
    return fs::canonical(file.parent_path(), unknown).string().starts_with("/proc/");
}

/// The end of any links, which need not exist yet.
fs::path destination_of(const fs::path& path) {
    constexpr int most_links = 40;
    std::error_code unknown;
    fs::path file = fs::absolute(path, unknown);
    for (int links = 0; links < most_links && fs::is_symlink(file, unknown) && !is_in_proc(file);
         ++links)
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
        const OpenFile fresh(draft, O_WRONLY | O_CREAT | O_EXCL,
                             readers == Readers::owner || is_inherited ? 0600 : 0666);
        if (is_inherited) fresh.take_after(old);
        fresh.write(text);
        fresh.sync();
        succeeded(::rename(draft.c_str(), file.c_str()));
    } catch (const std::system_error&) {
        ::unlink(draft.c_str());
        throw;
    }
    OpenFile(folder, O_RDONLY | O_DIRECTORY).sync();
}

}  // namespace

bool is_stream(const fs::path& path) {
    std::error_code unknown;
    return fs::is_other(path, unknown) || is_in_proc(destination_of(path));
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
            OpenFile(path, O_WRONLY | O_APPEND).write(text);
        } else {
            replace_whole(destination_of(path), text, readers);
        }
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot write " + path.string());
    }
}

}  // namespace astragal
