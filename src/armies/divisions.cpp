#include "armies/divisions.hpp"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/cell_text.hpp"
#include "base/names.hpp"
#include "game/wording.hpp"

namespace astragal {
namespace {

bool has_only_words(std::string_view text, std::string_view words) {
    const std::string plain = canonical(first_line(text));
    const auto given = split(plain, "-:&/,.*=");
    return !given.empty() && std::ranges::all_of(given, [&](std::string_view word) {
        return is_one_of(word, words);
    });
}

bool names_a_division(std::string_view text) {
    const bool is_a_mans =
        cell_says(text, "commander general") && text.find_first_of("(:,") == std::string_view::npos;
    if (is_a_total(text) || is_a_sentence(text) || is_a_mans) return false;
    return cell_says(text, "division brigade wing flank corps") ||
           has_only_words(text.substr(0, text.find_first_of("(:,")),
                          "the left right centre center middle reserve reserves van vanguard rear "
                          "rearguard advance main body battle line first second third 1st 2nd 3rd");
}

/// A kind of troops, under which a list gathers its rows.
bool names_a_kind(std::string_view text) {
    return has_only_words(
        text,
        "infantry cavalry foot horse mounted skirmishers artillery chariots elephants commanders "
        "generals leaders characters command army troops units core special rare allies allied "
        "mercenaries support options upgrades heavy medium light missile and other others");
}

/// The text of a row that has nothing else, or only a sum of points beside a division's name.
std::string title_in(const Row& row) {
    for (const char* key : {"title", "name", "troop", "division"}) {
        const std::string text = row.cell(key);
        if (text.empty()) continue;
        const bool has_a_sum = row.cells.size() == 2 && row.cells.contains("points") &&
                               (names_a_division(text) || text == row.cell("division"));
        return row.cells.size() == 1 || has_a_sum ? first_line(text) : "";
    }
    return "";
}

bool is_a_generals(const Row& row) {
    return cell_says(first_line(row.cell("name")) + ' ' + row.cell("troop"), "general");
}

bool has_a_leader(const Row& row) {
    return whole_number_in(row.cell("leadership")).value_or(0) > 0 || is_a_generals(row) ||
           cell_says(first_line(row.cell("name")) + ' ' + row.cell("troop"), "commander");
}

/// "Left", for "Division: Left" or "-- Left --".
std::string division_called(std::string_view title) {
    for (const std::string_view label : {"division:", "brigade:"}) {
        if (canonical(title).starts_with(label) && title.size() > label.size())
            title.remove_prefix(label.size());
    }
    constexpr std::string_view ornaments = " -=*#:";
    title.remove_prefix(std::min(title.find_first_not_of(ornaments), title.size()));
    return std::string(title.substr(0, title.find_last_not_of(ornaments) + 1));
}

/// The rows that are divisions' titles. One that does not say so is taken for one if every title
/// is over a commander, or if others do say so and it cannot be a unit.
std::set<std::size_t> division_titles_in(const Rows& list) {
    constexpr std::size_t most_words = 4;
    std::set<std::size_t> titles;
    std::vector<std::size_t> unsure;
    std::size_t over_leaders = 0;
    for (std::size_t index = 0; index + 1 < list.rows.size(); ++index) {
        const Row& row = list.rows[index];
        const std::string title = title_in(row);
        if (title.empty() || is_a_total(title) || is_only_a_number(title)) continue;
        const bool is_over_a_leader = has_a_leader(list.rows[index + 1]);
        if (row.cells.contains("division") || names_a_division(title)) {
            titles.insert(index);
        } else if (!has_a_leader(row) && !is_a_sentence(title) &&
                   split(title).size() <= most_words &&
                   (!names_a_kind(title) ||
                    (is_over_a_leader && !cell_says(title,
                                                    "commanders generals leaders characters "
                                                    "command army")))) {
            unsure.push_back(index);
            over_leaders += is_over_a_leader ? 1 : 0;
        }
    }
    const bool are_all_led = over_leaders == unsure.size() && over_leaders + titles.size() > 1;
    const bool has_others = !titles.empty() && is_given_in_full(list);
    for (const std::size_t index : unsure) {
        // What stands above the first headings may be the army's name.
        const bool is_of_army = index == 0 && !has_a_leader(list.rows[1]);
        if (are_all_led || (has_others && !is_of_army)) titles.insert(index);
    }
    return titles;
}

/// Whether divisions are written once each, over the rows that are theirs.
bool are_written_once(const Rows& list) {
    std::set<std::string> seen;
    std::size_t with_rows_below = 0;
    bool is_just_below = false;
    for (const Row& row : list.rows) {
        const bool is_written = row.cells.contains("division");
        if (is_written && !seen.insert(canonical(row.cell("division"))).second) return false;
        with_rows_below += is_just_below && !is_written ? 1 : 0;
        is_just_below = is_written;
    }
    // If only the last has rows below it, they may be of any.
    const auto has_none = [](const Row& row) { return !row.cells.contains("division"); };
    const bool ends_in_a_blank = !list.rows.empty() && has_none(list.rows.back());
    return seen.size() == 1 || with_rows_below > (ends_in_a_blank ? 1U : 0U);
}

}  // namespace

bool is_a_usual_title(std::string_view text) {
    return names_a_division(text) || names_a_kind(text);
}

void read_division_titles(Rows& list) {
    const std::set<std::size_t> titles = division_titles_in(list);
    std::vector<Row> rows;
    std::vector<std::string> names;
    std::string division;
    for (std::size_t index = 0; index < list.rows.size(); ++index) {
        Row& row = list.rows[index];
        if (titles.contains(index)) {
            names.push_back(division = division_called(title_in(row)));
            for (const Row& option : row.options)
                list.skipped.push_back(
                    skipped_for(option, "it looks like an option, but no unit is above it"));
            continue;
        }
        if (cell_says(title_in(row), "commanders generals leaders characters")) division.clear();
        if (!division.empty()) row.cells.emplace("division", division);
        rows.push_back(std::move(row));
    }
    list.rows = std::move(rows);
    if (!names.empty())
        list.notes.push_back(fmt::format("Titles read as divisions: {}.", fmt::join(names, ", ")));
}

void fill_divisions_down(Rows& list) {
    const auto has_division = [](const Row& row) { return row.cells.contains("division"); };
    const auto first = std::ranges::find_if(list.rows, has_division);
    const bool has_gaps = std::any_of(first, list.rows.end(), [&](const Row& row) {
        return !has_division(row) && row.cells.size() > 1 && !is_a_generals(row) &&
               !is_a_total(row.cell("name"));
    });
    if (!has_gaps) return;
    if (!are_written_once(list)) {
        list.notes.emplace_back("A row whose division is blank is in none.");
        return;
    }
    std::string division;
    bool is_led = false;
    for (Row& row : std::span(first, list.rows.end())) {
        if (has_division(row)) {
            division = row.cell("division");
            is_led = false;
        }
        // A general below a division that has its commander is over them all.
        if (!is_led || !is_a_generals(row)) row.cells.emplace("division", division);
        is_led |= has_a_leader(row);
    }
    list.notes.emplace_back("A row whose division is blank is in that of the row above.");
}

}  // namespace astragal
