// A step of the build. Arguments: FOLDER, and then each RULESET/data.toml to parse and pack into
// it.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>

#include "formats/packed_tree.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

void pack_into(const std::filesystem::path& folder, const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    if (!in) refuse("cannot read {}", file.string());
    const Tree data = parse_toml({file.string(), {std::istreambuf_iterator<char>(in), {}}});

    const std::filesystem::path packed = folder / file.parent_path().filename() / file.filename();
    std::filesystem::create_directories(packed.parent_path());
    std::ofstream out(packed, std::ios::binary);
    if (!(out << pack_tree(data) << std::flush)) refuse("cannot write {}", packed.string());
}

}  // namespace
}  // namespace astragal

int main(int argc, char** argv) {
    try {
        if (argc < 2) astragal::refuse("usage: pack_data FOLDER FILE...");
        for (const char* file : std::span(argv + 2, argv + argc))
            astragal::pack_into(argv[1], file);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "pack_data: " << error.what() << '\n';
        return 1;
    }
}
