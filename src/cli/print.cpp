#include "cli/print.hpp"

#include <algorithm>
#include <numeric>

#include <boost/json/serialize.hpp>
#include <fmt/color.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/ledger.hpp"

namespace astragal {
namespace {

constexpr std::size_t page_width = 100;

/// Columns on a terminal, by how much padding fmt finds that the text needs.
std::size_t width_of(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return text.size();
    const std::size_t room = 2 * text.size();
    return room - (fmt::formatted_size("{:<{}}", text, room) - text.size());
}

bool is_numeric(const Table& table, std::size_t column) {
    return std::ranges::all_of(table.rows, [&](const auto& row) {
        return row[column].find_first_not_of("0123456789.%<>+-/") == std::string::npos;
    });
}

std::string dice_text(const Handful& dice) {
    const std::vector<int> faces(dice.faces.begin(), dice.faces.end());
    if (faces.empty()) return fmt::format("counted {}", dice.value);
    if (faces.size() == 1) return fmt::format("rolled {}", faces.front());
    if (std::reduce(faces.begin(), faces.end()) == dice.value) {
        return fmt::format("rolled {} = {}", fmt::join(faces, " + "), dice.value);
    }
    return fmt::format("rolled {}: {} scored", fmt::join(faces, " "), dice.value);
}

}  // namespace

std::string styled(const Screen& screen, Style style, std::string_view text) {
    static const std::array<fmt::text_style, 4> styles{fmt::emphasis::bold, fmt::emphasis::faint,
                                                       fmt::fg(fmt::terminal_color::cyan),
                                                       fmt::fg(fmt::terminal_color::yellow)};
    if (!screen.has_colour) return std::string(text);
    return fmt::format(styles.at(index_of(style)), "{}", text);
}

void print_table(const Screen& screen, const Table& table) {
    std::vector<std::string> lines(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        std::vector<std::string_view> cells{table.headings[column]};
        for (const auto& row : table.rows) cells.emplace_back(row[column]);
        std::vector<std::size_t> widths(cells.size());
        std::ranges::transform(cells, widths.begin(), width_of);
        const std::size_t widest = std::ranges::max(widths);
        const bool is_right = is_numeric(table, column);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::size_t padding = widest - widths[i];
            lines[i].append(2 + (is_right ? padding : 0), ' ').append(cells[i]);
            if (!is_right) lines[i].append(padding, ' ');
        }
    }
    for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
    if (!table.title.empty()) *screen.stream << styled(screen, Style::bold, table.title) << '\n';
    if (!lines.front().empty())
        *screen.stream << styled(screen, Style::faint, lines.front()) << '\n';
    for (const std::string& line : std::span(lines).subspan(1)) *screen.stream << line << '\n';
}

void print_wrapped(const Screen& screen, std::string_view text, std::string_view lead) {
    std::string line(lead);
    for (const std::string_view paragraph : split(text, "\r\n")) {
        bool is_fresh = true;
        for (const std::string_view word : split(paragraph)) {
            if (!is_fresh && line.size() + 1 + word.size() > page_width) {
                *screen.stream << std::exchange(line, std::string(lead.size(), ' ')) << '\n';
                is_fresh = true;
            }
            line += std::exchange(is_fresh, false) ? "" : " ";
            line += word;
        }
        *screen.stream << std::exchange(line, std::string(lead.size(), ' ')) << '\n';
    }
}

void print_step(const Screen& screen, const Event& step, std::string_view indent) {
    std::ostream& out = *screen.stream;
    const auto id_of = [&](RuleId rule) {
        const bool is_amended = std::ranges::count(screen.amended, rule.text()) > 0;
        return rule.text().append(is_amended ? amended_mark : "");
    };
    std::string ids;
    for (const RuleId rule : step.rules) ids += (ids.empty() ? "" : " ") + id_of(rule);
    out << indent << step.text;
    if (!ids.empty()) out << "  " << styled(screen, Style::faint, '[' + ids + ']');
    out << '\n';
    if (step.dice) out << indent << "    " << dice_text(*step.dice) << '\n';
    for (const NotedModifier& modifier : step.modifiers) {
        out << indent << fmt::format("    {:+} {}  ", modifier.value, modifier.why)
            << styled(screen, Style::faint, '[' + id_of(modifier.rule) + ']') << '\n';
    }
}

Screen announce_house_rules(Screen screen, const Rulebook& book) {
    if (book.amendments().empty() && book.overridden().empty()) return screen;
    const Ledger ledger = ledger_of(book);
    for (const RuleText& rule : ledger.rules) {
        if (rule.is_amended) screen.amended.push_back(rule.id);
    }
    print_wrapped(screen, ledger.house_rules());
    return screen;
}

void print_json(const Screen& screen, const boost::json::object& object) {
    *screen.stream << boost::json::serialize(object) << '\n';
}

ProgressMeter::ProgressMeter(Screen screen, std::int64_t total, std::string_view things)
    : screen_(std::move(screen)), total_(total), things_(things) {}

ProgressMeter::~ProgressMeter() {
    if (is_shown_ && screen_.is_terminal) *screen_.stream << "\r\x1b[K" << std::flush;
}

void ProgressMeter::operator()(std::int64_t done) {
    const Clock::time_point now = Clock::now();
    if (now < next_ || done == 0) return;
    next_ = now + std::chrono::milliseconds(screen_.is_terminal ? 200 : 5000);
    is_shown_ = true;
    const std::int64_t total = std::max(total_, done);  // It may have been a guess.
    const double left = std::chrono::duration<double>(now - start_).count() *
                        static_cast<double>(total - done) / static_cast<double>(done);
    const std::string text =
        fmt::format("{} of {} {}, about {:.0f} s to go", done, total, things_, left);
    *screen_.stream << (screen_.is_terminal ? "\r" + text + "\x1b[K" : text + '\n') << std::flush;
}

}  // namespace astragal
