#include "formats/ledger.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

void note_quotations(RuleText& rule) {
    const std::string_view text = rule.text.text;
    for (std::size_t open = text.find('{'); open != std::string_view::npos;
         open = text.find('{', closing_brace(text, open))) {
        rule.uses.emplace_back(text.substr(open + 1, text.find_first_of("|}", open) - open - 1));
    }
}

bool is_within(std::string_view inner, std::string_view outer) {
    return inner.starts_with(outer) && (inner.size() == outer.size() || inner[outer.size()] == '.');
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

std::string Ledger::house_rules() const {
    std::vector<std::string> changes;
    std::ranges::transform(amendments, std::back_inserter(changes), &Amendment::text);
    return fmt::format("House rules, marked {}: {}.", amended_mark, fmt::join(changes, "; "));
}

std::string marked_id(const RuleText& rule) {
    return fmt::format("{}{}", rule.id, rule.is_amended ? amended_mark : "");
}

std::string gist_of(const RuleText& rule) {
    constexpr std::size_t letters_shown = 60;
    const std::string& text = rule.text.text;
    if (text.size() <= letters_shown) return text;
    return text.substr(0, text.find_last_not_of(" .,:;", text.rfind(' ', letters_shown)) + 1) +
           "...";
}

Ledger ledger_of(const Rulebook& book) {
    auto ledger = from_tree<Ledger>(
        parse_toml(shipped_source(fmt::format("{}/ledger.toml", book.set().name))));
    ledger.amendments = book.amendments();
    for (RuleText& rule : ledger.rules) {
        note_quotations(rule);
        rule.text.text = filled_in(rule.text.text, book.data());
        for (const Amendment& amendment : ledger.amendments) {
            for (const std::string& used : rule.uses)
                rule.is_amended |=
                    is_within(amendment.path, used) || is_within(used, amendment.path);
        }
    }
    return ledger;
}

}  // namespace astragal
