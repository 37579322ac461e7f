#include "base/tree_reader.hpp"

namespace astragal {

std::pair<std::ptrdiff_t, std::ptrdiff_t> TreeReader::span_cut(const Tree& splice,
                                                               std::ptrdiff_t size,
                                                               const std::string& path) {
    const auto number = [&](std::string_view key, std::ptrdiff_t most) {
        const Tree* entry = splice.find(key);
        if (entry == nullptr) refuse("{} is missing", path_to(path, key));
        return static_cast<std::ptrdiff_t>(
            refused_at(path_to(path, key), [&] { return parse_integer(entry->text(), 0, most); }));
    };
    const std::ptrdiff_t at = number("at", size);
    return {at, number("cut", size - at)};
}

bool TreeReader::is_nothing(const Tree& tree) {
    const auto* list = tree.as<Tree::List>();
    return list != nullptr && list->empty();
}

bool TreeReader::is_table(const Tree& tree, const std::string& path) {
    if (tree.as<Tree::Table>() != nullptr) return true;
    problems_.add(tree.place, "{}: expected a table of keys and values", path);
    return false;
}

bool TreeReader::check_keys(const Tree& tree, std::span<const std::string> known,
                            const std::string& path) {
    bool all_known = true;
    for (const auto& [key, entry] : *tree.as<Tree::Table>()) {
        if (find_name(key, known)) continue;
        all_known = false;
        problems_.add(entry.place, "{}{}{}", path, path.empty() ? "" : ": ",
                      unknown_name("key", key, known));
    }
    return all_known;
}

}  // namespace astragal
