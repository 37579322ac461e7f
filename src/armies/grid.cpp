#include "armies/grid.hpp"

#include <memory>

#include <csv.h>

#include "base/error.hpp"
#include "base/text.hpp"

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
        const std::string_view text = trimmed({static_cast<const char*>(bytes), size});
        if (!text.empty() && ++self.cells <= most_cells)
            self.row.cells.emplace_back(self.column, text);
        ++self.column;
    }

    static void end_row(int /*terminator*/, void* gathering) {
        auto& self = *static_cast<Gathering*>(gathering);
        if (!self.row.cells.empty()) self.grid.rows.push_back(std::exchange(self.row, {}));
        self.column = 0;
        self.is_between_rows = true;
    }
};

}  // namespace

Grid read_grid(const Source& file, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> to_free(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));

    // A line at a time, so that each row knows where it begins.
    Gathering gathering;
    std::string_view rest = file.text;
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
