#include "armies/enrolment.hpp"

#include <cmath>
#include <regex>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/names.hpp"

namespace astragal {
namespace {

constexpr std::size_t most_special_rules = 40;

bool cell_says(const std::string& cell, std::string_view words) {
    return has_word(one_line(cell), words, "-,():");
}

/// A whole number as a spreadsheet may format it: "1,200", "1.200", "7.0".
std::string plain_number(const std::string& text) {
    static const std::regex grouped(R"([1-9]\d{0,2}([,. ]\d{3})+)");
    static const std::regex separator("[,. ]");
    static const std::regex no_fraction(R"([.,]0{1,2}$)");
    return std::regex_replace(text, std::regex_match(text, grouped) ? separator : no_fraction, "");
}

/// "12.500" is twelve and a half in one country, and thousands in the next.
void note_doubtful_number(const Row& row, const std::string& key, Notes& notes) {
    static const std::regex doubtful(R"([1-9]\d{0,2}[,.]\d{3})");
    const std::string text = one_line(row.cell(key));
    if (std::regex_match(text, doubtful))
        notes.push_back(fmt::format("{} under {} is read as {}.", text, key, plain_number(text)));
}

std::optional<int> price_in(const Row& row, Notes& notes) {
    note_doubtful_number(row, "points", notes);
    std::string text = plain_number(one_line(row.cell("points")));
    if (text.empty() || text == "-") return std::nullopt;
    std::ranges::replace(text, ',', '.');
    return refused_at("points", [&] {
        const Decimal exact =
            parse_decimal(split(text, " p").empty() ? text : split(text, " p").front());
        const auto whole = std::llround(static_cast<double>(exact.scaled) / Decimal::scale);
        if (exact.scaled % Decimal::scale != 0)
            notes.push_back(fmt::format("Its {} points are rounded to {}.", exact.text(), whole));
        return Codec<int>::read({std::int64_t{whole}}).value;
    });
}

std::vector<std::string> special_rules_in(std::string_view cell) {
    std::vector<std::string> names;
    for (std::string& name : rule_names(cell)) {
        if (!find_name(name, names)) names.push_back(std::move(name));
        if (names.size() > most_special_rules)
            refuse("it has more than the limit of {} special rules", most_special_rules);
    }
    return names;
}

/// Nothing for a cell that leaves the matter to the unit's type. A dash is "none".
std::optional<Tree> value_of(const std::string& cell, const Form& form) {
    using enum Form::Kind;
    const std::string line = one_line(cell);
    if (line.empty()) return std::nullopt;
    if (form.kind == choices || form.kind == texts) return to_tree(special_rules_in(cell));
    // A spreadsheet saves TRUE and FALSE in its own language.
    if (form.kind == flag && cell_says(line, "y x 1 ✓ wahr vrai vero verdadero waar"))
        return Tree{true};
    if (form.kind == flag && cell_says(line, "n 0 falsch faux falso onwaar")) return Tree{false};
    if (line != "-" && line != "–" && line != "—")
        return Tree{form.kind == number ? plain_number(line) : line};
    if (form.kind == number && form.least == 0) return to_tree(0);
    if (find_name("none", form.choices)) return Tree{"none"};
    return std::nullopt;
}

/// Refuses a row that stands among the units but is not one.
void require_a_unit(const Row& row) {
    const auto is_blank = [&](const char* key) { return !value_of(row.cell(key), {}); };
    const std::string title = row.cell(is_blank("troop") ? "name" : "troop");
    if (cell_says(title,
                  "total totals subtotal subtotals sum average summe gesamt gesamtsumme "
                  "zwischensumme somme totaux totale somma suma totaal razem"))
        refuse("it looks like a row of totals");
    if (is_blank("troop") && is_blank("name")) refuse("it has neither a name nor a troop type");
    if (row.cells.size() == 1 && cell_says(title, "division brigade wing") &&
        !cell_says(title, "commander general"))
        refuse("it looks like the title of the rows below");
}

/// Whether most rows of more than one cell give both a type and a price.
bool is_typed_and_priced(const Rows& list) {
    std::ptrdiff_t majority = 0;
    for (const Row& row : list.rows) {
        if (row.cells.size() == 1) continue;
        majority += row.cells.contains("troop") && row.cells.contains("points") ? 1 : -1;
    }
    return majority > 0;
}

/// 1 for an empty cell. "2x" and "x2" are 2.
std::size_t copies_of(const Row& row) {
    constexpr int most_copies = 500;
    std::string count = canonical(plain_number(one_line(row.cell("count"))));
    if (count.starts_with('x') != count.ends_with('x'))
        std::erase_if(count, [](char letter) { return letter == 'x' || letter == '-'; });
    if (count.empty()) return 1;
    return static_cast<std::size_t>(
        refused_at("count", [&] { return parse_int(count, 1, most_copies); }));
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
          wants_types_(is_typed_and_priced(list)),
          imported_(&imported) {}

    /// Refuses a bad row, and then adds nothing.
    void add(const Row& row) {
        require_a_unit(row);
        const std::size_t copies = copies_of(row);
        Notes notes = row.notes;
        if (is_commander(row)) {
            const ListedCommander commander = commander_in(row, notes);
            std::vector<ListedCommander>& commanders = imported_->army.commanders;
            commanders.insert(commanders.end(), copies, commander);
            for (const std::string& note : notes)
                imported_->notes.push_back(fmt::format("{}: {}", commander.name, note));
            return;
        }
        if (wants_types_ && row.cells.size() == 1 && row.cells.contains("name"))
            refuse("it looks like a title or a remark; if it is a unit, give it a type");
        const Recruit unit = unit_in(row, notes);
        imported_->army.units.insert(imported_->army.units.end(), copies, unit);
        imported_->inferred.insert(imported_->inferred.end(), copies, notes);
    }

private:
    static std::string leadership_in(const Row& row) {
        const std::string text = plain_number(one_line(row.cell("leadership")));
        return text == "0" || text == "-" ? "" : text;
    }

    /// As "General on elephant" does.
    [[nodiscard]] bool mentions_a_type(const std::string& cell) const {
        const std::string words = fmt::format("-{0}-{0}s-", canonical(one_line(cell)));
        return std::ranges::any_of(form_.find("troop")->choices, [&](const std::string& key) {
            return words.find(fmt::format("-{}-", key)) != std::string::npos;
        });
    }

    [[nodiscard]] bool is_commander(const Row& row) const {
        if (!quartermaster_->lists_commanders()) return false;
        const std::string troop = one_line(row.cell("troop"));
        if (same_name(troop, "general") || same_name(troop, "commander")) return true;
        // A commander cannot be worn down, so a row with stamina is a unit's.
        const std::string stamina = plain_number(one_line(row.cell("stamina")));
        const bool has_stamina = stamina.find_first_of("123456789") != std::string::npos;
        if (find_name(troop, form_.find("troop")->choices)) return false;
        // Nor is he more than one figure.
        const std::string figures = plain_number(one_line(row.cell("figures")));
        if (figures != "1" && figures.find_first_of("123456789") != std::string::npos) return false;
        if (figures == "1" && mentions_a_type(troop.empty() ? row.cell("name") : troop))
            return false;
        const bool is_titled = cell_says(row.cell("name"), "general commander");
        if (has_stamina) return is_titled && !leadership_in(row).empty();
        if (cell_says(troop, "general commander")) return true;
        return !leadership_in(row).empty() || (is_titled && troop.empty());
    }

    static ListedCommander commander_in(const Row& row, Notes& notes) {
        Tree entry;
        const std::string name = one_line(row.cell(row.cells.contains("name") ? "name" : "troop"));
        entry.set("name", {name.empty() ? "Commander" : name});
        if (const std::string text = leadership_in(row); !text.empty())
            entry.set("leadership", {text});
        if (const auto division = value_of(row.cell("division"), {}))
            entry.set("division", *division);
        auto commander = from_tree<ListedCommander>(entry);

        const std::string rules = fmt::format("{}\n{}", row.cell("unenforced"), row.cell("rules"));
        commander.unenforced = special_rules_in(rules);
        const std::string titles =
            fmt::format("{} {} {}", name, row.cell("troop"), row.description);
        const auto is_general = [](std::string_view word) { return same_name(word, "general"); };
        const auto is_titled = [&](const char* words) { return has_word(titles, words, "-,()\n"); };
        if ((is_titled("general") && !is_titled("sub deputy lieutenant vice ally allied")) ||
            std::ranges::any_of(commander.unenforced, is_general))
            commander.general = true;
        std::erase_if(commander.unenforced, [&](const std::string& rule) {
            return is_general(rule) || same_name(rule, "commander");
        });
        commander.points = price_in(row, notes);
        return commander;
    }

    Recruit unit_in(const Row& row, Notes& notes) const {
        Tree entry;
        for (const Column& column : columns_) {
            if (column.form.key.empty() || column.key == "points") continue;
            const auto value = value_of(row.cell(column.key), column.form);
            if (!value) continue;
            if (column.form.kind == Form::Kind::number)
                note_doubtful_number(row, column.key, notes);
            if (!column.within.empty() && entry.find(column.within) == nullptr)
                entry.set(column.within, {});
            (column.within.empty() ? entry : *entry.find(column.within))
                .set(column.form.key, *value);
        }
        std::ranges::move(quartermaster_->interpret(entry, row.description),
                          std::back_inserter(notes));
        name_after_its_type(entry, one_line(row.cell("troop")));
        if (const auto points = price_in(row, notes)) entry.set("points", to_tree(*points));
        if (!leadership_in(row).empty())
            notes.emplace_back(
                "Its leadership is not read: only a commander has one, on a row of his own.");
        return recruit(form_.tidied(entry), *quartermaster_);
    }

    const Quartermaster* quartermaster_;
    Form form_;
    std::vector<Column> columns_;
    bool wants_types_;
    Imported* imported_;
};

}  // namespace

void enrol(const Rows& list, const Quartermaster& quartermaster, Imported& imported) {
    imported.skipped = list.skipped;
    imported.notes = list.notes;
    imported.unread = list.unread;
    for (const Column& column : columns_of(quartermaster))
        imported.column_keys.push_back(column.key);
    Enrolment enrolment(list, quartermaster, imported);
    for (const Row& row : list.rows) {
        try {
            enrolment.add(row);
        } catch (const InputError& error) {
            const std::string name =
                one_line(row.cell(row.cells.contains("name") ? "name" : "troop"));
            std::string why = fmt::to_string(fmt::join(split(error.what(), "\n"), "; "));
            if (why.starts_with(name + ": ")) why.erase(0, name.size() + 2);
            imported.skipped.push_back({name.empty() ? "A row with no name" : name, why, row.line});
        }
        if (imported.army.units.size() + imported.army.commanders.size() > most_listed_units)
            refuse("it has more than the limit of {} units and commanders", most_listed_units);
    }
    std::ranges::stable_sort(imported.skipped, {}, &Skipped::line);
}

}  // namespace astragal
