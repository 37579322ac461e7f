#include "armies/spreadsheet.hpp"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/army_file.hpp"
#include "armies/grid.hpp"
#include "base/names.hpp"
#include "formats/csv.hpp"

namespace astragal {
namespace {

/// Every way to head a column, each with the column's key.
class Headings {
public:
    explicit Headings(const Quartermaster& quartermaster, const ColumnChoices& columns = {}) {
        for (const auto& [heading, key] : columns) known_.emplace(canonical(heading), key);
        for (const Column& column : columns_of(quartermaster)) {
            keys_.push_back(column.key);
            known_.emplace(column.key, column.key);
            if (column.form.kind == Form::Kind::length) lengths_.insert(column.key);
        }
        for (const auto& [heading, key] : quartermaster.synonyms()) known_.emplace(heading, key);
        for (const auto& [key, headings] :
             {std::pair{"name", "unit units unit-name"},
              {"troop", "type troops troop-type unit-type"},
              {"figures", "figs models men"},
              {"front", "frontage files"},
              {"points", "pts cost price"},
              {"count", "qty quantity"},
              {"leadership", "ld"},
              {"unenforced", "special specials special-rules rules not-enforced"}}) {
            if (!known_.contains(key)) continue;
            for (const std::string_view heading : split(headings)) known_.emplace(heading, key);
        }
    }

    /// "Short Range (dice):" is `short-range`. Empty if it is not known, as for "Cost/fig".
    [[nodiscard]] std::string key_of(std::string_view heading) const {
        if (canonical(one_line(heading)).find("total") != std::string::npos) return "";
        const std::string words = one_line(heading.substr(0, heading.find_first_of("(.:/")));
        const auto found = known_.find(canonical(words));
        if (found == known_.end()) return "";
        const bool is_of_one_figure =
            found->second == "points" && has_word(heading, "fig figure model man", "-/().:");
        const bool is_not_in_inches =
            lengths_.contains(found->second) && has_word(heading, "cm mm paces", "-/().:");
        return is_of_one_figure || is_not_in_inches ? "" : found->second;
    }

    [[nodiscard]] std::size_t count_in(const GridRow& row) const {
        std::set<std::string_view> known;
        for (const auto& [column, text] : row.cells) {
            if (!key_of(text).empty()) known.insert(text);
        }
        return known.size();
    }

    /// Whether a row is mostly headings.
    [[nodiscard]] bool fill(const GridRow& row) const {
        const std::size_t known = count_in(row);
        return known > 1 && 2 * known > row.cells.size();
    }

    [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

private:
    std::vector<std::string> keys_;
    std::map<std::string, std::string> known_;
    std::set<std::string> lengths_;
};

constexpr std::size_t most_rows_above = 50;

/// The row near the top that has the most headings.
auto fullest_row(const Grid& sheet, const Headings& headings) {
    const auto top = std::span(sheet.rows).first(std::min(sheet.rows.size(), most_rows_above));
    const auto count = [&](const GridRow& row) { return headings.count_in(row); };
    return sheet.rows.begin() + (std::ranges::max_element(top, {}, count) - top.begin());
}

std::size_t most_headings(const Grid& sheet, const Headings& headings) {
    return sheet.rows.empty() ? 0 : headings.count_in(*fullest_row(sheet, headings));
}

/// The key of each column that has a heading. It is empty for one that is not read.
using ColumnKeys = std::map<std::size_t, std::string>;

bool is_of_numbers(std::size_t column, std::span<const GridRow> rows) {
    return std::ranges::all_of(rows, [&](const GridRow& row) {
        return std::ranges::all_of(row.cells, [&](const auto& cell) {
            return cell.first != column || split(cell.second, "0123456789 ").empty();
        });
    });
}

/// What a heading means may turn on the others, and on the cells below it.
ColumnKeys keys_under(const std::map<std::size_t, std::string>& texts,
                      std::span<const GridRow> body, const Headings& headings) {
    const auto has = [&](std::string_view word) {
        return std::ranges::any_of(texts,
                                   [&](const auto& each) { return same_name(each.second, word); });
    };
    ColumnKeys keys;
    std::map<std::string, int> claims;
    for (const auto& [column, heading] : texts) {
        std::string meant = heading;
        if (same_name(heading, "unit") && has("name")) meant = "type";
        if (same_name(heading, "units") && is_of_numbers(column, body)) meant = "count";
        if (same_name(heading, "army") && has("nation")) meant = "";
        ++claims[keys[column] = headings.key_of(meant)];
    }
    // Beside another Move, "Move (road)" is something else.
    for (const auto& [column, heading] : texts) {
        if (claims[keys[column]] > 1 && heading.find_first_of("(/") != std::string::npos)
            keys[column].clear();
    }
    return keys;
}

/// Of headings in several rows, as merged cells give, the lowest of each column counts.
ColumnKeys read_headings(std::span<const GridRow> rows, std::span<const GridRow> body,
                         const Headings& headings, const std::string& file, Notes& notes) {
    constexpr std::size_t most_columns = 200;
    const Place place{file, rows.back().line};
    std::map<std::size_t, std::string> texts;
    for (const GridRow& row : rows) {
        for (const auto& [column, heading] : row.cells) texts[column] = heading;
    }
    if (texts.size() > most_columns)
        refuse("{}: it has more than the limit of {} columns", place.text(), most_columns);

    ColumnKeys keys = keys_under(texts, body, headings);
    std::map<std::string, std::string> headed;
    std::vector<std::string> unread;
    for (const auto& [column, heading] : texts) {
        const std::string& key = keys[column];
        if (key.empty()) {
            unread.push_back(in_quotes(one_line(heading)));
        } else if (!headed.emplace(key, heading).second) {
            refuse("{}: the columns {} and {} both give `{}`; rename or remove one", place.text(),
                   in_quotes(headed[key]), in_quotes(heading), key);
        }
    }
    const std::string note = fmt::format("Columns that are not read: {}.", fmt::join(unread, ", "));
    if (!unread.empty() && (notes.empty() || notes.back() != note)) notes.push_back(note);
    return keys;
}

void read_row(const GridRow& cells, const ColumnKeys& keys, Rows& list) {
    Row row{.line = cells.line};
    for (const auto& [column, text] : cells.cells) {
        const auto key = keys.find(column);
        if (key != keys.end() && !key->second.empty()) row.cells[key->second] = text;
        if (key == keys.end() && column > keys.begin()->first && row.notes.empty()) {
            row.notes.push_back(fmt::format(
                "{} is under no heading, and is not read. A cell that holds the separator needs "
                "quotation marks.",
                in_quotes(one_line(text))));
        }
    }
    if (row.cells.empty()) {
        list.skipped.push_back({one_line(cells.cells.front().second),
                                "it has nothing in the columns that are read", row.line});
    } else {
        list.rows.push_back(std::move(row));
    }
}

std::string template_cell(const Tree& unit, const Column& column) {
    const Tree* holder = column.within.empty() ? &unit : unit.find(column.within);
    const Tree* value = holder != nullptr ? holder->find(column.form.key) : nullptr;
    if (value == nullptr) return "";
    if (value->as<Tree::List>() == nullptr) return value->text();
    return csv_text(fmt::to_string(fmt::join(from_tree<std::vector<std::string>>(*value), ", ")));
}

}  // namespace

std::size_t known_headings(const Grid& sheet, const Quartermaster& quartermaster,
                           const ColumnChoices& columns) {
    return most_headings(sheet, Headings(quartermaster, columns));
}

Rows read_spreadsheet(const Source& file, const Quartermaster& quartermaster,
                      const ColumnChoices& columns) {
    const Headings headings(quartermaster, columns);
    Grid best;
    for (const char separator : {',', ';', '\t'}) {
        Grid grid = read_grid(file, separator);
        if (most_headings(grid, headings) > most_headings(best, headings)) best = std::move(grid);
    }
    return read_sheet(best, file.name, quartermaster, columns);
}

Rows read_sheet(const Grid& sheet, const std::string& file, const Quartermaster& quartermaster,
                const ColumnChoices& columns) {
    const Headings headings(quartermaster, columns);
    if (most_headings(sheet, headings) == 0) {
        refuse("{}: it has no row of headings that these rules know: {}", file,
               fmt::join(headings.keys(), ", "));
    }
    if (!sheet.fault.empty()) throw InputError(sheet.fault);
    const auto is_headings = [&](const GridRow& row) { return headings.fill(row); };
    const auto first = std::find_if(sheet.rows.begin(), fullest_row(sheet, headings), is_headings);
    check_entries(static_cast<std::size_t>(sheet.rows.end() - first) - 1, file);
    Rows list;
    // A sheet may hold several tables, each under its own headings.
    for (auto top = first; top != sheet.rows.end();) {
        auto row = std::find_if_not(top + 1, sheet.rows.end(), is_headings);
        const auto end = std::find_if(row, sheet.rows.end(), is_headings);
        const ColumnKeys keys = read_headings({top, row}, {row, end}, headings, file, list.notes);
        for (top = end; row != end; ++row) read_row(*row, keys, list);
    }
    return list;
}

std::string spreadsheet_template(const Quartermaster& quartermaster) {
    const std::vector<Column> columns = columns_of(quartermaster);
    std::string text = fmt::format("{}\n", fmt::join(Headings(quartermaster).keys(), ","));
    for (const Tree& unit : quartermaster.example()) {
        std::vector<std::string> cells;
        cells.reserve(columns.size());
        for (const Column& column : columns) cells.push_back(template_cell(unit, column));
        text += fmt::format("{}\n", fmt::join(cells, ","));
    }
    return text;
}

}  // namespace astragal
