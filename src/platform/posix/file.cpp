#include "platform/file.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/posix/calls.hpp"

namespace astragal {

namespace fs = std::filesystem;

File File::open_to_read(const fs::path& path) {
    return open_file(path, O_RDONLY);
}

File File::open_to_append(const fs::path& path) {
    return open_file(path, O_WRONLY | O_APPEND);
}

File File::create(const fs::path& path, Readers readers) {
    return open_file(path, O_WRONLY | O_APPEND | O_CREAT | O_EXCL,
                     readers == Readers::owner ? 0600 : 0666);
}

File::~File() {
    if (handle_ != none) ::close(descriptor_of(*this));
}

std::size_t File::size() const {
    struct stat facts{};
    succeeded(::fstat(descriptor_of(*this), &facts));
    return static_cast<std::size_t>(facts.st_size);
}

std::size_t File::read(std::span<char> room) const {
    return static_cast<std::size_t>(
        uninterrupted([&] { return ::read(descriptor_of(*this), room.data(), room.size()); }));
}

void File::append(std::string_view text) const {
    const auto write = [&] { return ::write(descriptor_of(*this), text.data(), text.size()); };
    while (!text.empty()) text.remove_prefix(static_cast<std::size_t>(uninterrupted(write)));
}

void File::truncate(std::size_t size) const {
    succeeded(::ftruncate(descriptor_of(*this), static_cast<off_t>(size)));
}

void File::sync() const {
#ifdef F_FULLFSYNC
    // On macOS, fsync leaves the data in the drive's own cache. Not every file system has this.
    if (::fcntl(descriptor_of(*this), F_FULLFSYNC) == 0) return;
#endif
    // Some file systems cannot sync a folder.
    if (::fsync(descriptor_of(*this)) != 0 && errno != EINVAL)
        throw std::system_error(errno, std::generic_category());
}

bool File::try_lock() const {
    // A file system that has no locks is used without.
    return ::flock(descriptor_of(*this), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::optional<File> try_lock_folder(const fs::path& folder) {
    File opened = open_file(folder, O_RDONLY | O_DIRECTORY);
    if (!opened.try_lock()) return std::nullopt;
    return opened;
}

void move_file(const fs::path& from, const fs::path& to) {
    succeeded(::rename(from.c_str(), to.c_str()));
}

bool is_disk_fault(std::error_code error) {
    return error.value() == ENOSPC || error.value() == EDQUOT || error.value() == EIO;
}

std::optional<FileTime> last_written(const fs::path& path) {
    std::error_code error;
    if (!fs::is_regular_file(path, error)) return std::nullopt;
    const fs::file_time_type time = fs::last_write_time(path, error);
    if (error) return FileTime{};
    return std::chrono::file_clock::to_sys(std::chrono::floor<FileTime::duration>(time));
}

}  // namespace astragal
