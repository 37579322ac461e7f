#include "rules/hail_caesar/setup/rule_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/wording.hpp"

namespace astragal::hail_caesar {
namespace {

constexpr std::array other_spellings{std::pair{"pila", "pilum"},
                                     std::pair{"kontoi", "kontos"},
                                     std::pair{"two-handed", "double-handed"},
                                     std::pair{"two-handed-weapon", "double-handed"},
                                     std::pair{"double-handed-weapon", "double-handed"},
                                     std::pair{"marksman", "marksmen"},
                                     std::pair{"levies", "levy"},
                                     std::pair{"frenzied", "frenzied-charge"}};

bool is_same_but_for_plural(const std::string& a, const std::string& b) {
    return a == b || a + 's' == b || a == b + 's';
}

/// Adds the one rule or weapon that `word` is the name of. False if there is none.
bool add_called(std::string word, const RuleData& rules, NamedRules& named) {
    // A club's `pila` is its own rule, and not another spelling of ours.
    if (const auto exact = find_name(word, rules.specials.keys())) {
        named.specials.push_back(rules.specials.keys()[*exact]);
        return true;
    }
    for (const auto& [spelling, key] : other_spellings) {
        if (is_same_but_for_plural(word, spelling)) word = key;
    }
    for (const SpecialRule& rule : rules.specials.all()) {
        if (!is_same_but_for_plural(word, rule.key) && !same_name(word, rule.name)) continue;
        named.specials.push_back(rule.key);
        return true;
    }
    for (const Missile missile : {Missile::sling, Missile::bow, Missile::crossbow}) {
        if (!is_same_but_for_plural(word, name_of(missile))) continue;
        named.missile = missile;
        return true;
    }
    return false;
}

/// A number after a name may be part of it, as in "Wild Fighter (2)", or not, as in "Elite 4+".
bool add_called_with_number(std::string_view phrase, const RuleData& rules, NamedRules& named) {
    const std::size_t end = phrase.find_first_of("(0123456789");
    if (end == std::string_view::npos || phrase.find('/') != std::string_view::npos) return false;
    const std::string name = canonical(phrase.substr(0, end));
    const auto rest = split(phrase.substr(end), "() ");
    const std::string_view number = rest.empty() ? "" : rest.front();
    return add_called(fmt::format("{}-{}", name, number), rules, named) ||
           add_called(fmt::format("{}s-{}", name, number), rules, named) ||
           add_called(name, rules, named);
}

bool is_a_filler(std::string_view word) {
    return is_one_of(word, "and extra to make give add upgrade the unit armed equipped with");
}

/// Less what it takes away: "Replace pila with spears" leaves "with-spears".
std::string what_is_given(std::string_view text) {
    const std::string plain = canonical(text);
    std::vector<std::string_view> kept;
    for (const std::string_view line : split(plain, "\n")) {
        bool is_taking = false;
        for (const std::string_view word : split(line, "-")) {
            if (word == "replace" || word == "remove" || word == "without" || word == "no")
                is_taking = true;
            if (word == "with" || word == "by") is_taking = false;
            if (!is_taking) kept.push_back(word);
        }
    }
    return fmt::to_string(fmt::join(kept, "-"));
}

}  // namespace

std::optional<NamedRules> rules_named(std::string_view phrase, const RuleData& rules) {
    constexpr std::size_t most_words_in_a_name = 3;
    NamedRules named;
    if (add_called(canonical(phrase), rules, named) || add_called_with_number(phrase, rules, named))
        return named;

    const std::string given = what_is_given(phrase);
    const std::vector<std::string_view> words = split(given, "-/.&+");
    for (std::span rest(words); !rest.empty();) {
        std::size_t count = std::min(most_words_in_a_name, rest.size());
        while (count > 0 &&
               !add_called(fmt::to_string(fmt::join(rest.first(count), "-")), rules, named))
            --count;
        if (count == 0 && !is_a_filler(rest.front())) return std::nullopt;
        rest = rest.subspan(std::max<std::size_t>(count, 1));
    }
    return named.specials.empty() && !named.missile ? std::nullopt : std::optional(named);
}

}  // namespace astragal::hail_caesar
