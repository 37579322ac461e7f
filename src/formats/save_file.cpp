#include "formats/save_file.hpp"

#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.hpp"
#include "formats/source.hpp"

namespace astragal {
namespace {

[[noreturn]] void fail(const std::string& path, int error) {
    throw std::system_error(error, std::generic_category(), path + ": cannot write the save");
}

}  // namespace

SaveFile::SaveFile(std::string path, int flags)
    : path_(std::move(path)),
      descriptor_(::open(path_.c_str(), flags | O_WRONLY | O_APPEND | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) {
        const int error = errno;
        if (error == EEXIST) refuse("{}: the file exists, and --save never overwrites", path_);
        if (error == ENOSPC || error == EDQUOT || error == EIO) fail(path_, error);
        refuse("{}: cannot write the save: {}", path_, std::generic_category().message(error));
    }
    if (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        ::close(descriptor_);
        refuse("{}: another Astragal is playing this save", path_);
    }
}

SaveFile SaveFile::create(const std::string& path, std::string_view text) {
    SaveFile file(path, O_CREAT | O_EXCL);
    try {
        file.append(text);
        file.sync();
    } catch (const std::system_error&) {
        ::unlink(path.c_str());
        throw;
    }
    return file;
}

SaveFile SaveFile::reopen(const std::string& path, std::size_t size, std::size_t kept) {
    SaveFile file(path, 0);
    if (::lseek(file.descriptor_, 0, SEEK_END) != static_cast<off_t>(size)) {
        refuse("{}: the save changed while it was being read; try again", path);
    }
    if (kept < size && ::ftruncate(file.descriptor_, static_cast<off_t>(kept)) != 0)
        fail(path, errno);
    file.size_ = kept;
    return file;
}

SaveFile::SaveFile(SaveFile&& other) noexcept
    : path_(std::move(other.path_)),
      descriptor_(std::exchange(other.descriptor_, -1)),
      size_(other.size_) {}

SaveFile& SaveFile::operator=(SaveFile&& other) noexcept {
    std::swap(path_, other.path_);
    std::swap(descriptor_, other.descriptor_);
    std::swap(size_, other.size_);
    return *this;
}

SaveFile::~SaveFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

void SaveFile::append(std::string_view text) {
    if (size_ + text.size() > most_save_megabytes << 20U)
        refuse("the save has reached the limit of {} MB, so the game cannot go on",
               most_save_megabytes);
    for (std::string_view rest = text; !rest.empty();) {
        const ssize_t written = ::write(descriptor_, rest.data(), rest.size());
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) {
            const int error = errno;
            // If this fails too, the next reader drops the part as a torn line.
            std::ignore = ::ftruncate(descriptor_, static_cast<off_t>(size_));
            fail(path_, error);
        }
        rest.remove_prefix(static_cast<std::size_t>(written));
    }
    size_ += text.size();
}

void SaveFile::sync() const {
    if (::fsync(descriptor_) != 0) fail(path_, errno);
}

}  // namespace astragal
