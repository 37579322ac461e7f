#include "armies/own_rules.hpp"

#include <set>

#include "game/rule_data_reader.hpp"

namespace astragal {
namespace {

constexpr std::array<std::string_view, 3> kinds{special_rules_key, "troops", "nations"};

std::span<const std::pair<std::string, Tree>> entries_of(const Tree& house, std::string_view kind) {
    const Tree* table = house.find(kind);
    if (table == nullptr || table->as<Tree::Table>() == nullptr) return {};
    return *table->as<Tree::Table>();
}

const Tree* entry_at(const Tree& house, std::string_view kind, std::string_view key) {
    const Tree* table = house.find(kind);
    return table != nullptr ? table->find(key) : nullptr;
}

/// The rulebook has the exact limits. This comes first, since entries are compared in pairs.
void require_few(const Tree& house) {
    for (const std::string_view kind : kinds) {
        const auto entries = entries_of(house, kind);
        if (entries.size() <= std::max(most_types, SpecialSet::capacity)) continue;
        refuse("{}: {}: it has {} entries, and the limit is {}", entries.back().second.place.text(),
               kind, entries.size(),
               kind == special_rules_key ? most_own_special_rules : most_types);
    }
}

void gather_words(const Tree& tree, std::set<std::string>& words) {
    if (const auto* text = tree.as<std::string>()) {
        // A limit may name one as "not-triarii" or "type:triarii".
        const std::string word = canonical(*text);
        words.insert({word, word.substr(word.find(':') + 1)});
        if (word.starts_with("not-")) words.insert(word.substr(word.find('-') + 1));
    }
    if (const auto* list = tree.as<Tree::List>()) {
        for (const Tree& item : *list) gather_words(item, words);
    }
    if (const auto* table = tree.as<Tree::Table>()) {
        for (const auto& entry : *table) gather_words(entry.second, words);
    }
}

/// Those in `army`, and in whatever it names in `house`, and so on.
std::set<std::string> words_reached(const Tree& house, const Tree& army) {
    std::set<std::string> words;
    gather_words(army, words);
    for (std::size_t known = 0; std::exchange(known, words.size()) != words.size();) {
        for (const std::string_view kind : kinds) {
            for (const auto& [key, entry] : entries_of(house, kind)) {
                if (words.contains(canonical(key))) gather_words(entry, words);
            }
        }
    }
    return words;
}

}  // namespace

Tree take_own_rules(Tree& army) {
    Tree own = army.take("house").value_or(Tree{Tree::Table{}, army.place});
    if (own.as<Tree::Table>() == nullptr)
        refuse("{}: house: expected a table of keys and values", own.place.text());
    for (const auto& [key, entry] : *own.as<Tree::Table>()) {
        if (std::ranges::any_of(kinds,
                                [&, name = key](auto kind) { return same_name(kind, name); }))
            continue;
        refuse("{}: an army brings only special rules and types; put {} in a house-rule file",
               entry.place.text(), in_quotes(key));
    }
    for (const std::string_view kind : kinds) {
        std::optional<Tree> table = army.take(kind);
        if (!table) continue;
        if (own.find(kind) != nullptr)
            refuse("{}: {} is given under `house` too; keep one", table->place.text(), kind);
        own.set(kind, std::move(*table));
    }
    require_few(own);
    return own;
}

Tree own_rules_used(const Tree& house, const Tree& army, const RuleSet& set) {
    Tree used{Tree::Table{}, house.place};
    if (std::ranges::all_of(kinds, [&](auto kind) { return entries_of(house, kind).empty(); }))
        return used;
    require_few(house);
    const Rulebook published(set);
    const std::set<std::string> words = words_reached(house, army);
    for (const std::string_view kind : kinds) {
        Tree::Table kept;
        for (const auto& [key, entry] : entries_of(house, kind)) {
            const bool is_own =
                entry_at(published.data(), kind, key) == nullptr || entry.find(like_key) != nullptr;
            if (is_own && words.contains(canonical(key))) kept.emplace_back(key, entry);
        }
        if (!kept.empty()) used.set(kind, {std::move(kept)});
    }
    return used;
}

Rulebook unamended(const Rulebook& book, const Tree& army) {
    return Rulebook(book.set(), {own_rules_used(book.data(), army, book.set())});
}

void copy_rules_used(Tree& own, const Tree& army, const Rulebook& book) {
    const Tree used = own_rules_used(book.data(), army, book.set());
    for (const auto& [kind, table] : *used.as<Tree::Table>()) {
        if (own.find(kind) == nullptr) own.set(kind, {});
        if (own.find(kind)->as<Tree::Table>() == nullptr) continue;
        for (const auto& [key, entry] : *table.as<Tree::Table>()) own.find(kind)->set(key, entry);
    }
}

void require_agreement(const Tree& first, const Tree& second) {
    for (const std::string_view kind : kinds) {
        for (const auto& [key, theirs] : entries_of(second, kind)) {
            const Tree* ours = entry_at(first, kind, key);
            if (ours == nullptr || (!departures(*ours, theirs) && !departures(theirs, *ours)))
                continue;
            refuse(
                "{}: {}.{} is not as the other army has it ({}); make the two alike, or give "
                "one another key",
                theirs.place.text(), kind, key, ours->place.text());
        }
    }
}

}  // namespace astragal
