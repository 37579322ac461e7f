#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>
#include <utility>

namespace astragal {

enum class Readers : std::uint8_t { any, owner };

/// An open file. Others may still read it or move it. Any failure is a std::system_error.
class File {
public:
    /// A descriptor, or on Windows a HANDLE.
    using Handle = std::intptr_t;

    static File open_to_read(const std::filesystem::path& path);
    static File open_to_append(const std::filesystem::path& path);
    /// Opens a new file to append to, and fails if the path is taken. On Windows its folder
    /// decides who can read it.
    static File create(const std::filesystem::path& path, Readers readers = Readers::any);

    explicit File(Handle handle) : handle_(handle) {}
    File(File&& other) noexcept : handle_(std::exchange(other.handle_, none)) {}
    File& operator=(File&&) = delete;
    ~File();

    [[nodiscard]] Handle handle() const { return handle_; }
    [[nodiscard]] std::size_t size() const;

    /// Gives the count of bytes read, which is 0 only at the end.
    [[nodiscard]] std::size_t read(std::span<char> room) const;
    /// If it fails, part of `text` may have been written.
    void append(std::string_view text) const;
    void truncate(std::size_t size) const;
    /// Returns once what was written would survive a power cut.
    void sync() const;

    /// False if another holds the lock. It lasts until the file is closed or the process ends.
    [[nodiscard]] bool try_lock() const;

private:
    static constexpr Handle none = -1;

    Handle handle_;
};

/// The folder is locked while the result lasts. Nothing if another holds the lock.
std::optional<File> try_lock_folder(const std::filesystem::path& folder);

/// In one step, replacing any file at `to`.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether a disk is full or broken, so that another path on it would do no better.
bool is_disk_fault(std::error_code error);

using FileTime = std::chrono::sys_time<std::chrono::microseconds>;

/// Nothing unless it is a plain file.
std::optional<FileTime> last_written(const std::filesystem::path& path);

}  // namespace astragal
