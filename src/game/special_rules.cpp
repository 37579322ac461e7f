#include "game/special_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/special_rules_reader.hpp"

namespace astragal {
namespace {

std::string effect_text(const SpecialEffect& effect, const Vocabulary& vocabulary) {
    const RollTerm& roll = vocabulary.rolls[effect.roll];
    std::vector<std::string> deeds;
    if (effect.add != 0) deeds.push_back(fmt::format("{:+} {}", effect.add, roll.added));
    if (effect.rerolls != 0) {
        deeds.push_back(fmt::format("{} rolled again",
                                    Count{effect.rerolls, roll.rerolled.one, roll.rerolled.many}));
    }
    std::vector<std::string_view> conditions;
    for (const ConditionTerm& each : vocabulary.conditions) {
        if (effect.required.has(each.term.place)) conditions.emplace_back(each.holds);
        if (effect.forbidden.has(each.term.place)) conditions.emplace_back(each.fails);
    }
    return fmt::format("{}{}{}.", fmt::join(deeds, " and "), conditions.empty() ? "" : " when ",
                       fmt::join(conditions, " and "));
}

}  // namespace

SpecialRules::SpecialRules(const Tree& data, const Vocabulary& vocabulary)
    : vocabulary_(&vocabulary),
      rules_{read_special_rules(data, vocabulary)},
      on_roll_(vocabulary.rolls.size()) {
    for (const SpecialRule& rule : rules_) {
        keys_.push_back(rule.key);
        for (const SpecialEffect& effect : rule.effects) on_roll_[effect.roll].add(rule.itself);
    }
}

SpecialSet SpecialRules::set_of(std::span<const Word> keys) const {
    if (keys.size() > most_rules_of_a_unit) {
        refuse("{}: a unit has at most {} special rules, not {}", keys.front().place.text(),
               most_rules_of_a_unit, keys.size());
    }
    SpecialSet set;
    for (const Word& key : keys) key.refused_here([&] { set.add(set_of(key.text)); });
    return set;
}

SpecialSet SpecialRules::set_of(std::string_view key) const {
    return all()[choose_name("special rule", key, keys_)].itself;
}

std::vector<std::string> SpecialRules::keys_in(const SpecialSet& held) const {
    std::vector<std::string> keys;
    held.for_each([&](SpecialId id) { keys.push_back(rules_[id].key); });
    return keys;
}

std::vector<RuleId> SpecialRules::cited_by(const SpecialSet& held) const {
    CitedRules cited;
    held.for_each([&](SpecialId id) { cited.add(rules_[id].rule); });
    return {cited.begin(), cited.end()};
}

void SpecialRules::add_to(Price& price, const SpecialSet& held, bool is_small) const {
    held.for_each([&](SpecialId id) {
        const SpecialRule& rule = rules_[id];
        if (!held.has_any(rule.yields_to))
            price.add(rule.name, is_small ? rule.small_points : rule.points);
    });
}

std::string SpecialRules::effects_text(const SpecialRule& rule) const {
    std::vector<std::string> sentences;
    for (const SpecialEffect& effect : rule.effects) {
        if (effect.add != 0 || effect.rerolls != 0)
            sentences.push_back(effect_text(effect, *vocabulary_));
    }
    return fmt::to_string(fmt::join(sentences, " "));
}

ConditionSet SpecialRules::asked_by(const SpecialSet& held, std::uint32_t rolls) const {
    ConditionSet asked;
    held.for_each([&](SpecialId id) {
        for (const SpecialEffect& effect : rules_[id].effects) {
            if (((rolls >> effect.roll) & 1U) == 0) continue;
            asked.add(effect.required);
            asked.add(effect.forbidden);
        }
    });
    return asked;
}

void SpecialRules::gather_some(Modifiers& modifiers, int SpecialEffect::* amount, std::size_t roll,
                               const SpecialSet& held, ConditionSet now) const {
    held.among(on_roll_[roll]).for_each([&](SpecialId id) {
        const SpecialRule& rule = rules_[id];
        int total = 0;
        for (const SpecialEffect& effect : rule.effects) {
            if (effect.roll == roll && effect.applies(now)) total += effect.*amount;
        }
        if (total == 0 || held.has_any(rule.yields_to)) return;
        const std::string& why = vocabulary_->rolls[roll].is_enemys() ? rule.against : rule.name;
        modifiers.push_back({why.c_str(), total, rule.rule});
    });
}

}  // namespace astragal
