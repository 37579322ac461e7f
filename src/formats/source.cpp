#include "formats/source.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "formats/shipped.hpp"

namespace astragal {

Source shipped_source(std::string_view path) {
    const auto files = shipped_files();
    const auto file = std::ranges::find(files, path, &ShippedFile::path);
    if (file == files.end()) throw std::logic_error(fmt::format("data/{} is not built in", path));
    return {std::string(path), std::string(file->text), true};
}

std::string stem_of(std::string_view path) {
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    return std::string(name.substr(0, name.size() - extension_of(name).size()));
}

std::string extension_of(std::string_view path) {
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos || dot == 0 || name == "..") return "";
    return std::string(name.substr(dot));
}

}  // namespace astragal
