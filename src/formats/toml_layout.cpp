#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

constexpr std::size_t comfortable_line = 100;
constexpr std::size_t longest_row = 400;
constexpr std::size_t longest_string = 7000;

std::string key_text(const std::string& key) {
    const auto is_bare = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '-' || c == '_';
    };
    return !key.empty() && std::ranges::all_of(key, is_bare) ? key : toml_string(key);
}

bool holds_tables(const Tree& tree) {
    const auto* list = tree.as<Tree::List>();
    return list != nullptr && !list->empty() && std::ranges::all_of(*list, [](const Tree& item) {
               return item.as<Tree::Table>() != nullptr;
           });
}

bool fits_in_a_row(const Tree& table) {
    return std::ranges::none_of(*table.as<Tree::Table>(),
                                [](const auto& entry) { return holds_tables(entry.second); }) &&
           inline_toml(table).size() <= longest_row;
}

/// Whether it goes under a [heading] of its own.
bool is_section(const Tree& tree) {
    if (const auto* table = tree.as<Tree::Table>()) return !table->empty();
    return holds_tables(tree) && !std::ranges::all_of(*tree.as<Tree::List>(), fits_in_a_row);
}

/// Broken by backslashes into lines that `parse_toml` will take.
std::string folded_string(std::string_view text) {
    constexpr std::size_t piece_bytes = 80;
    const auto is_mid_character = [](unsigned char c) { return (c & 0xC0U) == 0x80U; };
    std::string lines = R"(""")";
    while (!text.empty()) {
        std::size_t end = std::min(piece_bytes, text.size());
        while (end < text.size() && is_mid_character(text[end])) ++end;
        const std::string quoted = toml_string(std::string(text.substr(0, end)));
        std::string piece = quoted.substr(1, quoted.size() - 2);
        // A backslash swallows the spaces that begin the next line.
        if (piece.starts_with(' ')) piece.replace(0, 1, "\\u0020");
        lines += "\\\n" + piece;
        text.remove_prefix(end);
    }
    return lines + R"(""")";
}

std::string string_text(const std::string& text, bool may_span_lines) {
    // TOML drops a line break that comes straight after the opening quotes.
    std::string written = toml_string(text, may_span_lines && !text.starts_with('\n'));
    const auto is_too_long = [](std::string_view line) { return line.size() > longest_string; };
    return std::ranges::any_of(split(written, "\n"), is_too_long) ? folded_string(text) : written;
}

std::string value_text(const Tree& value) {
    if (const auto* text = value.as<std::string>()) return string_text(*text, true);
    std::string line = inline_toml(value);
    const auto* list = value.as<Tree::List>();
    if (list == nullptr || (line.size() <= comfortable_line && !holds_tables(value))) return line;
    std::string lines = "[\n";
    for (const Tree& item : *list) {
        const auto* text = item.as<std::string>();
        lines += fmt::format("    {},\n",
                             text != nullptr ? string_text(*text, false) : inline_toml(item));
    }
    return lines + ']';
}

void write_section(std::string& text, const Tree::Table& table, const std::string& path) {
    for (const auto& [key, value] : table) {
        if (!is_section(value)) text += fmt::format("{} = {}\n", key_text(key), value_text(value));
    }
    for (const auto& [key, value] : table) {
        if (!is_section(value)) continue;
        const std::string inner = path_to(path, key_text(key));
        if (const auto* entries = value.as<Tree::Table>()) {
            // A heading with nothing but headings under it goes without saying.
            if (!std::ranges::all_of(*entries, is_section, &Tree::Table::value_type::second))
                text += fmt::format("\n[{}]\n", inner);
            write_section(text, *entries, inner);
            continue;
        }
        for (const Tree& item : *value.as<Tree::List>()) {
            text += fmt::format("\n[[{}]]\n", inner);
            write_section(text, *item.as<Tree::Table>(), inner);
        }
    }
}

}  // namespace

std::string inline_toml(const Tree& value) {
    std::vector<std::string> parts;
    if (const auto* table = value.as<Tree::Table>()) {
        for (const auto& [key, entry] : *table)
            parts.push_back(fmt::format("{} = {}", key_text(key), inline_toml(entry)));
        return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
    }
    if (const auto* list = value.as<Tree::List>()) {
        for (const Tree& item : *list) parts.push_back(inline_toml(item));
        return fmt::format("[{}]", fmt::join(parts, ", "));
    }
    const auto* text = value.as<std::string>();
    return text != nullptr ? toml_string(*text) : value.text();
}

std::string to_toml(const Tree& table) {
    std::string text;
    write_section(text, std::get<Tree::Table>(table.value), "");
    return text;
}

}  // namespace astragal
