#include "base/tree.hpp"

#include "base/names.hpp"

namespace astragal {
namespace {

template <class Table>
auto* find_in(Table* table, std::string_view key) {
    using Found = decltype(&table->front().second);
    if (table == nullptr) return Found{};
    for (auto& [name, entry] : *table) {
        if (same_name(name, key)) return &entry;
    }
    return Found{};
}

}  // namespace

const Tree* Tree::find(std::string_view key) const {
    return find_in(as<Table>(), key);
}

Tree* Tree::find(std::string_view key) {
    return find_in(std::get_if<Table>(&value), key);
}

void Tree::set(std::string_view key, Tree entry) {
    if (entry.place.file.empty()) entry.place = place;
    if (Tree* old = find(key)) {
        *old = std::move(entry);
    } else {
        std::get<Table>(value).emplace_back(key, std::move(entry));
    }
}

std::optional<Tree> Tree::take(std::string_view key) {
    Tree* entry = find(key);
    if (entry == nullptr) return std::nullopt;
    Tree taken = std::move(*entry);
    std::erase_if(std::get<Table>(value),
                  [&](const auto& each) { return same_name(each.first, key); });
    return taken;
}

std::vector<std::string> Tree::keys() const {
    std::vector<std::string> names;
    if (const auto* table = as<Table>()) {
        for (const auto& entry : *table) names.push_back(entry.first);
    }
    return names;
}

std::string Tree::text() const {
    if (const auto* flag = as<bool>()) return *flag ? "true" : "false";
    if (const auto* integer = as<std::int64_t>()) return std::to_string(*integer);
    if (const auto* decimal = as<Decimal>()) return decimal->text();
    if (const auto* string = as<std::string>()) return *string;
    refuse("expected a single value, not a {}", as<List>() != nullptr ? "list" : "table");
}

std::string path_to(std::string_view outer, std::string_view key) {
    if (outer.empty()) return std::string(key);
    // Every value that is read has its path made, and fmt would take three times as long.
    std::string path(outer.size() + 1 + key.size(), '.');
    outer.copy(path.data(), outer.size());
    key.copy(path.data() + outer.size() + 1, key.size());
    return path;
}

}  // namespace astragal
