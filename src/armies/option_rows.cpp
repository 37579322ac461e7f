#include "armies/option_rows.hpp"

#include <ranges>

#include <fmt/format.h>

#include "armies/cell_text.hpp"
#include "base/names.hpp"
#include "game/wording.hpp"

namespace astragal {
namespace {

constexpr std::string_view lowering_words = "reduction reduce deduct deduction discount downgrade";

/// Whether its Type says "Option", and so is no troop type.
bool is_typed_as_option(const Row& row) {
    return is_one_of(canonical(row.cell("troop")), "option options upgrade upgrades extra");
}

bool is_worded_as_option(const Row& row) {
    const std::string plain = canonical(row.title());
    const auto words = split(plain, "-:,.()*>+");
    const auto word = [&](std::size_t index) { return index < words.size() ? words[index] : ""; };
    const bool is_marked = plain.starts_with('+') || plain.starts_with("↳");
    if (is_typed_as_option(row) || is_marked) return true;
    if (is_one_of(word(0), "extra additional supplement surcharge") &&
        is_one_of(word(1), "to for if cost points pts per"))
        return true;
    if (is_one_of(word(0), "upgrade option replace swap exchange") ||
        is_one_of(word(0), lowering_words))
        return words.size() > 1;
    // A unit's name may begin with one of these, so a row that has a type of its own is a unit.
    const bool has_own_type = row.cells.contains("name") && row.cells.contains("troop");
    const bool is_called_one = !words.empty() && is_one_of(words.back(), "upgrade option");
    const bool has_a_verb =
        is_one_of(word(0),
                  "add give make equip rearm convert remove increase improve to with without if "
                  "as optional optionally") ||
        (is_one_of(word(0), "arm mount field change") &&
         is_one_of(word(1), "them the unit units with on as to")) ||
        (is_one_of(word(0), "may can") &&
         is_one_of(word(1), "also be have take add carry use replace upgrade swap exchange")) ||
        (is_one_of(word(0), "any all each every one up unit units they") &&
         cell_says(plain, "may can"));
    return (has_a_verb || is_called_one) && !has_own_type && words.size() > 1;
}

std::optional<std::int64_t> scaled_price_of(const Row& row) {
    const auto price = price_if_sound(row.cell("points"));
    return price ? std::optional(price->points.scaled) : std::nullopt;
}

bool has_signed_price(const Row& row) {
    const std::string text = row.cell("points");
    const auto price = price_if_sound(text);
    return (price && price->has_sign && !same_name(text, "free")) || text.starts_with('+') ||
           cell_says(text, "extra more");
}

/// Whether it costs less than a point for each of its dice in a fight, as no unit does.
bool costs_less_than_its_dice(const Row& row) {
    const std::int64_t dice = whole_number_in(row.cell("clash")).value_or(0) +
                              whole_number_in(row.cell("sustained")).value_or(0);
    return scaled_price_of(row).value_or(0) < dice * Decimal::scale;
}

/// A spreadsheet drops the + of "+4". What is left is a row with a unit's numbers, and a price
/// that is far too low for them.
bool is_priced_as_option(const Row& row, const Row& above) {
    const auto price = scaled_price_of(row);
    const std::int64_t whole = scaled_price_of(above).value_or(0);
    const bool has_own_type = row.cells.contains("name") && row.cells.contains("troop");
    if (!price || whole == 0 || has_own_type || whole_number_in(row.cell("points")) == 0)
        return false;
    if (whole_number_in(row.cell("stamina")) > 0 && 3 * *price <= whole &&
        costs_less_than_its_dice(row) && !costs_less_than_its_dice(above))
        return true;
    const auto repeats = std::ranges::count_if(row.cells, [&](const auto& cell) {
        return is_only_a_number(cell.second) && cell.second == above.cell(cell.first);
    });
    return 4 * *price <= whole && repeats > 3 && row.cell("stamina") == above.cell("stamina");
}

/// A line about a unit, or a title over its options.
bool is_an_aside(const Row& row) {
    return row.cells.size() == 1 &&
           (is_a_sentence(row.title()) || cell_says(row.title(), "options upgrades extras"));
}

/// The words by which an option speaks of a unit.
struct Subject {
    std::vector<std::string> words;
    /// A unit must have them all. If not, they may run on past its name.
    bool is_exact = false;
};

/// "heavy cavalry", for "Extra to make heavy cavalry elite". After "the" it may be any name.
Subject subject_of(const Row& option) {
    const Wording wording(option.title());
    const std::vector<std::string>& words = wording.affirmed();
    const auto the = std::ranges::find(words, "the");
    const auto verb = std::ranges::find_if(words, [](const std::string& word) {
        return is_one_of(word, "make give arm equip upgrade downgrade field mount rate");
    });
    const auto before = the != words.end() ? the : verb;
    if (before == words.end()) return {};
    const auto last = std::find_if(before + 1, words.end(), [](const std::string& word) {
        return is_one_of(word,
                         "unit units to into as with infantry cavalry warband warbands skirmishers "
                         "archers slingers chariots elephants artillery legionaries hoplites");
    });
    const bool is_of_troops =
        last != words.end() && !is_one_of(*last, "unit units to into as with");
    // "Extra to make heavy cavalry" says what a unit becomes.
    if (is_of_troops && (before == the || last + 1 != words.end())) {
        return {std::vector<std::string>(before + 1, last + 1),
                before != the || is_one_of(*(before + 1), "heavy medium light")};
    }
    return before == the ? Subject{std::vector<std::string>(before + 1, last)} : Subject{};
}

/// The nearest row above that is no aside, unless the option speaks of another: "the cavalry".
Row* unit_for(const Row& option, std::vector<Row>& above) {
    constexpr std::size_t most_rows_up = 50;
    const Subject subject = subject_of(option);
    Row* best = nullptr;
    std::ptrdiff_t most = -1;
    for (Row& row : above | std::views::reverse | std::views::take(most_rows_up)) {
        if (is_an_aside(row)) continue;
        const Wording own(fmt::format("{}\n{}", row.title(), row.cell("troop")));
        const auto is_own = [&](const std::string& word) { return own.says(word); };
        const auto end = std::ranges::find_if_not(subject.words, is_own);
        const std::ptrdiff_t shared =
            subject.is_exact && end != subject.words.end() ? 0 : end - subject.words.begin();
        if (shared <= most) continue;
        most = shared;
        best = &row;
    }
    return best;
}

/// Makes its price a signed extra. Refuses one that may be the price of the whole unit.
void settle_extra(Row& option, const Row& unit) {
    const auto price = scaled_price_of(option);
    if (!price || has_signed_price(option)) return;
    const auto whole = scaled_price_of(unit);
    if (whole && *price > 0 && 2 * *price > *whole && !cell_says(option.title(), "extra")) {
        refuse(
            "it looks like an option, but its price may be the whole unit's; write the "
            "difference, with + or -");
    }
    if (*price > 0 && cell_says(option.title(), lowering_words))
        option.cells["points"].insert(0, "-");
}

void attach(Row option, std::vector<Row>& above) {
    Row* unit = unit_for(option, above);
    if (unit == nullptr) refuse("it looks like an option, but no unit is above it");
    if (cell_says(option.title(), "any all every"))
        refuse("it may be an option for several units; put it under each, without \"any\"");
    settle_extra(option, *unit);
    if (copies_in(option.cell("count")) > 0)
        option.notes.emplace_back("Its count is not read. It is offered, and not yet taken.");
    const std::string name = option.title();
    if (is_typed_as_option(option) || !option.cells.contains("name")) option.cells.erase("troop");
    option.cells["name"] = name;
    unit->options.push_back(std::move(option));
}

}  // namespace

void gather_options(Rows& list) {
    std::vector<Row> units;
    for (Row& row : list.rows) {
        const bool is_a_remark = is_an_aside(row) || row.cells.contains("title");
        try {
            if (!is_a_remark && (has_signed_price(row) || is_worded_as_option(row))) {
                attach(row, units);
            } else if (!units.empty() && is_priced_as_option(row, units.back())) {
                refuse(
                    "its price is so low that it may be an option for the unit above; if it "
                    "is, put + before its name, and if not, give it a type");
            } else {
                units.push_back(std::move(row));
            }
        } catch (const InputError& doubt) {
            list.skipped.push_back(skipped_for(row, doubt.what()));
        }
    }
    list.rows = std::move(units);
}

}  // namespace astragal
