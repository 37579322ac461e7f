#include "base/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal {

void Problems::add_line(const Place& place, const std::string& text) {
    constexpr std::size_t most_problems = 200;
    if (lines_.size() == most_problems) {
        lines_.push_back(fmt::format("stopped after {} problems", most_problems));
        raise();
    }
    // A refusal that names its own line is the more exact.
    const bool is_placed = place.file.empty() || text.starts_with(place.file + ", line ");
    lines_.push_back(is_placed ? text : fmt::format("{}: {}", place.text(), text));
}

void Problems::raise() const {
    if (!lines_.empty()) refuse("{}", fmt::join(lines_, "\n"));
}

}  // namespace astragal
