#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace astragal {

/// Lower case, with `-` for each space and `_`.
std::string canonical(std::string_view name);

bool same_name(std::string_view a, std::string_view b);

/// What is left of a name in any script without its case, accents, spaces and punctuation. It is
/// for finding what a person has typed, and not for showing.
std::string bare_letters(std::string_view name);

std::optional<std::size_t> find_name(std::string_view word, std::span<const std::string> names);

/// "unknown KIND 'word'", with the nearest name and, if they are few, all the others.
std::string unknown_name(std::string_view kind, std::string_view word,
                         std::span<const std::string> names);

/// The index of `word` among `names`; refuses a word that is not there.
std::size_t choose_name(std::string_view kind, std::string_view word,
                        std::span<const std::string> names);

/// The member of `items` whose `name` is `word`; refuses a word that names none.
template <class Items>
const auto& choose_named(std::string_view kind, std::string_view word, const Items& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items) names.emplace_back(item.name);
    return items[choose_name(kind, word, names)];
}

}  // namespace astragal
