#include "formats/ledger.hpp"

#include <fmt/format.h>

#include "base/tree_reader.hpp"
#include "formats/quotation.hpp"
#include "formats/toml.hpp"
#include "game/rule_data_reader.hpp"

namespace astragal {
namespace {

/// Whether either path lies within the other. In the first, * stands for any key.
bool overlap(std::string_view used, std::string_view changed) {
    const auto ours = split(used, ".");
    const auto theirs = split(changed, ".");
    const auto parting = std::ranges::mismatch(
        ours, theirs, [](auto key, auto other) { return key == "*" || key == other; });
    return parting.in1 == ours.end() || parting.in2 == theirs.end();
}

/// The origin with which `text` begins, as in "house: the third" or "Ruling)".
std::optional<std::string_view> origin_named_by(std::string_view text) {
    const std::string_view label = trimmed(text.substr(0, text.find_first_of(":)")));
    for (const std::string_view origin : {"source", "ruling", "public", "house"}) {
        if (same_name(label, origin)) return origin;
    }
    return std::nullopt;
}

/// "Falx: Cuts through shields. -1 to saves against its hits when it is fighting."
std::string words_for(const SpecialRule& rule, const SpecialRules& rules) {
    std::string words = capitalised(rule.name) + ':';
    for (const std::string& part : {rule.text, rules.effects_text(rule)}) {
        if (!part.empty())
            words += ' ' + part + (part.find_last_of(".!?") + 1 == part.size() ? "" : ".");
    }
    if (rule.effects.empty()) {
        words +=
            rule.is_own() ? " It is not enforced: the players apply it." : " It has no modifiers.";
    }
    if (rule.is_own() && rule.points != 0) {
        words += fmt::format(" It {} {}.", rule.points > 0 ? "costs" : "saves",
                             Count{std::abs(rule.points), "point"});
    }
    return words;
}

/// A club's rule gets an entry of its own. One of ours that it has rewritten gets a clause.
void add_special_rules(Ledger& ledger, const SpecialRules& rules) {
    for (const SpecialRule& rule : rules.all()) {
        const std::string path = path_to(special_rules_key, rule.key);
        if (rule.is_own()) {
            ledger.rules.push_back(
                {rule.rule.text(), "house", {words_for(rule, rules)}, {path}, true});
            continue;
        }
        RuleText& entry = ledger.rules.at(rule.rule.number - 1U);
        entry.uses.push_back(path);
        const bool is_rewritten =
            std::ranges::any_of(ledger.amendments, [&](const Amendment& each) {
                return each.path == path + ".effects" || each.path == path + ".text";
            });
        if (!is_rewritten) continue;
        entry.is_amended = true;
        // House rules cannot take away the part of a rule that is code.
        const bool is_code = find_name(rule.key, rules.vocabulary().coded).has_value();
        entry.text.text += fmt::format(" (House: {}, {})", is_code ? "besides" : "in place of that",
                                       words_for(rule, rules));
    }
}

}  // namespace

std::size_t RuleText::number() const {
    return static_cast<std::size_t>(parse_int(id.substr(id.find('-') + 1), 1, UINT8_MAX));
}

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
    return house_rules_text(fmt::format("House rules, marked {}", amended_mark), amendments,
                            overridden);
}

std::string marked_id(const RuleText& rule) {
    return fmt::format("{}{}", rule.id, rule.is_amended ? amended_mark : "");
}

std::vector<Clause> clauses_of(const RuleText& rule) {
    std::vector<Clause> clauses;
    std::vector<std::string_view> origins{rule.origin};  // One more for each open bracket.
    for (std::string_view rest = rule.text.text; !rest.empty(); rest.remove_prefix(1)) {
        const char letter = rest.front();
        if (letter == '(')
            origins.push_back(origin_named_by(rest.substr(1)).value_or(origins.back()));
        if (clauses.empty() || clauses.back().origin != origins.back())
            clauses.push_back({std::string(origins.back()), ""});
        clauses.back().text += letter;
        if (origins.size() == 1) continue;
        if (letter == ')') origins.pop_back();
        if (letter == ';' || letter == '.')
            origins.back() = origin_named_by(rest.substr(1)).value_or(origins.back());
    }
    return clauses;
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
    ledger.overridden = book.overridden();
    for (RuleText& rule : ledger.rules) {
        Filled filled = filled_in(rule.text.text, book.data());
        rule.text.text = std::move(filled.text);
        std::ranges::move(filled.paths, std::back_inserter(rule.uses));
        for (const Amendment& amendment : ledger.amendments) {
            for (const std::string& used : rule.uses)
                rule.is_amended |= overlap(used, amendment.path);
        }
    }
    add_special_rules(ledger, book.rules().special_rules());
    return ledger;
}

}  // namespace astragal
