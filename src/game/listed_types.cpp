#include "game/listed_types.hpp"

#include <fmt/format.h>

namespace astragal {
namespace {

std::string in_the_singular(std::string_view name) {
    std::string word = canonical(name.substr(0, name.find_last_not_of(".*") + 1));
    if (word.ends_with("ies")) return word.substr(0, word.size() - 3) + 'y';
    if (word.ends_with("men")) return word.substr(0, word.size() - 2) + "an";
    if (word.ends_with('s')) word.pop_back();
    return word;
}

}  // namespace

bool is_name_of_type(std::string_view text, std::string_view key, std::string_view printed) {
    const std::string given = in_the_singular(text);
    return !given.empty() && (given == in_the_singular(key) || given == in_the_singular(printed));
}

Notes withhold_rules_of_type(Tree& unit, const SpecialRules& specials,
                             const SpecialSet& of_its_type) {
    sort_listed_rules(unit, specials);
    if (of_its_type.empty() || unit.find("rules") != nullptr) return {};
    unit.set("rules", {Tree::List{}});
    Notes notes;
    for (const std::string& key : specials.keys_in(of_its_type))
        notes.push_back(fmt::format("Its type is a guess, so it is not given {}.", key));
    return notes;
}

}  // namespace astragal
