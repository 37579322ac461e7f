#include "formats/rulebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/packed_tree.hpp"
#include "formats/shipped.hpp"
#include "formats/toml.hpp"
#include "game/rule_data_reader.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

std::string data_path(const RuleSet& set) {
    return fmt::format("{}/data.toml", set.name);
}

/// Parsing it takes longer than the odds of most fights, so a build that can has done that already.
Tree published_data(const RuleSet& set) {
    const std::string path = data_path(set);
#ifdef ASTRAGAL_PACKED_DATA
    return unpack_tree(std::ranges::find(packed_files(), path, &ShippedFile::path)->text, path);
#else
    return parse_toml(shipped_source(path));
#endif
}

/// A type that is said to be `like` another owes nothing to one that had its key before.
bool starts_afresh(const Tree& old, const Tree& type) {
    const Tree* like = type.find(like_key);
    const Tree* was = old.find(like_key);
    return like != nullptr && (was == nullptr || inline_toml(*was) != inline_toml(*like));
}

/// Tables merge key by key, and anything else is replaced whole.
void lay_over(Tree& data, const Tree& house, const std::string& path, Problems& problems) {
    auto* table = std::get_if<Tree::Table>(&data.value);
    if (table == nullptr || house.as<Tree::Table>() == nullptr) {
        data = house;
        return;
    }
    data.place = house.place;
    const auto is_table = [](const auto& entry) { return entry.second.template as<Tree::Table>(); };
    // A table of tables takes no new names, unless they are special rules or types.
    const bool holds_tables = std::ranges::all_of(*table, is_table);
    const bool holds_types = same_name(path, "troops") || same_name(path, "nations");
    // With no name to suggest, the sentence before it has no question mark.
    const std::string advice =
        fmt::format("{} A new one must say which it is `like`.", table->empty() ? "." : "");
    Tree::Table added;  // Kept apart, so that each new key does not slow the search for the next.
    for (const auto& [key, entry] : *house.as<Tree::Table>()) {
        Tree* old = data.find(key);
        const bool may_be_new = !holds_tables || same_name(path, special_rules_key) ||
                                (holds_types && entry.find(like_key) != nullptr);
        if (old != nullptr && holds_types && starts_afresh(*old, entry)) {
            *old = entry;
        } else if (old != nullptr) {
            lay_over(*old, entry, path_to(path, key), problems);
        } else if (path.empty() && same_name(key, "troops")) {
            problems.add(entry.place,
                         "troops: these rules have no troop types; give each unit its own values "
                         "and `rules`");
        } else if (!may_be_new) {
            problems.add(entry.place, "{}{}{}{}", path, path.empty() ? "" : ": ",
                         unknown_name("key", key, data.keys()), holds_types ? advice : "");
        } else {
            added.emplace_back(key, entry);  // The rule set knows which keys it may have.
        }
    }
    std::ranges::move(added, std::back_inserter(*table));
}

/// Only our own special rules are in the ledger.
void check_ledger_numbers(const Tree& data, const Tree& house, Problems& problems) {
    const Tree* ours = data.find(special_rules_key);
    const Tree* rules = house.find(special_rules_key);
    if (ours == nullptr || rules == nullptr || rules->as<Tree::Table>() == nullptr) return;
    for (const auto& [key, rule] : *rules->as<Tree::Table>()) {
        const Tree* number = rule.find("ledger");
        if (number == nullptr) continue;
        const Tree* known = ours->find(key);
        const Tree* usual = known != nullptr ? known->find("ledger") : nullptr;
        if (usual == nullptr || inline_toml(*usual) != inline_toml(*number)) {
            problems.add(number->place, "{}.{}: house rules cannot set `ledger`; leave it out",
                         special_rules_key, key);
        }
    }
}

/// However each is spelled: 4 and "4" are one value.
bool says_the_same(const Tree& a, const Tree& b) {
    const auto* list = a.as<Tree::List>();
    const auto* table = a.as<Tree::Table>();
    if (list == nullptr && table == nullptr) {
        return b.as<Tree::List>() == nullptr && b.as<Tree::Table>() == nullptr &&
               a.text() == b.text();
    }
    if (a.value.index() != b.value.index()) return false;
    if (list != nullptr) return std::ranges::equal(*list, *b.as<Tree::List>(), says_the_same);
    return table->size() == b.as<Tree::Table>()->size() && !departures(a, b);
}

void list_amendments(const Tree* published, const Tree& changes, const std::string& path,
                     std::vector<Amendment>& list) {
    const auto* table = changes.as<Tree::Table>();
    if (table == nullptr || published == nullptr || starts_afresh(*published, changes)) {
        list.push_back(
            {path, published != nullptr ? inline_toml(*published) : "", inline_toml(changes)});
        return;
    }
    for (const auto& [key, change] : *table)
        list_amendments(published->find(key), change, path_to(path, canonical(key)), list);
}

}  // namespace

std::string file_text(const RuleSet& set, const Tree& table) {
    return fmt::format("format = {}\nrules = \"{}\"\n{}", file_format, set.name, to_toml(table));
}

std::string Amendment::text() const {
    constexpr std::size_t longest_shown = 60;
    if (was.empty() && now.starts_with('{')) return path + " is added";
    if (std::max(was.size(), now.size()) > longest_shown) return path + " is changed";
    return fmt::format("{} is {}{}{}", path, now, was.empty() ? "" : ", not ", was);
}

std::string house_rules_text(std::string_view heading, std::span<const Amendment> in_force,
                             std::span<const Amendment> overridden) {
    std::vector<std::string> sentences;
    const auto add = [&](std::string_view lead, std::span<const Amendment> list, auto words_for) {
        std::vector<std::string> items;
        std::ranges::transform(list, std::back_inserter(items), words_for);
        if (!items.empty())
            sentences.push_back(fmt::format("{}: {}.", lead, fmt::join(items, "; ")));
    };
    add(heading, in_force, &Amendment::text);
    add("The scenario's own values override these house rules", overridden, &Amendment::path);
    return fmt::to_string(fmt::join(sentences, " "));
}

std::optional<Tree> departures(const Tree& published, const Tree& data) {
    const auto* table = data.as<Tree::Table>();
    if (table == nullptr || published.as<Tree::Table>() == nullptr)
        return says_the_same(published, data) ? std::nullopt : std::optional(data);
    Tree::Table changed;
    for (const auto& [key, value] : *table) {
        const Tree* old = published.find(key);
        const bool is_new = old == nullptr || starts_afresh(*old, value);
        if (auto change = is_new ? value : departures(*old, value))
            changed.emplace_back(old != nullptr ? canonical(key) : key, std::move(*change));
    }
    return changed.empty() ? std::nullopt : std::optional(Tree{std::move(changed), data.place});
}

const RuleSet& find_rule_set(std::string_view name) {
    return choose_named("rule set", name, rule_sets());
}

const RuleSet* take_heading(Tree& file) {
    if (const auto format = file.take("format")) {
        refused_at(format->place.text() + ": format", [&] {
            if (Codec<int>::read(*format) == file_format) return;
            refuse("this Astragal reads format {}, not {}", file_format, format->text());
        });
    }
    const auto name = file.take("rules");
    if (!name) return nullptr;
    return refused_at(name->place.text(), [&] { return &find_rule_set(name->text()); });
}

Rulebook::Rulebook(const RuleSet& set, std::vector<Tree> house_rules)
    : set_(&set), has_house_rules_(!house_rules.empty()), data_(published_data(set)) {
    take_heading(data_);
    Problems problems;
    for (Tree& house : house_rules) {
        if (house.as<Tree::Table>() == nullptr) {
            refuse("{}: house rules are a table of keys and values", house.place.text());
        }
        if (const RuleSet* meant = take_heading(house); meant != nullptr && meant != &set) {
            refuse("{}: these house rules are for {}, not {}", house.place.file, meant->name,
                   set.name);
        }
        check_ledger_numbers(data_, house, problems);
        lay_over(data_, house, "", problems);
    }
    problems.attempt({}, [&] { rules_ = set.load(data_); });
    problems.raise();
}

std::string Rulebook::data_as_toml() const {
    if (!has_house_rules_) return shipped_source(data_path(*set_)).text;
    return file_text(*set_, data_);
}

std::optional<Tree> Rulebook::house_rules() const {
    return has_house_rules_ ? departures(published_data(*set_), data_) : std::nullopt;
}

std::vector<Amendment> Rulebook::changes(bool are_overridden) const {
    std::vector<Amendment> list;
    if (!has_house_rules_) return list;
    const Tree published = published_data(*set_);
    if (const auto changed = departures(published, data_))
        list_amendments(&published, *changed, "", list);
    std::erase_if(list, [&](const Amendment& each) {
        return find_name(each.path, overridden_).has_value() != are_overridden;
    });
    return list;
}

}  // namespace astragal
