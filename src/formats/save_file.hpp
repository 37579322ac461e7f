#pragma once

#include <string>
#include <string_view>

namespace astragal {

/// A save that is open for appending, and locked against other Astragals.
class SaveFile {
public:
    /// Refuses a path that exists. If `text` cannot all be written, no file is left.
    static SaveFile create(const std::string& path, std::string_view text);

    /// Goes on with a file of `size` bytes, cutting it to the `kept` that hold whole lines.
    static SaveFile reopen(const std::string& path, std::size_t size, std::size_t kept);

    SaveFile(SaveFile&& other) noexcept;
    SaveFile& operator=(SaveFile&& other) noexcept;
    SaveFile(const SaveFile&) = delete;
    SaveFile& operator=(const SaveFile&) = delete;
    ~SaveFile();

    /// All of `text` reaches the file, or none does and this throws. It then outlasts the program.
    void append(std::string_view text);

    /// Makes what was appended outlast a power cut too.
    void sync() const;

private:
    SaveFile(std::string path, int flags);

    std::string path_;
    int descriptor_;
    std::size_t size_ = 0;
};

}  // namespace astragal
