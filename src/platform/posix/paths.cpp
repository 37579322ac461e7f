#include "platform/paths.hpp"

#include <cstdlib>

#include "base/error.hpp"

namespace astragal {
namespace {

std::filesystem::path variable(const char* name) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing changes the environment.
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

std::filesystem::path to_path(std::string_view text) {
    return text;
}

std::string to_text(const std::filesystem::path& path) {
    return path.string();
}

std::filesystem::path data_folder() {
    if (const auto data = variable("XDG_DATA_HOME"); data.is_absolute()) return data / "astragal";
    if (variable("HOME").empty())
        refuse("HOME is not set, so say where to keep games with --games");
    return variable("HOME") / ".local/share/astragal";
}

}  // namespace astragal
