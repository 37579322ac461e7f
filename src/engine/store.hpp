#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "formats/save_writer.hpp"
#include "formats/source.hpp"

namespace astragal {

/// Where an Engine keeps its games and its library: files by name, with no folders. Any thread
/// may call it, but only one at a time writes to a name. A write that fails must throw and leave
/// the file as it was.
class Store {
public:
    using Time = std::chrono::sys_time<std::chrono::microseconds>;

    virtual ~Store() = default;

    /// Those of all its files, whoever put them there.
    [[nodiscard]] virtual std::vector<std::string> names() const = 0;
    /// When a file was last written. Nothing if there is no such file.
    [[nodiscard]] virtual std::optional<Time> modified(const std::string& name) const = 0;
    /// Refuses a file that is missing or cannot be read.
    [[nodiscard]] virtual Source read(const std::string& name) const = 0;
    /// Up to so many bytes from the start of a file. Empty if it cannot be read.
    [[nodiscard]] virtual std::string peek(const std::string& name, std::size_t bytes) const = 0;

    /// Makes or replaces a file. Once this returns, the file survives a power cut.
    virtual void write(const std::string& name, std::string_view text) = 0;
    /// Opens a save that was read at `size` bytes, and cuts it to the first `kept`.
    [[nodiscard]] virtual std::unique_ptr<SaveWriter> append_to(const std::string& name,
                                                                std::size_t size,
                                                                std::size_t kept) = 0;
    /// Sets when a file was last written, if it can.
    virtual void backdate(const std::string& name, Time time) = 0;
    /// In one step. `to` must be free.
    virtual void rename(const std::string& from, const std::string& to) = 0;
    /// Takes out those of the files that exist, in the order given.
    virtual void remove(std::span<const std::string> names) = 0;
    /// The same, but for good, even if `remove` would keep them somewhere. It frees their room.
    virtual void erase(std::span<const std::string> names) { remove(names); }

    /// What its error messages put before a name, such as a folder's path. Guests are not shown it.
    [[nodiscard]] virtual std::string location() const = 0;
};

/// Since 1970.
inline std::int64_t milliseconds_of(Store::Time time) {
    return std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count();
}

}  // namespace astragal
