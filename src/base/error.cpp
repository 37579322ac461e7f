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
    lines_.push_back(place.file.empty() ? text : fmt::format("{}: {}", place.text(), text));
}

void Problems::raise() const {
    if (!lines_.empty()) refuse("{}", fmt::join(lines_, "\n"));
}

}  // namespace astragal
