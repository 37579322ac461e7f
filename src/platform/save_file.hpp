#pragma once

#include <memory>
#include <string>

#include "formats/save_writer.hpp"
#include "platform/file.hpp"

namespace astragal {

/// A save on disk that is open for appending, and locked against other Astragals.
class SaveFile final : public SaveWriter {
public:
    /// Refuses a path that exists. If `text` cannot all be written, no file is left.
    static std::unique_ptr<SaveFile> create(const std::string& path, std::string_view text);

    /// Goes on with a file of `size` bytes, cutting it to the `kept` that hold whole lines.
    static std::unique_ptr<SaveFile> reopen(const std::string& path, std::size_t size,
                                            std::size_t kept);

    void sync() override;

private:
    SaveFile(std::string path, File file, std::size_t size);

    void write(std::string_view text) override;

    std::string path_;
    File file_;
};

}  // namespace astragal
