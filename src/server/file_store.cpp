#include "server/file_store.hpp"

#include <algorithm>
#include <fstream>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.hpp"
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

int open_locked(const fs::path& folder) {
    std::error_code error;
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
    const int descriptor = error ? -1 : ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        refuse("{}: cannot keep games there: {}", folder.string(),
               error ? error.message() : std::generic_category().message(errno));
    }
    if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        ::close(descriptor);
        refuse("{}: another Astragal is serving these games; stop it, or choose another --games",
               folder.string());
    }
    return descriptor;
}

}  // namespace

FileStore::FileStore(fs::path folder) : folder_(std::move(folder)), lock_(open_locked(folder_)) {}

FileStore::~FileStore() {
    ::close(lock_);
}

std::vector<std::string> FileStore::names() const {
    std::vector<std::string> names;
    for (const fs::path& file : fs::directory_iterator(folder_)) {
        if (is_plain_file(file) && file.extension() != draft_extension)
            names.push_back(file.filename().string());
    }
    return names;
}

std::optional<Store::Time> FileStore::modified(const std::string& name) const {
    if (!is_plain_file(folder_ / name)) return std::nullopt;
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(folder_ / name, error);
    if (error) return Time{};
    return std::chrono::file_clock::to_sys(std::chrono::floor<Time::duration>(time));
}

Source FileStore::read(const std::string& name) const {
    return read_file((folder_ / name).string());
}

std::string FileStore::peek(const std::string& name, std::size_t bytes) const {
    std::string start(bytes, ' ');
    std::ifstream file(folder_ / name, std::ios::binary);
    start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
    return start;
}

void FileStore::write(const std::string& name, std::string_view text) {
    write_file(folder_ / name, text, Readers::owner);
}

std::unique_ptr<SaveWriter> FileStore::append_to(const std::string& name, std::size_t size,
                                                 std::size_t kept) {
    return SaveFile::reopen((folder_ / name).string(), size, kept);
}

void FileStore::remove(std::span<const std::string> names) {
    fs::path bin = folder_ / "removed";
    const auto is_taken = [&](const std::string& name) {
        std::error_code too_long;
        return fs::exists(bin / name, too_long);
    };
    for (int number = 2; std::ranges::any_of(names, is_taken); ++number)
        bin = folder_ / "removed" / std::to_string(number);
    fs::create_directories(bin);
    for (const std::string& name : names) {
        if (is_plain_file(folder_ / name)) fs::rename(folder_ / name, bin / name);
    }
}

std::string FileStore::location() const {
    return (folder_ / "").string();
}

}  // namespace astragal
