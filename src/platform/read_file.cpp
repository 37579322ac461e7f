#include "platform/read_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "base/error.hpp"
#include "formats/scenario_file.hpp"

namespace astragal {

Source read_file(const std::string& path, std::size_t most_megabytes) {
    if (std::error_code unknown; std::filesystem::is_directory(path, unknown))
        refuse("{}: this is a folder, not a file", path);
    std::ifstream file(path, std::ios::binary);
    if (!file) refuse("{}: cannot read it: {}", path, std::generic_category().message(errno));

    // In pieces, because a pipe has no size to ask for.
    Source source{path, {}};
    std::array<char, 1U << 16U> piece{};
    while (file.read(piece.data(), piece.size()).gcount() > 0) {
        const auto size = static_cast<std::size_t>(file.gcount());
        if (source.text.size() + size > most_megabytes << 20U)
            refuse("{}: the file is over the limit of {} MB", path, most_megabytes);
        source.text.append(piece.data(), size);
    }
    if (file.bad()) throw std::runtime_error(path + ": reading it failed");
    return source;
}

bool is_path(const std::string& word) {
    std::error_code unreadable;
    return word.find_first_of("./") != std::string::npos ||
           std::filesystem::exists(word, unreadable);
}

Source find_source(const std::string& name_or_path) {
    std::vector<ShippedScenario> shipped = shipped_scenarios();
    std::ranges::move(shipped_saves(), std::back_inserter(shipped));
    const auto is_named = [&](const auto& each) { return same_name(each.name, name_or_path); };
    if (is_path(name_or_path) && std::ranges::none_of(shipped, is_named))
        return read_file(name_or_path);
    return shipped_source(choose_named("scenario or file", name_or_path, shipped).path);
}

}  // namespace astragal
