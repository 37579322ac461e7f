#include "armies/signposts.hpp"

#include <charconv>

namespace astragal {

void Signposts::mark(Tree& tree, std::size_t from, Tree key) {
    const std::size_t own = steps_.size();
    steps_.push_back({from, std::move(key)});
    tree.place = {fmt::format("#{}", own)};
    if (auto* table = std::get_if<Tree::Table>(&tree.value)) {
        for (auto& [name, entry] : *table) mark(entry, own, {name});
    } else if (auto* list = std::get_if<Tree::List>(&tree.value)) {
        for (std::int64_t index = 0; Tree & item : *list) mark(item, own, {index++});
    }
}

DraftProblem Signposts::read(std::string_view line) const {
    std::size_t step = 0;
    while (line.starts_with('#') && line.find(": ") != std::string_view::npos) {
        const std::size_t end = line.find(": ");
        std::from_chars(line.data() + 1, line.data() + end, step);
        line.remove_prefix(end + 2);
    }
    Tree::List path;
    for (; step > 0 && step < steps_.size(); step = steps_[step].from)
        path.insert(path.begin(), steps_[step].key);
    return {std::move(path), std::string(line)};
}

std::string without_signposts(std::string_view line) {
    Tree nothing;
    return Signposts(nothing).read(line).text;
}

}  // namespace astragal
