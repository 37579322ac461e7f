#include "armies/headings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/army_file.hpp"
#include "armies/cell_text.hpp"
#include "base/names.hpp"
#include "game/wording.hpp"

namespace astragal {
namespace {

constexpr std::array usual_headings{
    std::pair{"name", "unit units unit-name"},
    std::pair{"troop", "type troops troop-type unit-type"},
    std::pair{"figures", "figs models men"},
    std::pair{"front", "frontage files"},
    std::pair{"points", "pts cost price"},
    std::pair{"count", "qty quantity"},
    std::pair{"leadership", "ld"},
    std::pair{"unenforced", "special specials special-rules rules not-enforced"}};

/// As `gist_of` leaves them.
constexpr std::array likely_headings{
    std::pair{"name", "regiment troop-name nom unité einheit nombre nome"},
    std::pair{"troop", "troop-class typ tipo"},
    std::pair{"figures", "miniatures minis figurines figuren"},
    std::pair{"points",
              "pt pv point points-cost point-cost unit-cost unit-points unit-price each "
              "punkte kosten coût puntos punti"},
    std::pair{"total", "subtotal sub-total line-total gesamt summe"},
    std::pair{"count", "copies how-many anzahl quantité qté cantidad"},
    std::pair{"least", "min-units minimum-units"},
    std::pair{"most", "max-units maximum-units"},
    std::pair{"leadership", "ldr lead command-rating leadership-rating"},
    std::pair{"division", "div bde wing"},
    std::pair{"clash", "cl clash-combat combat-clash"},
    std::pair{"sustained", "sus sustained-combat combat-sustained"},
    std::pair{"short-range", "sr s-r s-range short-rng range-short ranged-short sh"},
    std::pair{"long-range", "lr l-r l-range long-rng range-long ranged-long"},
    std::pair{"save", "sv ms mor morale-sv saving-throw"},
    std::pair{"stamina", "st sta stm"},
    std::pair{"rules", "special-rule abilities special-abilities spec spec-rules"}};

/// These may as well number the rows, or count the figures.
constexpr std::string_view ambiguous_counts = "no nos nr num number # n° nº amount x";

/// Its words, less those that say nothing of which column it is: "Points value per unit".
std::string gist_of(std::string_view heading) {
    const std::string plain = canonical(heading);
    std::vector<std::string_view> words = split(plain, "-.:/()[]*");
    const auto is_filler = [](std::string_view word) {
        return is_one_of(word, "value val dice attacks each ea per unit of the");
    };
    while (words.size() > 1 && is_filler(words.back())) words.pop_back();
    // "No. of figures" is a column of figures.
    if (words.size() > 1 && is_one_of(words.front(), ambiguous_counts)) {
        if (words.back() == "units") return "copies";
        words.erase(words.begin(), std::find_if_not(words.begin() + 1, words.end(), is_filler));
    }
    return fmt::to_string(fmt::join(words, "-"));
}

bool heading_says(std::string_view heading, std::string_view words) {
    return has_word(heading, words, "-/().:[]");
}

}  // namespace

Headings::Headings(const Quartermaster& quartermaster, const ColumnChoices& choices)
    : keys_(column_keys_of(quartermaster)),
      numbers_{"count", "leadership", "total", "least", "most", "short-range", "save"} {
    using enum Meaning::Sureness;
    for (const Column& column : columns_of(quartermaster)) {
        learn(column.key, column.key, usual);
        if (column.form.kind == Form::Kind::length) lengths_.insert(column.key);
        if (column.form.kind == Form::Kind::number) numbers_.insert(column.key);
    }
    for (const auto& [heading, key] : quartermaster.synonyms()) learn(key, heading, usual);
    for (const auto& [key, headings] : usual_headings) learn(key, headings, usual);
    for (const auto& [key, headings] : likely_headings) learn(key, headings, likely);
    learn("count", ambiguous_counts, ambiguous);
    // Where units have figures, Min and Max are as likely to be those.
    const bool has_figures = has_key("figures") || has_key("men");
    learn("least", has_figures ? "least" : "least min minimum", likely);
    learn("most", has_figures ? "most" : "most max maximum", likely);

    for (const auto& choice : choices) {
        const std::string& key = choice.second;
        const auto index = [&] { return choose_name("column", key, keys_); };
        chosen_[canonical(one_line(with_plain_spaces(choice.first)))] =
            key.empty() ? "" : keys_[refused_at(in_quotes(choice.first), index)];
    }
}

void Headings::learn(const std::string& key, std::string_view headings,
                     Meaning::Sureness sureness) {
    // Some rules have a word of their own for a key, as `men` is for `figures`.
    const std::string own = has_key(key) ? key : known_as(key).key;
    if (own.empty()) return;
    for (const std::string_view heading : split(headings))
        known_.emplace(heading, Meaning{own, sureness});
}

Meaning Headings::known_as(std::string_view heading) const {
    using enum Meaning::Sureness;
    const std::string_view bare = heading.substr(0, heading.find_last_not_of(".:") + 1);
    if (const auto exact = known_.find(canonical(bare)); exact != known_.end())
        return exact->second;
    for (const std::string_view part : {heading, heading.substr(0, heading.find_first_of("(:/"))}) {
        const auto found = known_.find(gist_of(part));
        if (found != known_.end())
            return {found->second.key, std::max(found->second.sureness, likely)};
    }
    return {};
}

Meaning Headings::meaning_of(std::string_view heading) const {
    using enum Meaning::Sureness;
    const std::string text = one_line(heading);
    if (const auto choice = chosen_.find(canonical(text)); choice != chosen_.end())
        return {choice->second, chosen};
    if (heading_says(text, "total totals")) {
        if (heading_says(text, "points pts cost price value")) return {"total", likely};
        return same_name(gist_of(text), "total") ? Meaning{"total", ambiguous} : Meaning{};
    }
    const Meaning meaning = known_as(text);
    const bool is_of_one_figure =
        meaning.key == "points" && heading_says(text, "fig figure model man base stand element");
    const bool is_not_in_inches =
        lengths_.contains(meaning.key) && heading_says(text, "cm mm paces");
    return is_of_one_figure || is_not_in_inches ? Meaning{} : meaning;
}

std::size_t Headings::count_in(const GridRow& row) const {
    std::set<std::string_view> known;
    for (const auto& [column, text] : row.cells) {
        const Meaning meaning = meaning_of(text);
        if (!meaning.key.empty() && meaning.sureness != Meaning::Sureness::ambiguous)
            known.insert(text);
    }
    return known.size();
}

bool Headings::fill(const GridRow& row) const {
    const auto has_a_number = [](const auto& cell) { return is_only_a_number(cell.second); };
    if (row.cells.size() < 2 || std::ranges::any_of(row.cells, has_a_number)) return false;
    const std::size_t known = count_in(row);
    return known > 1 && 2 * known > row.cells.size();
}

bool Headings::has_key(const std::string& key) const {
    return std::ranges::count(keys_, key) > 0;
}

}  // namespace astragal
