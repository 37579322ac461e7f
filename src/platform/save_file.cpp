#include "platform/save_file.hpp"

#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.hpp"

namespace astragal {
namespace {

[[noreturn]] void fail(const std::string& path, int error) {
    throw std::system_error(error, std::generic_category(), path + ": cannot write the save");
}

}  // namespace

SaveFile::SaveFile(std::string path, int flags, std::size_t size)
    : SaveWriter(size),
      path_(std::move(path)),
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

std::unique_ptr<SaveFile> SaveFile::create(const std::string& path, std::string_view text) {
    std::unique_ptr<SaveFile> file(new SaveFile(path, O_CREAT | O_EXCL, 0));
    try {
        file->append(text);
        file->sync();
    } catch (const std::system_error&) {
        ::unlink(path.c_str());
        throw;
    }
    return file;
}

std::unique_ptr<SaveFile> SaveFile::reopen(const std::string& path, std::size_t size,
                                           std::size_t kept) {
    std::unique_ptr<SaveFile> file(new SaveFile(path, 0, kept));
    if (::lseek(file->descriptor_, 0, SEEK_END) != static_cast<off_t>(size)) {
        refuse("{}: the save changed while it was being read; try again", path);
    }
    if (kept < size && ::ftruncate(file->descriptor_, static_cast<off_t>(kept)) != 0)
        fail(path, errno);
    return file;
}

SaveFile::~SaveFile() {
    ::close(descriptor_);
}

void SaveFile::write(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        const ssize_t written = ::write(descriptor_, rest.data(), rest.size());
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) {
            const int error = errno;
            // If this fails too, the next reader drops the part as a torn line.
            std::ignore = ::ftruncate(descriptor_, static_cast<off_t>(size()));
            fail(path_, error);
        }
        rest.remove_prefix(static_cast<std::size_t>(written));
    }
}

void SaveFile::sync() {
    if (::fsync(descriptor_) != 0) fail(path_, errno);
}

}  // namespace astragal
