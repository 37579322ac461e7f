#include "formats/source.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "base/error.hpp"
#include "formats/shipped.hpp"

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

Source shipped_source(std::string_view path) {
    const auto files = shipped_files();
    const auto file = std::ranges::find(files, path, &ShippedFile::path);
    if (file == files.end()) throw std::logic_error(fmt::format("data/{} is not built in", path));
    return {std::string(path), std::string(file->text), true};
}

}  // namespace astragal
