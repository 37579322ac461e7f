#include "armies/limit_words.hpp"

#include "armies/options.hpp"
#include "game/listed_rules.hpp"
#include "game/own_types.hpp"

namespace astragal {
namespace {

constexpr std::array unit_kinds{"units",           "infantry",   "skirmishers", "cavalry",
                                "chariots",        "elephants",  "artillery",   "ships",
                                "siege-equipment", "commanders", "generals"};

std::string word_key(WordGroup group, std::string_view name) {
    return fmt::format("{}:{}", name_of(group), canonical(name));
}

}  // namespace

std::string UnitWord::key() const {
    return word_key(group, name);
}

UnitWords::UnitWords(const PickList& list, const Form& unit_form) {
    for (const char* kind : unit_kinds) add(WordGroup::kind, kind, spaced(kind));
    for (const auto& offer : list.units) {
        if (offer) add_those_of(offer->unit);
    }
    if (const Form* troop = unit_form.find("troop")) {
        for (const std::string& key : troop->choices) add(WordGroup::type, key, spaced(key));
    }
    for (const std::string& key : unit_form.find("rules")->choices)
        add(WordGroup::rule, key, "units with the rule " + spaced(key));
}

void UnitWords::add_those_of(const Recruit& unit) {
    add(WordGroup::entry, listed_name(unit), listed_name(unit));
    for (const UnitOption& option : options_of(listed_entry(unit)))
        add(WordGroup::option, option.name, "units with " + option.name);
}

void UnitWords::add(WordGroup group, const std::string& name, std::string text) {
    if (by_key_.try_emplace(word_key(group, name), words_.size()).second)
        words_.push_back({group, name, std::move(text)});
}

const UnitWord* UnitWords::look_up(std::string_view word) const {
    auto known = by_key_.find(canonical(word));
    for (const WordGroup group : every<WordGroup>) {
        if (known == by_key_.end()) known = by_key_.find(word_key(group, word));
    }
    return known != by_key_.end() ? &words_[known->second] : nullptr;
}

const UnitWord& UnitWords::find(std::string_view word) const {
    if (const UnitWord* known = look_up(word)) return *known;
    std::vector<std::string> names;
    names.reserve(words_.size());
    for (const UnitWord& each : words_) names.push_back(spelling(each));
    throw InputError(unknown_name("kind, entry, type, option or rule", word, names));
}

std::string UnitWords::spelling(const UnitWord& word) const {
    const bool is_clear = look_up(word.name) == &word && !canonical(word.name).starts_with("not-");
    return is_clear ? word.name : fmt::format("{}:{}", name_of(word.group), word.name);
}

std::set<std::string> keys_fitting(const Recruit& unit) {
    using enum WordGroup;
    std::set keys{word_key(kind, kind_of(unit)), word_key(entry, listed_name(unit))};
    if (unit.emblem != Emblem::commander) keys.insert(word_key(kind, "units"));
    if (unit.emblem == Emblem::skirmishers) keys.insert(word_key(kind, "infantry"));
    const Tree* commander = unit.values.find("commander");
    if (commander != nullptr && commander->text() == "true")
        keys.insert(word_key(kind, "commanders"));
    if (const Tree* troop = unit.values.find("troop")) keys.insert(word_key(type, troop->text()));
    for (const std::string& name : names_at(unit.values, "with"))
        keys.insert(word_key(option, name));
    for (const std::string& name : names_at(unit.values, "rules"))
        keys.insert(word_key(rule, name));
    return keys;
}

std::set<std::string> keys_fitting(const ListedCommander& commander) {
    std::set keys{word_key(WordGroup::kind, "commanders")};
    if (commander.general.value_or(false)) keys.insert(word_key(WordGroup::kind, "generals"));
    return keys;
}

std::string kind_of(const Recruit& unit) {
    using enum Emblem;
    switch (unit.emblem) {
        case foot:
        case pikes:
        case warband:
        case light_foot: return "infantry";
        case horse:
        case light_horse: return "cavalry";
        case engine: return "artillery";
        case ram:
        case siege_tower:
        case shed:
        case mantlet: return "siege-equipment";
        case warship:
        case barge: return "ships";
        case commander: return "commanders";
        default: return name_of(unit.emblem);
    }
}

}  // namespace astragal
