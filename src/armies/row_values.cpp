#include "armies/row_values.hpp"

#include <cmath>

#include <fmt/format.h>

#include "armies/army_file.hpp"
#include "armies/cell_text.hpp"
#include "base/names.hpp"

namespace astragal {
namespace {

void note_doubtful_number(const Row& row, const std::string& key, Notes& notes) {
    const std::string cell = one_line(row.cell(key));
    const std::string text = cell.substr(0, cell.find(' '));
    if (is_a_doubtful_number(text))
        notes.push_back(fmt::format("{} under {} is read as {}.", text, key, plain_number(text)));
}

}  // namespace

std::optional<Tree> value_in_cell(const std::string& cell, const Form& form) {
    using enum Form::Kind;
    const std::string line = one_line(cell);
    if (line.empty()) return std::nullopt;
    if (form.kind == choices || form.kind == texts)
        return to_tree(special_rules_in(is_a_dash(line) ? "" : cell));
    // A spreadsheet saves TRUE and FALSE in its own language.
    if (form.kind == flag && cell_says(line, "y x 1 ✓ wahr vrai vero verdadero waar"))
        return Tree{true};
    if (form.kind == flag && cell_says(line, "n 0 falsch faux falso onwaar")) return Tree{false};
    if (form.key == "name" || form.key == "troop" || form.key == "division")
        return is_a_dash(line) ? std::nullopt : std::optional(Tree{first_line(cell)});
    if (!is_a_dash(line)) return Tree{form.kind == number ? plain_number(line) : line};
    if (form.kind == number && form.least == 0) return to_tree(0);
    if (form.key == "short-range" && form.kind == text) return Tree{"0"};
    if (find_name("none", form.choices)) return Tree{"none"};
    return std::nullopt;
}

void put_cells(const Row& row, std::span<const Column> columns, Tree& entry, Notes& notes) {
    for (const Column& column : columns) {
        if (column.form.key.empty() || column.key == "points") continue;
        const auto value = value_in_cell(row.cell(column.key), column.form);
        if (!value) continue;
        if (column.form.kind == Form::Kind::number) note_doubtful_number(row, column.key, notes);
        if (!column.within.empty() && entry.find(column.within) == nullptr)
            entry.set(column.within, {});
        (column.within.empty() ? entry : *entry.find(column.within)).set(column.form.key, *value);
    }
}

std::optional<int> price_in(const Row& row, std::optional<int> figures, Notes& notes) {
    note_doubtful_number(row, "points", notes);
    return refused_at("points", [&]() -> std::optional<int> {
        const auto price = price_written_in(row.cell("points"));
        if (!price) return std::nullopt;
        if (price->is_per_figure && !figures)
            refuse("this is for each figure, and the row does not say how many there are");
        const int times = price->is_per_figure ? *figures : 1;
        const double exact = static_cast<double>(price->points.scaled) * times / Decimal::scale;
        const auto whole = std::llround(exact);
        if (price->is_per_figure) {
            notes.push_back(fmt::format("Its {} figures at {} make {} points.", times,
                                        price->points.text(), whole));
        } else if (price->points.scaled % Decimal::scale != 0) {
            notes.push_back(
                fmt::format("Its {} points are rounded to {}.", price->points.text(), whole));
        }
        const int size = Codec<int>::read({std::int64_t{std::abs(whole)}}).value;
        return whole < 0 ? -size : size;
    });
}

std::vector<std::string> special_rules_in(std::string_view cell) {
    constexpr std::size_t most_special_rules = 40;
    std::vector<std::string> names;
    for (std::string& name : rule_names(cell)) {
        if (!find_name(name, names)) names.push_back(std::move(name));
        if (names.size() > most_special_rules)
            refuse("it has more than the limit of {} special rules", most_special_rules);
    }
    return names;
}

}  // namespace astragal
