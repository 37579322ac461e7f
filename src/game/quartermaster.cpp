#include "game/quartermaster.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/names.hpp"
#include "game/wording.hpp"

namespace astragal {
namespace {

/// "light-cavalry-bow", for "Light cavalry with bow".
std::string phrase_of(const Wording& wording) {
    std::vector<std::string> words = wording.affirmed();
    std::erase(words, "with");
    return fmt::to_string(fmt::join(words, "-"));
}

/// The type with the longest name among these words. Empty if there is none.
std::string type_named_in(const Wording& wording, const NamedList<std::string>& types) {
    const std::string words = fmt::format("-{0}-{0}s-", phrase_of(wording));
    std::string best;
    std::size_t longest = 0;
    for (const auto& [key, printed] : types) {
        for (const std::string& phrase : {key, phrase_of(Wording(printed))}) {
            const bool is_said = words.find(fmt::format("-{}-", phrase)) != std::string::npos ||
                                 words.find(fmt::format("-{}s-", phrase)) != std::string::npos;
            if (phrase.size() <= longest || !is_said) continue;
            best = key;
            longest = phrase.size();
        }
    }
    return best;
}

}  // namespace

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
    for (const auto& [key, printed] : types) {
        if (troop == nullptr || (!same_name(given, key) && !same_name(given, printed))) continue;
        unit.set("troop", {key});
        return {};
    }
    const Wording wording(given);
    std::string best = type_named_in(wording.head(), types);
    if (best.empty()) best = type_named_in(wording, types);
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
