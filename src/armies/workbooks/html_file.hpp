#pragma once

#include <memory_resource>

#include <gumbo.h>

#include "formats/source.hpp"

namespace astragal {

/// A web page as a browser would parse it, but without its scripts, styles and drawings.
class HtmlFile {
public:
    /// Refuses a page that is past the limits.
    explicit HtmlFile(const Source& source);

    [[nodiscard]] const GumboNode& root() const { return *root_; }

private:
    static void* allocate(void* file, std::size_t size);

    std::string name_;
    std::string text_;
    /// Holds the whole tree, which is freed at one stroke.
    std::pmr::monotonic_buffer_resource memory_;
    std::size_t allocated_ = 0;
    const GumboNode* root_ = nullptr;
};

inline constexpr std::size_t deepest_html = 1000;

}  // namespace astragal
