#include "armies/grid.hpp"

#include <memory>

#include <csv.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/csv.hpp"

namespace astragal {
namespace {

constexpr std::size_t most_cells = 200'000;

/// What libcsv's callbacks gather.
struct Gathering {
    Grid grid;
    GridRow row{1};
    std::size_t column = 0;
    std::size_t cells = 0;
    bool is_between_rows = true;

    static void take_cell(void* bytes, std::size_t size, void* gathering) {
        auto& self = *static_cast<Gathering*>(gathering);
        const std::string_view text =
            without_formula_guard(trimmed({static_cast<const char*>(bytes), size}));
        if (!text.empty() && ++self.cells <= most_cells)
            self.row.cells.emplace_back(self.column, text);
        ++self.column;
    }

    static void end_row(int /*terminator*/, void* gathering) {
        auto& self = *static_cast<Gathering*>(gathering);
        self.row.width = self.column;
        if (!self.row.cells.empty()) self.grid.rows.push_back(std::exchange(self.row, {}));
        self.column = 0;
        self.is_between_rows = true;
    }
};

/// The length of the cell that begins this text, if it is quoted as a spreadsheet would quote it.
std::optional<std::size_t> length_if_quoted(std::string_view text, char separator) {
    std::size_t close = text.find('"', 1);
    while (close != std::string_view::npos && text.substr(close).starts_with("\"\""))
        close = text.find('"', close + 2);
    if (close == std::string_view::npos) return std::nullopt;
    // Nobody types a tab in a cell, so two quotation marks with one between are not a pair.
    if (separator == '\t' && text.substr(0, close).find('\t') != std::string_view::npos)
        return std::nullopt;
    const std::size_t end = text.find_first_not_of(separator == '\t' ? " " : " \t", close + 1);
    if (end == std::string_view::npos) return text.size();
    const bool ends_cell = text[end] == separator || text[end] == '\r' || text[end] == '\n';
    return ends_cell ? std::optional(end) : std::nullopt;
}

/// Quotes each cell whose first quotation mark is part of its text, since libcsv would take all up
/// to the next for one cell. It stops at a mark that could be either, and leaves that one open.
std::string with_literal_quotes_escaped(std::string_view rest, char separator) {
    const std::string ends{separator, '\r', '\n'};
    std::string quoted;
    while (!rest.empty()) {
        const std::size_t start = rest.find_first_not_of(separator == '\t' ? " " : " \t");
        rest.remove_prefix(std::min(start, rest.size()));
        const auto length =
            rest.starts_with('"') ? length_if_quoted(rest, separator) : std::nullopt;
        const std::string_view cell = rest.substr(0, length.value_or(rest.find_first_of(ends)));
        if (length || !cell.starts_with('"')) {
            quoted += cell;
        } else if (separator == '\t' || std::ranges::count(cell, '"') % 2 == 0) {
            quoted += csv_text(cell);
        } else {
            return quoted + '"';
        }
        quoted += rest.substr(cell.size(), 1);
        rest.remove_prefix(std::min(cell.size() + 1, rest.size()));
    }
    return quoted;
}

}  // namespace

Grid read_grid(const Source& file, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> to_free(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));

    // A line at a time, so that each row knows where it begins.
    Gathering gathering;
    const std::string text = with_literal_quotes_escaped(file.text, separator);
    std::string_view rest = text;
    for (int line = 1; !rest.empty(); ++line) {
        std::size_t length = std::min(rest.find_first_of("\r\n"), rest.size() - 1) + 1;
        if (rest.substr(length - 1).starts_with("\r\n")) ++length;
        if (std::exchange(gathering.is_between_rows, false)) gathering.row.line = line;
        if (csv_parse(&parser, rest.data(), length, Gathering::take_cell, Gathering::end_row,
                      &gathering) != length)
            throw std::bad_alloc();  // Unless it is strict, libcsv has no other way to fail.
        rest.remove_prefix(length);
    }

    const Place last{file.name, gathering.row.line};
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, Gathering::take_cell, Gathering::end_row, &gathering) != 0)
        gathering.grid.fault = last.text() + ": a quotation mark opens a cell, and none closes it";
    if (gathering.cells > most_cells)
        gathering.grid.fault =
            fmt::format("{}: it has more than the limit of {} cells", file.name, most_cells);
    return std::move(gathering.grid);
}

}  // namespace astragal
