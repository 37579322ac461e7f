#include "formats/toml.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

// toml++ recurses once for each part of a dotted key. This and the cap on lines bound its stack.
#define TOML_MAX_NESTED_VALUES 8
#include <toml++/toml.h>

#include "base/names.hpp"
#include "base/text.hpp"

namespace astragal {
namespace {

constexpr std::size_t most_bytes = 1U << 20U;
constexpr std::size_t longest_line = 8000;
constexpr int deepest_nesting = 16;

void check_lines(const Source& source) {
    if (source.text.size() > most_bytes)
        refuse("{}: the file is over the limit of 1 MB", source.name);
    Place place{source.name, 1};
    std::size_t length = 0;
    char previous = '\0';
    for (const char c : source.text) {
        if (std::exchange(previous, c) == '\r' && c != '\n' && c != '\0') {
            refuse("{}: the line ends in a carriage return alone; save the file with LF or CRLF",
                   place.text());
        }
        length = c == '\n' ? 0 : length + 1;
        if (c == '\n') ++place.line;
        if (length > longest_line) {
            refuse("{}: the line is over the limit of {} bytes", place.text(), longest_line);
        }
    }
}

Tree convert(const toml::node& node, const std::string& file, int depth);

Tree::Table convert_table(const toml::table& table, const std::string& file, int depth) {
    Tree::Table entries;
    std::set<std::string> seen;
    for (const auto& [key, node] : table) {
        const Tree& entry = entries.emplace_back(key.str(), convert(node, file, depth + 1)).second;
        if (has_control_characters(key.str()) || !seen.insert(canonical(key.str())).second) {
            refuse(
                "{}: the key {} {}", entry.place.text(), in_quotes(key.str()),
                has_control_characters(key.str()) ? "holds a control character" : "is given twice");
        }
    }
    std::ranges::stable_sort(entries, {},
                             [](const auto& entry) { return entry.second.place.line; });
    return entries;
}

Tree convert(const toml::node& node, const std::string& file, int depth) {
    Tree tree{.place = {file, static_cast<int>(node.source().begin.line)}};
    if (depth > deepest_nesting) {
        refuse("{}: nested deeper than the limit of {}", tree.place.text(), deepest_nesting);
    }
    if (const auto* table = node.as_table()) {
        tree.value = convert_table(*table, file, depth);
    } else if (const auto* array = node.as_array()) {
        auto& list = tree.value.emplace<Tree::List>();
        for (const toml::node& item : *array) list.push_back(convert(item, file, depth + 1));
    } else if (const auto* integer = node.as_integer()) {
        tree.value = integer->get();
    } else if (const auto* real = node.as_floating_point()) {
        tree.value = refused_at(tree.place.text(), [&] { return Decimal::nearest(real->get()); });
    } else if (const auto* flag = node.as_boolean()) {
        tree.value = flag->get();
    } else if (const auto* text = node.as_string()) {
        tree.value = text->get();
    } else {
        refuse("{}: no setting takes a date or time; put text in quotes", tree.place.text());
    }
    return tree;
}

void append(toml::array& into, const Tree& tree) {
    if (const auto* entries = tree.as<Tree::Table>()) {
        toml::table table;
        for (const auto& [key, entry] : *entries) {
            toml::array one;
            append(one, entry);
            table.insert(key, std::move(one.front()));
        }
        into.push_back(std::move(table));
    } else if (const auto* list = tree.as<Tree::List>()) {
        toml::array array;
        for (const Tree& item : *list) append(array, item);
        into.push_back(std::move(array));
    } else if (const auto* decimal = tree.as<Decimal>()) {
        // toml++ writes either six digits or a double's noise, so longer numbers go as text.
        if (std::ranges::count_if(decimal->text(), [](char c) { return c >= '0'; }) > 6) {
            into.push_back(decimal->text());
        } else {
            into.push_back(static_cast<double>(decimal->scaled) / Decimal::scale);
        }
    } else if (const auto* integer = tree.as<std::int64_t>()) {
        into.push_back(*integer);
    } else if (const auto* flag = tree.as<bool>()) {
        into.push_back(*flag);
    } else {
        into.push_back(tree.text());
    }
}

}  // namespace

Tree parse_toml(const Source& source) {
    if (trimmed(source.text).starts_with('{')) {
        refuse("{}, line 1: this is JSON, as a save is, and TOML is wanted here", source.name);
    }
    check_lines(source);
    try {
        return convert(toml::parse(source.text), source.name, 0);
    } catch (const toml::parse_error& error) {
        const Place place{source.name, static_cast<int>(error.source().begin.line)};
        refuse("{}: this is not TOML in UTF-8: {}", place.text(), error.description());
    }
}

std::string to_toml(const Tree& table) {
    toml::array holder;
    append(holder, table);
    std::ostringstream text;
    text << toml::toml_formatter(holder.front(), toml::format_flags::allow_unicode_strings |
                                                     toml::format_flags::relaxed_float_precision)
         << '\n';
    return text.str();
}

}  // namespace astragal
