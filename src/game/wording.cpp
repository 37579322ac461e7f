#include "game/wording.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/names.hpp"
#include "base/text.hpp"

namespace astragal {
namespace {

/// Each denies the one thing after it, since "non lance-armed cavalry" are still cavalry.
constexpr std::string_view denying_one = "non no not un anti ex never neither";
/// These do not end that thing.
constexpr std::string_view qualifiers = "a an any the long two double heavy light armed equipped";
/// Each denies what follows, up to a word that offers something in its place.
constexpr std::string_view denying_all =
    "without sans lacking lack lacks minus except instead rather against versus vs replace "
    "replacing remove removing lose loses losing drop swap exchange";
constexpr std::string_view offering = "with by for but add gain gains give take";

/// Less a sentence after the name, as in "Moor horse. Feared by all infantry."
std::string_view without_sentence(std::string_view line) {
    if (!line.ends_with('.') && !line.ends_with('!')) return line;
    constexpr std::size_t fewest_words = 3;
    const std::string_view name =
        line.substr(0, std::min({line.find(". "), line.find(" - "), line.find(": ")}));
    return split(line.substr(name.size())).size() > fewest_words ? name : line;
}

/// In lower case, with typographers' dashes and quotation marks as hyphens.
std::string plain_wording(std::string_view line) {
    std::string text = canonical(without_sentence(trimmed(line)));
    for (auto at = text.find("\xE2\x80"); at != std::string::npos; at = text.find("\xE2\x80", at))
        text.replace(at, 3, "-");
    for (auto at = text.find("w/o"); at != std::string::npos; at = text.find("w/o", at))
        text.replace(at, 3, "without");
    return text;
}

bool has_phrase(const std::vector<std::string>& words, std::string_view phrases) {
    const std::string text = fmt::format("-{}-", fmt::join(words, "-"));
    return std::ranges::any_of(split(phrases), [&](std::string_view phrase) {
        return text.find(fmt::format("-{}-", phrase)) != std::string::npos ||
               text.find(fmt::format("-{}s-", phrase)) != std::string::npos;
    });
}

/// How many of these words one of `denying_one` takes: "armed with pikes or long spears".
std::size_t reach_of_denial(std::span<const std::string_view> words) {
    std::size_t count = 0;
    for (bool goes_on = true; goes_on && count < words.size(); ++count) {
        const std::string_view word = words[count];
        const std::string_view next = count + 1 < words.size() ? words[count + 1] : "";
        const bool is_after_and = count > 0 && words[count - 1] == "and";
        if (is_after_and && is_one_of(word, offering)) break;
        goes_on = is_one_of(word, qualifiers) || is_one_of(word, "with or nor and") ||
                  is_one_of(next, "or nor and");
    }
    return count;
}

}  // namespace

Wording::Wording(std::string_view text) {
    for (const std::string_view line : split(text, "\r\n")) {
        const std::string plain = plain_wording(line);
        for (const std::string_view clause : split(plain, ",;:.()[]"))
            read_clause(split(clause, "-/&+\"!?*\t"));
    }
}

void Wording::read_clause(std::span<const std::string_view> words) {
    bool follows_a_word = false;
    while (!words.empty() && !is_one_of(words.front(), "they these who that which")) {
        const std::string_view word = words.front();
        words = words.subspan(1);
        std::size_t denied = 0;
        if (is_one_of(word, denying_one)) {
            denied = reach_of_denial(words);
        } else if (is_one_of(word, denying_all)) {
            const auto is_offer = [](std::string_view each) { return is_one_of(each, offering); };
            denied =
                static_cast<std::size_t>(std::ranges::find_if(words, is_offer) - words.begin());
        } else {
            affirm(word, follows_a_word);
        }
        follows_a_word = denied == 0 && !affirmed_.empty();
        for (const std::string_view each : words.first(denied)) denied_.emplace_back(each);
        words = words.subspan(denied);
    }
}

/// Some words deny the one before them: "pike-less", "elephant escort".
void Wording::affirm(std::string_view word, bool follows_a_word) {
    const bool is_an_escort =
        follows_a_word &&
        is_one_of(word, "escort escorts guard guards screen runner runners support supports") &&
        is_one_of(affirmed_.back(), "elephant chariot artillery ballista catapult");
    if (is_an_escort ||
        (follows_a_word && is_one_of(word, "less free removed hunters killers slayers"))) {
        denied_.push_back(std::move(affirmed_.back()));
        affirmed_.pop_back();
    }
    affirmed_.emplace_back(word);
}

bool Wording::says(std::string_view phrases) const {
    return has_phrase(affirmed_, phrases);
}

bool Wording::denies(std::string_view phrases) const {
    return has_phrase(denied_, phrases) && !says(phrases);
}

Wording Wording::head() const {
    Wording head = *this;
    const auto end = std::ranges::find_if(head.affirmed_, [](const std::string& word) {
        return is_one_of(word, "with of from under supporting escorting guarding screening");
    });
    head.affirmed_.erase(end, head.affirmed_.end());
    return head;
}

bool is_one_of(std::string_view word, std::string_view words) {
    if (word.empty()) return false;
    for (auto at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return true;
    }
    return false;
}

std::optional<std::string> taken_away_by(std::string_view phrase) {
    const std::string plain = canonical(phrase);
    const std::size_t end = plain.find('-');
    const std::string_view verb = std::string_view(plain).substr(0, end);
    if (end == std::string::npos || !is_one_of(verb, "no not non without lose loses remove lacks"))
        return std::nullopt;
    return plain.substr(end + 1);
}

}  // namespace astragal
