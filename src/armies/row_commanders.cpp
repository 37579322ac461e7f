#include "armies/row_commanders.hpp"

#include <fmt/format.h>

#include "armies/cell_text.hpp"
#include "armies/row_values.hpp"
#include "base/names.hpp"

namespace astragal {
namespace {

/// As "General on elephant" does.
bool mentions_a_type(const std::string& cell, std::span<const std::string> types) {
    const std::string words = fmt::format("-{0}-{0}s-", canonical(first_line(cell)));
    return std::ranges::any_of(types, [&](const std::string& key) {
        return words.find(fmt::format("-{}-", key)) != std::string::npos;
    });
}

/// His name, with any line below it that is short enough to be his title.
std::string titles_in(const Row& row) {
    constexpr std::size_t most_words = 2;
    const std::string cell = row.cell("name");
    std::string titles = first_line(cell);
    for (const std::string_view line : split(cell, "\r\n")) {
        if (split(line).size() <= most_words) titles += fmt::format(" {}", line);
    }
    return titles;
}

}  // namespace

std::string leadership_in(const Row& row) {
    const std::string text = plain_number(row.cell("leadership"));
    return text == "0" || is_a_dash(text) ? "" : text;
}

bool is_a_commanders_row(const Row& row, std::span<const std::string> types) {
    const std::string troop = first_line(row.cell("troop"));
    if (same_name(troop, "general") || same_name(troop, "commander")) return true;
    if (find_name(troop, types)) return false;
    // A commander is not more than one figure.
    const std::string figures = plain_number(row.cell("figures"));
    if (figures != "1" && figures.find_first_of("123456789") != std::string::npos) return false;
    if (figures == "1" && mentions_a_type(troop.empty() ? row.cell("name") : troop, types))
        return false;
    // Nor can he be worn down, so a row with stamina is a unit's.
    const bool has_stamina = row.cell("stamina").find_first_of("123456789") != std::string::npos;
    const bool is_titled = cell_says(titles_in(row), "general commander");
    if (has_stamina) return is_titled && !leadership_in(row).empty();
    if (cell_says(troop, "general commander")) return true;
    return !leadership_in(row).empty() || (is_titled && troop.empty());
}

ListedCommander commander_in_row(const Row& row, Notes& notes) {
    Tree entry;
    entry.set("name", {row.title().empty() ? "Commander" : row.title()});
    if (const std::string text = leadership_in(row); !text.empty()) entry.set("leadership", {text});
    if (const auto division = value_in_cell(row.cell("division"), {.key = "division"}))
        entry.set("division", *division);
    if (const auto points = price_in(row, 1, notes)) entry.set("points", {std::int64_t{*points}});
    auto commander = from_tree<ListedCommander>(entry);

    const std::string rules = fmt::format("{}\n{}", row.cell("unenforced"), row.cell("rules"));
    commander.unenforced = special_rules_in(rules);
    const std::string titles =
        fmt::format("{} {} {}", titles_in(row), first_line(row.cell("troop")), row.description);
    const auto is_general = [](std::string_view word) { return same_name(word, "general"); };
    const auto is_titled = [&](const char* words) { return has_word(titles, words, "-,()\n"); };
    if ((is_titled("general") && !is_titled("sub deputy lieutenant vice ally allied")) ||
        std::ranges::any_of(commander.unenforced, is_general))
        commander.general = true;
    std::erase_if(commander.unenforced, [&](const std::string& rule) {
        return is_general(rule) || same_name(rule, "commander");
    });
    return commander;
}

}  // namespace astragal
