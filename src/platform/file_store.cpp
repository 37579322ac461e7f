#include "platform/file_store.hpp"

#include <algorithm>

#include "platform/paths.hpp"
#include "platform/read_file.hpp"
#include "platform/save_file.hpp"
#include "platform/write_file.hpp"

namespace astragal {
namespace {

namespace fs = std::filesystem;

bool is_plain_file(const fs::path& file) {
    std::error_code unreadable;
    return fs::is_regular_file(file, unreadable);
}

/// Makes the folder if need be, and gives its lock if that is wanted.
std::optional<File> claim_folder(const fs::path& folder, bool locks) try {
    if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
    if (!locks) return std::nullopt;
    if (std::optional<File> lock = try_lock_folder(folder)) return lock;
    throw FolderInUse(fmt::format(
        "{}: another Astragal is serving these games; stop it, or choose another --games",
        to_text(folder)));
} catch (const std::system_error& failure) {
    refuse("{}: cannot keep games there: {}", to_text(folder), failure.code().message());
}

}  // namespace

FileStore::FileStore(fs::path folder, Use use)
    : folder_(std::move(folder)),
      lock_(use == Use::reading ? std::nullopt : claim_folder(folder_, use == Use::writing)) {
    std::error_code unreadable;
    if (!fs::is_directory(folder_, unreadable))
        refuse("{}: there is no such folder", to_text(folder_));
}

fs::path FileStore::path_of(const std::string& name) const {
    return folder_ / to_path(name);
}

std::vector<std::string> FileStore::names() const {
    std::vector<std::string> names;
    for (const fs::path& file : fs::directory_iterator(folder_)) {
        if (is_plain_file(file) && file.extension() != draft_extension)
            names.push_back(to_text(file.filename()));
    }
    return names;
}

std::optional<Store::Time> FileStore::modified(const std::string& name) const {
    return last_written(path_of(name));
}

Source FileStore::read(const std::string& name) const {
    return read_file(to_text(path_of(name)));
}

std::string FileStore::peek(const std::string& name, std::size_t bytes) const try {
    std::string start(bytes, ' ');
    start.resize(File::open_to_read(path_of(name)).read(start));
    return start;
} catch (const std::system_error&) {
    return "";
}

void FileStore::write(const std::string& name, std::string_view text) {
    write_file(path_of(name), text, Readers::owner);
}

std::unique_ptr<SaveWriter> FileStore::append_to(const std::string& name, std::size_t size,
                                                 std::size_t kept) {
    return SaveFile::reopen(to_text(path_of(name)), size, kept);
}

void FileStore::backdate(const std::string& name, Time time) {
    // By the difference, since systems begin their files' clocks in different years.
    std::error_code failure;
    const fs::file_time_type written = fs::last_write_time(path_of(name), failure);
    if (const auto now = modified(name); now && !failure) {
        const auto rounded = std::chrono::floor<Time::duration>(written);
        fs::last_write_time(path_of(name), rounded + (time - *now), failure);
    }
}

void FileStore::rename(const std::string& from, const std::string& to) {
    move_file(path_of(from), path_of(to));
}

void FileStore::remove(std::span<const std::string> names) {
    fs::path bin = folder_ / "removed";
    const auto is_taken = [&](const std::string& name) {
        std::error_code too_long;
        return fs::exists(bin / to_path(name), too_long);
    };
    for (int number = 2; std::ranges::any_of(names, is_taken); ++number)
        bin = folder_ / "removed" / std::to_string(number);
    fs::create_directories(bin);
    for (const std::string& name : names) {
        if (is_plain_file(path_of(name))) move_file(path_of(name), bin / to_path(name));
    }
}

void FileStore::erase(std::span<const std::string> names) {
    for (const std::string& name : names) fs::remove(path_of(name));
}

std::string FileStore::location() const {
    return to_text(folder_ / "");
}

}  // namespace astragal
