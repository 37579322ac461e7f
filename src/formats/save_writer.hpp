#pragma once

#include <string_view>

namespace astragal {

/// A save that is open for appending, wherever it is kept.
class SaveWriter {
public:
    SaveWriter(const SaveWriter&) = delete;
    SaveWriter& operator=(const SaveWriter&) = delete;
    virtual ~SaveWriter() = default;

    /// Adds all of `text`, or adds none and throws. Refuses to let the save grow too large to open.
    void append(std::string_view text);

    /// Returns once what was appended would survive a power cut, or throws.
    virtual void sync() = 0;

protected:
    /// `size` is the number of bytes that the save already holds.
    explicit SaveWriter(std::size_t size) : size_(size) {}

    [[nodiscard]] std::size_t size() const { return size_; }

private:
    /// Adds all of `text`, or adds none and throws.
    virtual void write(std::string_view text) = 0;

    std::size_t size_;
};

}  // namespace astragal
