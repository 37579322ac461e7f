#pragma once

#include <map>

#include "engine/store.hpp"

namespace astragal::test {

/// A Store in memory, for one thread, which can be made to fail as a disk does.
class MemoryStore final : public Store {
public:
    [[nodiscard]] std::vector<std::string> names() const override;
    [[nodiscard]] std::optional<Time> modified(const std::string& name) const override;
    [[nodiscard]] Source read(const std::string& name) const override;
    [[nodiscard]] std::string peek(const std::string& name, std::size_t bytes) const override;

    void write(const std::string& name, std::string_view text) override;
    [[nodiscard]] std::unique_ptr<SaveWriter> append_to(const std::string& name, std::size_t size,
                                                        std::size_t kept) override;
    void backdate(const std::string& name, Time time) override;
    void rename(const std::string& from, const std::string& to) override;
    void remove(std::span<const std::string> names) override;

    [[nodiscard]] std::string location() const override { return "/private/"; }

    /// Every write, append and sync so far.
    [[nodiscard]] int writes() const { return writes_; }
    /// Lets so many more of those succeed, and fails the next.
    void fail_after(int writes) { failing_write_ = writes_ + writes; }

    /// Whether a power cut would lose nothing.
    [[nodiscard]] bool is_synced() const;
    void cut_power();

private:
    struct File {
        std::string text;
        std::size_t synced = 0;  ///< The bytes that would survive a power cut.
        Time modified;
    };
    class Writer;

    /// Counts a write, and throws if it is the one to fail.
    Time begin_write(const std::string& name);

    std::map<std::string, File> files_;
    int writes_ = 0;
    std::optional<int> failing_write_;
};

}  // namespace astragal::test
