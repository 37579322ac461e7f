#include "platform/read_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/error.hpp"
#include "formats/scenario_file.hpp"
#include "platform/file.hpp"
#include "platform/paths.hpp"

namespace astragal {
namespace {

File open_or_refuse(const std::string& path) try {
    if (std::error_code unknown; std::filesystem::is_directory(to_path(path), unknown))
        refuse("{}: this is a folder, not a file", path);
    return File::open_to_read(to_path(path));
} catch (const std::system_error& failure) {
    refuse("{}: cannot read it: {}", path, failure.code().message());
}

}  // namespace

Source read_file(const std::string& path, std::size_t most_megabytes) try {
    const File file = open_or_refuse(path);
    // In pieces, because a pipe has no size to ask for.
    Source source{path, {}};
    std::array<char, 1U << 16U> piece{};
    while (const std::size_t size = file.read(piece)) {
        if (source.text.size() + size > most_megabytes << 20U)
            refuse("{}: the file is over the limit of {} MB", path, most_megabytes);
        source.text.append(piece.data(), size);
    }
    return source;
} catch (const std::system_error& failure) {
    throw std::system_error(failure.code(), path + ": reading it failed");
}

bool is_path(const std::string& word) {
    std::error_code unreadable;
    return word.find_first_of("./\\") != std::string::npos ||
           std::filesystem::exists(to_path(word), unreadable);
}

Source find_source(const std::string& name_or_path) {
    std::vector<ShippedScenario> shipped = shipped_scenarios();
    std::ranges::move(shipped_saves(), std::back_inserter(shipped));
    std::ranges::move(shipped_lists(), std::back_inserter(shipped));
    const auto is_named = [&](const auto& each) { return same_name(each.name, name_or_path); };
    if (is_path(name_or_path) && std::ranges::none_of(shipped, is_named))
        return read_file(name_or_path);
    return shipped_source(choose_named("scenario or file", name_or_path, shipped).path);
}

}  // namespace astragal
