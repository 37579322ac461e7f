#include "game/quartermaster.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/names.hpp"

namespace astragal {

std::vector<std::string> Quartermaster::cast(const Recruit& unit, std::string_view role,
                                             Side /*side*/) const {
    std::vector arguments{fmt::format("{}.name={}", role, unit.name)};
    for (const std::string& argument : unit.arguments)
        arguments.push_back(fmt::format("{}{}", role, argument));
    return arguments;
}

bool has_word(std::string_view text, std::string_view words, std::string_view separators) {
    const std::string plain = canonical(text);
    const auto given = split(plain, separators);
    return std::ranges::find_first_of(given, split(words)) != given.end();
}

Notes settle_troop(Tree& unit, const NamedList<std::string>& types) {
    const Tree* troop = unit.find("troop");
    const Tree* source = troop != nullptr ? troop : unit.find("name");
    if (source == nullptr) return {};

    const std::string given = source->text();
    const std::string words = fmt::format("-{0}-{0}s-", canonical(given));
    std::string best;
    std::size_t longest = 0;
    for (const auto& [key, printed] : types) {
        if (troop != nullptr && (same_name(given, key) || same_name(given, printed))) {
            unit.set("troop", {key});
            return {};
        }
        for (const std::string& phrase : {key, canonical(printed)}) {
            if (phrase.size() <= longest) continue;
            if (words.find(fmt::format("-{}-", phrase)) == std::string::npos) continue;
            best = key;
            longest = phrase.size();
        }
    }
    if (best.empty() && troop != nullptr) return {};
    if (best.empty()) refuse("it needs a troop type: one of {}", fmt::join(names_in(types), ", "));
    unit.set("troop", {best});
    return {fmt::format("{} is read as {}.", in_quotes(given), best)};
}

std::string title_for(const PerSide<ListedArmy>& armies) {
    const std::string title =
        fmt::format("{} against {}", armies[Side::first].name, armies[Side::second].name);
    return title.size() <= longest_name ? title : "Quick battle";
}

}  // namespace astragal
