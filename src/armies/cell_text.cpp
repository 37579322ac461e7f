#include "armies/cell_text.hpp"

#include <array>

#include "armies/army_file.hpp"
#include "base/names.hpp"
#include "game/wording.hpp"

namespace astragal {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool is_of_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of(decimal_digits) == std::string_view::npos;
}

std::string with_each_changed(const std::string& text, std::string_view old,
                              std::string_view fresh) {
    std::string changed;
    std::size_t from = 0;
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, from)) {
        changed.append(text, from, at - from).append(fresh);
        from = at + old.size();
    }
    return from == 0 ? text : changed.append(text, from);
}

/// "1200" for "1,200". Nothing unless one mark parts the digits in threes.
std::optional<std::string> ungrouped(std::string_view text) {
    constexpr std::size_t group = 3;
    const std::size_t first = text.find_first_of(",. '");
    if (first == 0 || first > group || text.front() == '0') return std::nullopt;
    std::string digits(text.substr(0, first));
    for (std::string_view rest = text.substr(first); !rest.empty(); rest.remove_prefix(group + 1)) {
        if (rest.size() <= group || rest.front() != text[first]) return std::nullopt;
        digits += rest.substr(1, group);
    }
    return is_of_digits(digits) ? std::optional(digits) : std::nullopt;
}

/// With a hyphen for a minus sign or a dash.
std::string with_plain_signs(std::string_view cell) {
    std::string text = one_line(with_plain_spaces(cell));
    for (const std::string_view dash : {"\u2010", "\u2011", "\u2013", "\u2014", "\u2212"})
        text = with_each_changed(text, dash, "-");
    return with_each_changed(text, "\u2019", "'");
}

}  // namespace

std::string with_plain_spaces(std::string_view cell) {
    constexpr std::array spaces{"\u00A0", "\u2000", "\u2001", "\u2002", "\u2003",
                                "\u2004", "\u2005", "\u2006", "\u2007", "\u2008",
                                "\u2009", "\u200A", "\u202F", "\u205F", "\u3000"};
    constexpr std::array of_no_width{"\u00AD", "\u200B", "\u200E", "\u200F", "\u2060", "\uFEFF"};
    std::string text(cell);
    if (text.find_first_of("\xC2\xE2\xE3\xEF") != std::string::npos) {
        for (const char* space : spaces) text = with_each_changed(text, space, " ");
        for (const char* mark : of_no_width) text = with_each_changed(text, mark, "");
    }
    return std::string(trimmed(text));
}

std::string first_line(std::string_view cell) {
    const std::string_view text = trimmed(cell);
    return one_line(text.substr(0, text.find_first_of("\r\n")));
}

bool cell_says(std::string_view cell, std::string_view words) {
    return has_word(one_line(cell), words, "-,():");
}

bool is_a_dash(std::string_view cell) {
    return is_one_of(with_plain_signs(cell), "- -- --- n/a N/A N/a");
}

bool is_a_value(std::string_view cell) {
    const std::string text = with_plain_signs(cell);
    const std::size_t digit = text.find_first_of(decimal_digits);
    return (digit != std::string::npos && text.find_first_not_of("+-( x") >= digit) ||
           is_a_dash(text) || same_name(text, "none");
}

bool is_only_a_number(std::string_view cell) {
    return cell.find_first_of(decimal_digits) != std::string_view::npos &&
           cell.find_first_not_of("0123456789+-/., ") == std::string_view::npos;
}

bool is_a_sentence(std::string_view cell) {
    constexpr std::size_t fewest_words = 3;
    constexpr std::size_t longest_abbreviation = 4;
    const std::string line = first_line(cell);
    const auto words = split(line);
    if (words.size() < fewest_words) return false;
    // "Roman heavy inf." ends in a full stop too.
    const bool is_stopped = line.ends_with('!') ||
                            (line.ends_with('.') && (words.back().size() > longest_abbreviation ||
                                                     words.size() > fewest_words + 1));
    return is_stopped || is_one_of(canonical(words.front()), "they these this it");
}

bool is_a_total(std::string_view cell) {
    // These may also be part of a name, as in "Average infantry" or "Men of the Somme".
    const std::string name = canonical(one_line(cell));
    const auto is_of_a_sum = [](std::string_view word) {
        return is_one_of(
            word,
            "sum average somme somma suma of the des all per unit units army points pts cost");
    };
    if (cell_says(cell, "sum average somme somma suma") &&
        std::ranges::all_of(split(name, "-:()="), is_of_a_sum))
        return true;
    return cell_says(cell,
                     "total totals subtotal subtotals summe gesamt gesamtsumme zwischensumme "
                     "totaux totale totaal razem");
}

std::string plain_number(std::string_view cell) {
    std::string text = with_each_changed(one_line(with_plain_spaces(cell)), "\u2019", "'");
    if (auto digits = ungrouped(text)) return *digits;
    const std::size_t point = text.find_last_of(".,");
    if (point == std::string::npos || text.size() - point > 3) return text;
    const std::string whole = text.substr(0, point);
    const std::string fraction = text.substr(point);
    const bool is_zero = is_one_of(fraction.substr(1), "0 00");
    return ungrouped(whole).value_or(whole) + (is_zero ? "" : fraction);
}

bool is_a_doubtful_number(std::string_view cell) {
    return ungrouped(cell) && split(cell, ",.").size() == 2;
}

std::optional<int> whole_number_in(std::string_view cell) {
    constexpr std::size_t most_digits = 6;
    const std::string text = plain_number(cell);
    if (!is_of_digits(text) || text.size() > most_digits) return std::nullopt;
    return std::stoi(text);
}

std::optional<int> copies_in(std::string_view cell) {
    const std::string text = with_each_changed(canonical(one_line(cell)), "×", "x");
    const auto parts = split(text, "x-");
    const bool is_times = text.starts_with('x') != text.ends_with('x') && parts.size() == 1;
    return whole_number_in(is_times ? parts.front() : cell);
}

std::optional<WrittenPrice> price_written_in(std::string_view cell) {
    std::string text = with_plain_signs(cell);
    if (text.empty() || is_a_dash(text)) return std::nullopt;
    if (same_name(text, "free")) return WrittenPrice{.has_sign = true};
    if (text.starts_with("(+") || text.starts_with("(-")) text.erase(0, 1);
    const bool has_sign = text.starts_with('+') || text.starts_with('-');
    const std::string_view rest = trimmed(std::string_view(text).substr(has_sign ? 1 : 0));
    const std::string_view figure = rest.substr(0, rest.find_first_not_of("0123456789,. '"));

    constexpr std::string_view of_a_figure = "fig figs figure model man miniature";
    const std::string_view tail = rest.substr(figure.size());
    const std::string words = canonical(tail.substr(0, tail.find('(')));
    const auto is_known = [&](std::string_view word) {
        return is_one_of(word, of_a_figure) ||
               is_one_of(word,
                         "p pt pts point points pkt punkte punti puntos each ea apiece per a unit "
                         "extra more");
    };
    if (!is_of_digits(figure.substr(0, 1)) || !std::ranges::all_of(split(words, "-/.*)"), is_known))
        refuse("expected the price of one unit, such as 24 or 24.5, not {}", in_quotes(text));

    std::string number = plain_number(figure);
    std::ranges::replace(number, ',', '.');
    WrittenPrice price{parse_decimal(number), has_sign, has_word(tail, of_a_figure, "-/.*()")};
    if (text.starts_with('-')) price.points.scaled = -price.points.scaled;
    return price;
}

std::optional<WrittenPrice> price_if_sound(std::string_view cell) {
    try {
        return price_written_in(cell);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace astragal
