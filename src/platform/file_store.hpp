#pragma once

#include <filesystem>

#include "base/error.hpp"
#include "engine/store.hpp"
#include "platform/file.hpp"

namespace astragal {

/// Another server is using the folder.
class FolderInUse : public InputError {
public:
    using InputError::InputError;
};

/// A Store that is a folder on disk, whose files only their owner can read.
class FileStore final : public Store {
public:
    enum class Use : std::uint8_t { writing, adding, reading };

    /// For writing, it makes the folder if need be and locks it, and refuses one that another
    /// server is using. For adding new files, which is safe beside a server, it takes no lock. For
    /// reading, it refuses one that is not there.
    explicit FileStore(std::filesystem::path folder, Use use = Use::writing);

    [[nodiscard]] std::vector<std::string> names() const override;
    [[nodiscard]] std::optional<Time> modified(const std::string& name) const override;
    [[nodiscard]] Source read(const std::string& name) const override;
    [[nodiscard]] std::string peek(const std::string& name, std::size_t bytes) const override;

    void write(const std::string& name, std::string_view text) override;
    [[nodiscard]] std::unique_ptr<SaveWriter> append_to(const std::string& name, std::size_t size,
                                                        std::size_t kept) override;
    void backdate(const std::string& name, Time time) override;
    void rename(const std::string& from, const std::string& to) override;
    /// Moves the files to removed/, where a host who regrets it can find them. If their names are
    /// taken there, they go into a numbered folder.
    void remove(std::span<const std::string> names) override;
    void erase(std::span<const std::string> names) override;

    [[nodiscard]] std::string location() const override;

private:
    [[nodiscard]] std::filesystem::path path_of(const std::string& name) const;

    std::filesystem::path folder_;
    std::optional<File> lock_;
};

}  // namespace astragal
