#include "armies/enrolment.hpp"

#include <fmt/format.h>

#include "armies/cell_text.hpp"
#include "armies/divisions.hpp"
#include "armies/options.hpp"
#include "armies/row_commanders.hpp"
#include "armies/row_options.hpp"
#include "armies/row_values.hpp"
#include "base/names.hpp"
#include "game/wording.hpp"

namespace astragal {
namespace {

bool is_blank_in(const Row& row, const char* key) {
    const std::string text = one_line(row.cell(key));
    return text.empty() || is_a_dash(text);
}

/// Its division may have come from the rows above.
bool has_one_cell(const Row& row) {
    return row.cells.size() - row.cells.count("division") == 1;
}

/// Refuses a row that stands among the units and commanders but is neither.
void require_an_entry(const Row& row) {
    const std::string title = first_line(row.cell(is_blank_in(row, "troop") ? "name" : "troop"));
    if (is_a_total(title)) refuse("it looks like a row of totals");
    if (row.cells.contains("title") || (has_one_cell(row) && is_a_sentence(title)))
        refuse("it looks like a title or a remark");
    if (is_blank_in(row, "troop") && is_blank_in(row, "name"))
        refuse("it has neither a name nor a troop type");
    if (has_one_cell(row) && cell_says(title, "division brigade wing") &&
        !cell_says(title, "commander general"))
        refuse("it looks like the title of the rows below");
    if (is_one_of(row.title(), "#REF! #N/A #NAME? #VALUE! #DIV/0!"))
        refuse("its name is a spreadsheet's error");
}

/// As an option's row has, where it changes nothing.
bool has_only_dashes(const Row& row) {
    std::size_t dashes = 0;
    for (const auto& [key, text] : row.cells) {
        if (is_one_of(key, "name points count")) continue;
        if (is_a_dash(text)) {
            ++dashes;
        } else if (is_a_value(text)) {
            return false;
        }
    }
    return dashes > 3;
}

/// 1 for an empty cell.
std::size_t copies_of(const Row& row) {
    constexpr int most_copies = 500;
    const std::string text = one_line(row.cell("count"));
    if (text.empty()) return 1;
    const auto count = copies_in(text);
    if (count == 0 || is_a_dash(text)) refuse("its count is {}, so the army has none", text);
    return static_cast<std::size_t>(refused_at(
        "count", [&] { return parse_int(count ? std::to_string(*count) : text, 1, most_copies); }));
}

/// As "3 x Hoplites" and "Hoplites (x3)" do. They may as well be figures as units.
bool has_a_count(std::string_view name) {
    const auto words = split(name, " ()");
    if (words.size() > 2 && whole_number_in(words[0]) > 1 && is_one_of(words[1], "x X ×"))
        return true;
    return words.size() > 1 && std::ranges::any_of(words, [](std::string_view word) {
               return !whole_number_in(word) && copies_in(word) > 1;
           });
}

/// "Praetorian heavy infantry" under Type is a name as well, if the row has no other.
void name_after_its_type(Tree& entry, const std::string& written) {
    const Tree* troop = entry.find("troop");
    if (entry.find("name") == nullptr && troop != nullptr && !same_name(written, troop->text()))
        entry.set("name", {written});
}

class Enrolment {
public:
    Enrolment(const Rows& list, const Quartermaster& quartermaster, Imported& imported)
        : quartermaster_(&quartermaster),
          form_(quartermaster.unit_form()),
          columns_(columns_of(quartermaster)),
          is_in_full_(is_given_in_full(list)),
          is_priced_(
              2 * count_rows(list, [](const Row& row) { return row.cells.contains("points"); }) >
              list.rows.size()),
          is_numbered_(
              2 * count_rows(list, [](const Row& row) { return is_only_a_number(row.title()); }) >
              list.rows.size()),
          imported_(&imported) {}

    /// Refuses a bad row, and then adds nothing.
    void add(const Row& row) {
        require_an_entry(row);
        const std::size_t copies = copies_of(row);
        Notes notes = row.notes;
        if (quartermaster_->lists_commanders() &&
            is_a_commanders_row(row, form_.find("troop")->choices)) {
            const ListedCommander commander = commander_in_row(row, notes);
            std::vector<ListedCommander>& commanders = imported_->army.commanders;
            commanders.insert(commanders.end(), copies, commander);
            for (const std::string& note : notes)
                imported_->notes.push_back(fmt::format("{}: {}", commander.name, note));
            skip_options(row, "it is an option for a commander, and only units have those");
            return;
        }
        require_a_unit(row);
        const Recruit unit = with_its_options(unit_in(row, notes), row, notes);
        imported_->army.units.insert(imported_->army.units.end(), copies, unit);
        imported_->inferred.insert(imported_->inferred.end(), copies, notes);
    }

    void skip(const Row& row, std::string_view why) {
        imported_->skipped.push_back(skipped_for(row, why));
        skip_options(row, fmt::format("it is an option for line {}, which is skipped", row.line));
    }

private:
    static std::size_t count_rows(const Rows& list, bool (*holds)(const Row&)) {
        return static_cast<std::size_t>(std::ranges::count_if(list.rows, holds));
    }

    void skip_options(const Row& row, std::string_view why) {
        for (const Row& option : row.options)
            imported_->skipped.push_back(skipped_for(option, why));
    }

    void require_a_unit(const Row& row) const {
        const bool is_named = row.cells.contains("name");
        if (is_in_full_ && has_one_cell(row) &&
            (is_named || (is_priced_ && is_a_usual_title(row.title()))))
            refuse("it looks like a title or a remark; if it is a unit, give it a type");
        const bool is_typed =
            is_named && (row.cells.contains("troop") || row.cells.contains("arms"));
        if (!is_numbered_ && !is_typed && is_only_a_number(row.title()))
            refuse("its name is a number, so its cells may be in the wrong columns");
        if (!is_typed && is_a_sentence(row.title()) && cell_says(row.title(), "they these it"))
            refuse("its name looks like a remark; if it is a unit, give it a type");
        if (!row.cells.contains("points") && whole_number_in(row.cell("rules")) > 0)
            refuse("its special rules are a number, so its cells may be in the wrong columns");
        if (!is_typed && has_only_dashes(row))
            refuse("it has dashes for all its numbers; if it is an option, put + before its name");
    }

    Recruit unit_in(const Row& row, Notes& notes) const {
        Tree entry;
        put_cells(row, columns_, entry, notes);
        if (row.cell("name").find_first_of("\r\n") != std::string::npos)
            notes.emplace_back("Only the first line of its name is read.");
        if (!row.cells.contains("count") && has_a_count(row.title()))
            notes.emplace_back("The number in its name is not read. Copies go in a Qty column.");
        std::ranges::move(quartermaster_->interpret(entry, row.description),
                          std::back_inserter(notes));
        name_after_its_type(entry, first_line(row.cell("troop")));
        if (const auto points = price_in(row, figures_in(row), notes))
            entry.set("points", {std::int64_t{*points}});
        if (!leadership_in(row).empty())
            notes.emplace_back(
                "Its leadership is not read: only a commander has one, on a row of his own.");
        return recruit(form_.tidied(entry), *quartermaster_);
    }

    /// A bad option is skipped, and its unit is kept.
    Recruit with_its_options(const Recruit& unit, const Row& row, Notes& notes) {
        if (row.options.empty() && !row.least && !row.most) return unit;
        Tree::List options;
        std::vector<Skipped> skipped;
        for (const Row& option : row.options) {
            try {
                if (options.size() == most_options)
                    refuse("its unit has more than the limit of {} options", most_options);
                Notes own;
                options.push_back(option_entry_of(option, row, unit, *quartermaster_, own));
                for (const std::string& note : own)
                    notes.push_back(fmt::format("{}: {}", option.title(), note));
            } catch (const InputError& error) {
                skipped.push_back(skipped_for(option, error.what()));
            }
        }
        Tree entry = unit.entry;
        if (row.least) entry.set("least", to_tree(*row.least));
        if (row.most) entry.set("most", to_tree(*row.most));
        if (!options.empty()) entry.set("options", {std::move(options)});
        Recruit listed = recruit(entry, *quartermaster_);
        std::ranges::move(skipped, std::back_inserter(imported_->skipped));
        return listed;
    }

    const Quartermaster* quartermaster_;
    Form form_;
    std::vector<Column> columns_;
    bool is_in_full_;
    bool is_priced_;    ///< Most rows are.
    bool is_numbered_;  ///< Most rows have a number for a name.
    Imported* imported_;
};

}  // namespace

void enrol(const Rows& list, const Quartermaster& quartermaster, Imported& imported) {
    imported.skipped = list.skipped;
    imported.notes = list.notes;
    imported.unread = list.unread;
    imported.column_keys = column_keys_of(quartermaster);
    Enrolment enrolment(list, quartermaster, imported);
    for (const Row& row : list.rows) {
        try {
            enrolment.add(row);
        } catch (const InputError& error) {
            enrolment.skip(row, error.what());
        }
        if (imported.army.units.size() + imported.army.commanders.size() > most_listed_units)
            refuse("it has more than the limit of {} units and commanders", most_listed_units);
    }
    std::ranges::stable_sort(imported.skipped, {}, &Skipped::line);
}

}  // namespace astragal
