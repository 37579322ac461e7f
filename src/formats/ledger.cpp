#include "formats/ledger.hpp"

#include <fmt/format.h>

#include "base/tree_reader.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

const Tree& value_at(const Tree& data, std::string_view path) {
    const Tree* node = &data;
    for (const std::string_view key : split(path, ".")) {
        node = node->find(key);
        if (node == nullptr)
            throw std::logic_error(fmt::format("the ledger cites no data: {}", path));
    }
    return *node;
}

std::size_t closing_brace(std::string_view text, std::size_t open) {
    int depth = 0;
    for (std::size_t at = open; at < text.size(); ++at) {
        if (text[at] == '{') ++depth;
        if (text[at] == '}' && --depth == 0) return at;
    }
    throw std::logic_error(fmt::format("the ledger has an unclosed brace: {}", text));
}

/// Replaces each {path} with that value of `data`, and each {list|text} with the text for each row.
std::string filled_in(std::string_view text, const Tree& data) {
    const std::size_t open = text.find('{');
    if (open == std::string_view::npos) return std::string(text);
    const std::size_t close = closing_brace(text, open);
    const std::string_view field = text.substr(open + 1, close - open - 1);
    const std::size_t bar = field.find('|');
    const Tree& value = value_at(data, field.substr(0, bar));

    std::vector<std::string> parts;
    if (const auto* rows = value.as<Tree::List>()) {
        for (const Tree& row : *rows) parts.push_back(filled_in(field.substr(bar + 1), row));
    } else {
        parts.push_back(value.text());
    }
    return fmt::format("{}{}{}", text.substr(0, open), fmt::join(parts, ", "),
                       filled_in(text.substr(close + 1), data));
}

}  // namespace

const RuleText& Ledger::find(std::string_view id) const {
    std::vector<std::string> ids;
    for (const RuleText& rule : rules) {
        const std::size_t dash = rule.id.find('-');
        const std::string number = rule.id.substr(dash + 1);
        if (id == number || same_name(id, rule.id.substr(0, dash) + number)) return rule;
        ids.push_back(rule.id);
    }
    return rules[choose_name("rule", id, ids)];
}

Ledger ledger_of(const Rulebook& book) {
    auto ledger = from_tree<Ledger>(
        parse_toml(shipped_source(fmt::format("{}/ledger.toml", book.set().name))));
    for (RuleText& rule : ledger.rules) rule.text.text = filled_in(rule.text.text, book.data());
    return ledger;
}

}  // namespace astragal
