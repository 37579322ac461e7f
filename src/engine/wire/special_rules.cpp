#include "engine/wire/special_rules.hpp"

#include "engine/wire/unit_types.hpp"
#include "engine/wire/values.hpp"

namespace astragal {
namespace {

std::vector<std::string> conditions_in(ConditionSet set, const Vocabulary& vocabulary) {
    std::vector<std::string> names;
    for (const ConditionTerm& condition : vocabulary.conditions) {
        if (set.has(condition.term.place)) names.push_back(condition.term.name);
    }
    return names;
}

protocol::RollTerm wire_roll(const RollTerm& roll, const Vocabulary& vocabulary) {
    const auto wire_occasion = [&](const Occasion& occasion) {
        return protocol::Occasion{conditions_in(occasion.always, vocabulary),
                                  conditions_in(occasion.maybe, vocabulary)};
    };
    const auto& [one, many] = roll.rerolled;
    return {.name = roll.term.name,
            .added = unless_empty(roll.added),
            .failure = unless_empty(one),
            .failures = unless_empty(one.empty() || !many.empty() ? many : one + 's'),
            .most = roll.most,
            .occasions = list_of(roll.occasions, wire_occasion)};
}

}  // namespace

std::vector<protocol::SpecialRule> wire_special_rules(const Rulebook& book) {
    const SpecialRules& rules = book.rules().special_rules();
    return list_of(rules.all(), [&](const SpecialRule& rule) {
        return protocol::SpecialRule{rule.key, rule.name, rule.rule.text(),
                                     find_name(rule.key, rules.vocabulary().coded).has_value()};
    });
}

protocol::Vocabulary wire_vocabulary(const Rulebook& book) {
    const Vocabulary& words = book.rules().special_rules().vocabulary();
    const auto wire_condition = [&](const ConditionTerm& each) {
        return protocol::ConditionTerm{each.term.name, each.holds, each.fails,
                                       conditions_in(each.implies, words),
                                       conditions_in(each.excludes, words)};
    };
    return {
        .rolls = list_of(words.rolls, [&](const RollTerm& roll) { return wire_roll(roll, words); }),
        .conditions = list_of(words.conditions, wire_condition),
        .has_small_units = words.has_small_units,
        .most_effects = most_effects};
}

std::vector<protocol::UnitType> wire_types(const Rulebook& book) {
    return list_of(unit_types_of(book), [&](const UnitType& type) {
        return protocol::UnitType{type.table, type.key, type.name,
                                  book.rules().special_rules().keys_in(type.rules)};
    });
}

}  // namespace astragal
