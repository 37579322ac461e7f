#include "platform/save_file.hpp"

#include <system_error>

#include "base/error.hpp"
#include "platform/paths.hpp"

namespace astragal {
namespace {

[[noreturn]] void fail(const std::string& path, const std::system_error& failure) {
    throw std::system_error(failure.code(), path + ": cannot write the save");
}

/// Refuses a path that is at fault. A disk that is at fault is a failure.
template <class Open>
File open_locked(const std::string& path, Open open) try {
    File file = open(to_path(path));
    if (!file.try_lock()) refuse("{}: another Astragal is playing this save", path);
    return file;
} catch (const std::system_error& failure) {
    const std::error_code error = failure.code();
    if (error == std::errc::file_exists)
        refuse("{}: the file exists, and --save never overwrites", path);
    if (is_disk_fault(error)) fail(path, failure);
    refuse("{}: cannot write the save: {}", path, error.message());
}

}  // namespace

SaveFile::SaveFile(std::string path, File file, std::size_t size)
    : SaveWriter(size), path_(std::move(path)), file_(std::move(file)) {}

std::unique_ptr<SaveFile> SaveFile::create(const std::string& path, std::string_view text) {
    const auto open = [](const std::filesystem::path& fresh) { return File::create(fresh); };
    std::unique_ptr<SaveFile> save(new SaveFile(path, open_locked(path, open), 0));
    try {
        save->append(text);
        save->sync();
    } catch (const std::system_error&) {
        save.reset();
        std::error_code ignored;
        std::filesystem::remove(to_path(path), ignored);
        throw;
    }
    return save;
}

std::unique_ptr<SaveFile> SaveFile::reopen(const std::string& path, std::size_t size,
                                           std::size_t kept) {
    File file = open_locked(path, File::open_to_append);
    try {
        if (file.size() != size)
            refuse("{}: the save changed while it was being read; try again", path);
        if (kept < size) file.truncate(kept);
    } catch (const std::system_error& failure) {
        fail(path, failure);
    }
    return std::unique_ptr<SaveFile>(new SaveFile(path, std::move(file), kept));
}

void SaveFile::write(std::string_view text) try {
    file_.append(text);
} catch (const std::system_error& failure) {
    try {
        file_.truncate(size());
    } catch (const std::system_error&) {
        // The next reader drops the part as a torn line.
        fail(path_, failure);
    }
    fail(path_, failure);
}

void SaveFile::sync() try { file_.sync(); } catch (const std::system_error& failure) {
    fail(path_, failure);
}

}  // namespace astragal
