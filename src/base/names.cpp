#include "base/names.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace astragal {
namespace {

char fold(char c) {
    if (c == ' ' || c == '_') return '-';
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

const std::string& nearest(std::string_view word, std::span<const std::string> names) {
    constexpr std::size_t letters_compared = 64;
    const std::string typed = canonical(word.substr(0, letters_compared));
    return *std::ranges::min_element(names, {}, [&](std::string_view name) {
        const std::string whole = canonical(name.substr(0, letters_compared));
        // Part of a name, or a word that begins as it does, is nearer than any other misspelling.
        constexpr std::size_t stem = 5;
        const std::size_t distance = edit_distance(typed, whole);
        const bool is_part = typed.size() > 2 && whole.find(typed) != std::string::npos;
        const bool is_akin =
            distance <= 2 || (typed.size() >= stem && whole.starts_with(typed.substr(0, stem)));
        return std::tuple(!is_part, !is_akin, distance);
    });
}

bool is_space_or_punctuation(utf8proc_int32_t letter) {
    const utf8proc_category_t kind = utf8proc_category(letter);
    return (kind >= UTF8PROC_CATEGORY_PC && kind <= UTF8PROC_CATEGORY_PO) ||
           kind == UTF8PROC_CATEGORY_ZS;
}

}  // namespace

std::string canonical(std::string_view name) {
    std::string folded(trimmed(name));
    std::ranges::transform(folded, folded.begin(), fold);
    return folded;
}

bool same_name(std::string_view a, std::string_view b) {
    // Most of the names that a search passes over are told apart by their first letters.
    const auto starts_small = [](std::string_view name) {
        return !name.empty() && name.front() >= 'a' && name.front() <= 'z';
    };
    if (starts_small(a) && starts_small(b) && a.front() != b.front()) return false;
    return a == b || std::ranges::equal(trimmed(a), trimmed(b), {}, fold, fold);
}

std::string bare_letters(std::string_view name) {
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                       UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
    utf8proc_uint8_t* folded = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &folded, options);
    const std::unique_ptr<void, void (*)(void*)> owner(folded, std::free);

    std::string bare;
    for (utf8proc_ssize_t at = 0; at < size;) {
        utf8proc_int32_t letter = 0;
        at += utf8proc_iterate(folded + at, size - at, &letter);
        if (is_space_or_punctuation(letter)) continue;
        // Folding leaves the Turkish dotless i apart from its capital.
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(utf8proc_toupper(letter), bytes.data());
        bare.append(bytes.begin(), bytes.begin() + length);
    }
    return bare.empty() ? canonical(name) : bare;
}

std::optional<std::size_t> find_name(std::string_view word, std::span<const std::string> names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (same_name(word, names[i])) return i;
    }
    return std::nullopt;
}

std::string unknown_name(std::string_view kind, std::string_view word,
                         std::span<const std::string> names) {
    std::string message = fmt::format("unknown {} {}", kind, in_quotes(word));
    if (names.empty()) return message;
    const std::string& guess = nearest(word, names);
    message += fmt::format("; did you mean '{}'?", guess);
    // A guess that does not even begin alike is of little help by itself.
    const bool is_wild = !same_name(word.substr(0, 2), std::string_view(guess).substr(0, 2));
    const std::size_t most_listed = is_wild ? 24 : 8;
    if (names.size() > 1 && names.size() <= most_listed) {
        message += fmt::format(" (one of {})", fmt::join(names, ", "));
    }
    return message;
}

std::size_t choose_name(std::string_view kind, std::string_view word,
                        std::span<const std::string> names) {
    if (const auto index = find_name(word, names)) return *index;
    throw InputError(unknown_name(kind, word, names));
}

}  // namespace astragal
