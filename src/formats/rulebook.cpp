#include "formats/rulebook.hpp"

#include "formats/toml.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

Source data_source(const RuleSet& set) {
    return shipped_source(fmt::format("{}/data.toml", set.name));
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
    Tree::Table added;  // Kept apart, so that each new key does not slow the search for the next.
    for (const auto& [key, entry] : *house.as<Tree::Table>()) {
        if (Tree* old = data.find(key)) {
            lay_over(*old, entry, path_to(path, key), problems);
        } else if (std::ranges::all_of(*table, is_table)) {
            // A table of tables, such as the troop types, takes no new names.
            problems.add(entry.place, "{}{}{}", path, path.empty() ? "" : ": ",
                         unknown_name("key", key, data.keys()));
        } else {
            added.emplace_back(key, entry);  // The rule set knows which keys it may have.
        }
    }
    std::ranges::move(added, std::back_inserter(*table));
}

}  // namespace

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
    : set_(&set), has_house_rules_(!house_rules.empty()), data_(parse_toml(data_source(set))) {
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
        lay_over(data_, house, "", problems);
    }
    problems.attempt({}, [&] { rules_ = set.load(data_); });
    problems.raise();
}

std::string Rulebook::data_as_toml() const {
    if (!has_house_rules_) return data_source(*set_).text;
    return fmt::format("format = {}\nrules = \"{}\"\n\n{}", file_format, set_->name,
                       to_toml(data_));
}

}  // namespace astragal
