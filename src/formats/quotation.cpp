#include "formats/quotation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace astragal {
namespace {

[[noreturn]] void misquote(std::string_view what, std::string_view why) {
    throw std::logic_error(fmt::format("a rule's text cannot be filled: '{}' {}", what, why));
}

const Tree& value_at(const Tree& data, std::string_view path) {
    const Tree* node = &data;
    for (const std::string_view key : split(path, ".")) {
        node = node->find(key);
        if (node == nullptr) misquote(path, "is not in the data");
    }
    return *node;
}

std::size_t closing_brace(std::string_view text, std::size_t open) {
    int depth = 0;
    for (std::size_t at = open; at < text.size() && depth >= 0; ++at) {
        if (text[at] == '{') ++depth;
        if (text[at] == '}' && --depth == 0) return at;
    }
    misquote(text.substr(open), "has a brace with no fellow");
}

std::string word_at(const Tree& data, std::string_view path) {
    const Tree& value = value_at(data, path);
    if (value.as<Tree::Table>() != nullptr || value.as<bool>() != nullptr)
        misquote(path, "is not a number, a word or a list of those");
    return value.text();
}

/// `pattern` is what follows the bar, if there is one.
std::string quotation(const Tree& data, std::string_view path,
                      std::optional<std::string_view> pattern) {
    const auto* items = value_at(data, path).as<Tree::List>();
    if (pattern && (items == nullptr || pattern->find('{') == std::string_view::npos))
        misquote(path, "has a bar, which needs a list before it and a quotation after it");
    if (items == nullptr) return word_at(data, path);
    if (items->empty()) return "none";
    std::vector<std::string> parts;
    for (const Tree& item : *items) parts.push_back(filled_in(pattern.value_or("{}"), item).text);
    return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

Filled filled_in(std::string_view text, const Tree& data) {
    constexpr std::size_t nowhere = std::string_view::npos;
    Filled filled;
    for (std::size_t open = 0; (open = text.find_first_of("{}")) != nowhere;) {
        const std::size_t close = closing_brace(text, open);
        const std::string_view field = text.substr(open + 1, close - open - 1);
        const std::size_t bar = field.find('|');
        filled.text += text.substr(0, open);
        filled.text +=
            quotation(data, filled.paths.emplace_back(field.substr(0, bar)),
                      bar == nowhere ? std::nullopt : std::optional(field.substr(bar + 1)));
        text.remove_prefix(close + 1);
    }
    filled.text += text;
    return filled;
}

}  // namespace astragal
