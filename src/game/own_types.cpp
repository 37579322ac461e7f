#include "game/own_types.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal {
namespace {

constexpr std::size_t most_values_of_a_type = 1000;

std::size_t values_in(const Tree& tree) {
    std::size_t count = 1;
    if (const auto* list = tree.as<Tree::List>()) {
        for (const Tree& item : *list) count += values_in(item);
    }
    if (const auto* table = tree.as<Tree::Table>()) {
        for (const auto& entry : *table) count += values_in(entry.second);
    }
    return count;
}

/// Tables merge key by key, and anything else is replaced whole.
Tree merged(Tree model, const Tree& changes) {
    if (model.as<Tree::Table>() == nullptr || changes.as<Tree::Table>() == nullptr) return changes;
    model.place = changes.place;
    Tree::Table added;  // Kept apart, so that each new key does not slow the search for the next.
    for (const auto& [key, change] : *changes.as<Tree::Table>()) {
        if (Tree* old = model.find(key)) {
            *old = merged(std::move(*old), change);
        } else {
            added.emplace_back(key, change);
        }
    }
    std::ranges::move(added, std::back_inserter(std::get<Tree::Table>(model.value)));
    return model;
}

class Likenesses {
public:
    Likenesses(Tree::Table& types, std::string_view path, std::string_view kind)
        : types_(&types), keys_(names_in(types)), path_(path), kind_(kind) {}

    void fill_in(std::size_t at) {
        auto& [key, type] = (*types_)[at];
        const Tree* like = type.find(like_key);
        if (like == nullptr) return;
        const std::string place = fmt::format("{}: {}.{}", like->place.text(), path_, key);
        if (const auto first = std::ranges::find(chain_, key); first != chain_.end()) {
            refuse("{}: `like` goes round in a cycle: {} is like {}", place,
                   fmt::join(first, chain_.end(), " is like "), key);
        }
        const std::size_t other = refused_at(place, [&] {
            require_usable_key(key, std::span(keys_).first(at));
            return choose_name(kind_, like->text(), keys_);
        });
        chain_.push_back(key);
        fill_in(other);
        chain_.pop_back();

        // It is not yet read, and each type that is like it gets a copy.
        Tree model = (*types_)[other].second;
        if (values_in(model) > most_values_of_a_type) {
            refuse("{}: {}.{}: it has more than the limit of {} values", model.place.text(), path_,
                   keys_[other], most_values_of_a_type);
        }
        model.set("name", {capitalised(spaced(key)), type.place});
        model.take("origin");
        type.take(like_key);
        type = merged(std::move(model), type);
        key = canonical(key);
    }

private:
    Tree::Table* types_;
    std::vector<std::string> keys_;
    std::string_view path_;
    std::string_view kind_;
    std::vector<std::string> chain_;  ///< Those that wait for the one in hand.
};

}  // namespace

void require_usable_key(std::string_view key, std::span<const std::string> taken) {
    refused_at("its key", [&] { return Codec<std::string>::read({std::string(key)}); });
    if (key.find_first_of(",\"") != std::string_view::npos)
        refuse("a key cannot hold a comma or a double quote; put those in its `name`");
    if (same_name(key, "none")) refuse("'none' stands for an empty list, so it cannot be a key");
    if (const auto twin = find_name(key, taken))
        refuse("{} is another spelling of {}", in_quotes(key), in_quotes(taken[*twin]));
}

std::string spaced(std::string_view key) {
    std::string words(trimmed(key));
    std::ranges::replace_if(words, [](char c) { return c == '-' || c == '_'; }, ' ');
    return words;
}

void fill_in_likenesses(Tree& data, std::string_view key, std::string_view kind) {
    auto* types = std::get_if<Tree::Table>(&data.find(key)->value);
    if (types == nullptr) return;  // Whoever reads it says so.
    if (types->size() > most_types) {
        refuse("{}: {}: the limit is {} {}s in all", (*types)[most_types].second.place.text(), key,
               most_types, kind);
    }
    Likenesses likenesses(*types, key, kind);
    for (std::size_t at = 0; at < types->size(); ++at) likenesses.fill_in(at);
}

}  // namespace astragal
