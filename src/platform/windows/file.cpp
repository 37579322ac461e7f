#include "platform/file.hpp"

#include <algorithm>
#include <array>

#include "platform/windows/calls.hpp"

namespace astragal {
namespace {

namespace fs = std::filesystem;

/// One call moves at most this many bytes.
constexpr std::size_t largest_transfer = 1U << 30U;

/// A virus scanner or an indexer holds each new file for a moment, and nothing can replace a file
/// that is being read. So a call that fails with one of these errors is made again for two seconds.
template <class Call>
auto patiently(std::initializer_list<int> passing_errors, Call call) {
    constexpr DWORD pause_ms = 20;
    for (int tries_left = 100;; --tries_left) {
        try {
            return call();
        } catch (const std::system_error& error) {
            if (tries_left == 0 || std::ranges::count(passing_errors, error.code().value()) == 0)
                throw;
        }
        ::Sleep(pause_ms);
    }
}

OVERLAPPED at_offset(std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    return place;
}

}  // namespace

File File::open_to_read(const fs::path& path) {
    return patiently({ERROR_SHARING_VIOLATION}, [&] { return open_file(path, GENERIC_READ); });
}

File File::open_to_append(const fs::path& path) {
    return patiently({ERROR_SHARING_VIOLATION}, [&] { return open_file(path, GENERIC_WRITE); });
}

File File::create(const fs::path& path, Readers /*readers*/) {
    return open_file(path, GENERIC_WRITE, CREATE_NEW);
}

File::~File() {
    if (handle_ != none) ::CloseHandle(handle_of(*this));
}

std::size_t File::size() const {
    LARGE_INTEGER size{};
    require_success(::GetFileSizeEx(handle_of(*this), &size));
    return static_cast<std::size_t>(size.QuadPart);
}

std::size_t File::read(std::span<char> room) const {
    const auto most = static_cast<DWORD>(std::min(room.size(), largest_transfer));
    DWORD count = 0;
    // A pipe's end is reported as an error.
    require_success(::ReadFile(handle_of(*this), room.data(), most, &count, nullptr) ||
                    ::GetLastError() == ERROR_BROKEN_PIPE);
    return count;
}

void File::append(std::string_view text) const {
    constexpr std::uint64_t end_of_file = UINT64_MAX;
    for (DWORD count = 0; !text.empty(); text.remove_prefix(count)) {
        const auto most = static_cast<DWORD>(std::min(text.size(), largest_transfer));
        OVERLAPPED place = at_offset(end_of_file);
        require_success(::WriteFile(handle_of(*this), text.data(), most, &count, &place));
    }
}

void File::truncate(std::size_t size) const {
    LARGE_INTEGER end{};
    end.QuadPart = static_cast<LONGLONG>(size);
    require_success(::SetFilePointerEx(handle_of(*this), end, nullptr, FILE_BEGIN));
    require_success(::SetEndOfFile(handle_of(*this)));
}

void File::sync() const {
    require_success(::FlushFileBuffers(handle_of(*this)));
}

bool File::try_lock() const {
    // Nobody else can read a byte that is locked, so this locks one far beyond any file's end.
    OVERLAPPED place = at_offset(1ULL << 62U);
    constexpr DWORD how = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    // A file system that has no locks is used without.
    return ::LockFileEx(handle_of(*this), how, 0, 1, 0, &place) ||
           ::GetLastError() != ERROR_LOCK_VIOLATION;
}

// Windows cannot lock a folder itself.
std::optional<File> try_lock_folder(const fs::path& folder) {
    File opened = patiently({ERROR_SHARING_VIOLATION}, [&] {
        return open_file(folder / L"server.lock", GENERIC_WRITE, OPEN_ALWAYS);
    });
    if (!opened.try_lock()) return std::nullopt;
    return opened;
}

void move_file(const fs::path& from, const fs::path& to) {
    patiently({ERROR_SHARING_VIOLATION, ERROR_ACCESS_DENIED}, [&] {
        require_success(::MoveFileExW(from.c_str(), to.c_str(),
                                      MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    });
}

bool is_disk_fault(std::error_code error) {
    constexpr std::array faults{ERROR_DISK_FULL, ERROR_HANDLE_DISK_FULL, ERROR_IO_DEVICE,
                                ERROR_CRC};
    return std::ranges::count(faults, error.value()) > 0;
}

// MinGW's std::filesystem gives whole seconds, which would hide a second change within one.
std::optional<FileTime> last_written(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (!::GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts) ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return std::nullopt;
    using namespace std::chrono;
    using Ticks = duration<std::int64_t, std::ratio<1, 10'000'000>>;
    const Ticks ticks((std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32) +
                      facts.ftLastWriteTime.dwLowDateTime);
    return sys_days(1601y / January / 1) + floor<FileTime::duration>(ticks);
}

}  // namespace astragal
