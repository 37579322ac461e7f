#include "armies/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/toml.hpp"
#include "game/listed_rules.hpp"
#include "game/own_types.hpp"

namespace astragal {

/// Its values are read by the rule set, once they are laid over a unit.
struct OptionValues : Tree {};

template <>
struct Codec<OptionValues> {
    static OptionValues read(const Tree& tree) {
        if (tree.as<Tree::Table>() == nullptr) refuse("expected a table, such as {{ clash = 8 }}");
        return {tree};
    }
};

struct OptionEntry : UnitOption {
    std::optional<OptionValues> values;
};
BOOST_DESCRIBE_STRUCT(OptionEntry, (),
                      (name, points, values, rules, without, unenforced, one_of, taken))

namespace {

void add_value_words(const Tree& values, const std::string& lead, std::vector<std::string>& words) {
    for (const auto& [key, value] : *values.as<Tree::Table>()) {
        const std::string name = lead + spaced(canonical(key));
        if (value.as<Tree::Table>() != nullptr) {
            add_value_words(value, name + "'s ", words);
        } else if (const auto* flag = value.as<bool>()) {
            words.push_back(*flag ? name : "not " + name);
        } else {
            const auto* text = value.as<std::string>();
            words.push_back(name + ' ' + (text != nullptr ? *text : inline_toml(value)));
        }
    }
}

/// A table within it, such as a leader's, keeps the keys that are not given.
void set_values(Tree& entry, const Tree& values) {
    for (const auto& [key, value] : *values.as<Tree::Table>()) {
        Tree* old = entry.find(key);
        if (old != nullptr && old->as<Tree::Table>() != nullptr &&
            value.as<Tree::Table>() != nullptr) {
            set_values(*old, value);
        } else {
            entry.set(key, value);
        }
    }
}

void add_name(std::vector<std::string>& names, const std::string& name) {
    if (!find_name(name, names)) names.push_back(name);
}

/// The rules that are added and taken away are reckoned from those of the unit as its values
/// leave it, which may be of another type.
Tree laid_over(Tree entry, std::span<const UnitOption* const> taken,
               const Quartermaster& quartermaster) {
    for (const UnitOption* option : taken) set_values(entry, option->values);
    for (const UnitOption* option : taken) {
        for (const std::string& name : option->unenforced) set_aside(entry, name);
    }
    const auto keeps_rules = [](const UnitOption* each) {
        return each->rules.empty() && each->without.empty();
    };
    if (std::ranges::all_of(taken, keeps_rules)) return entry;
    std::vector<std::string> rules = names_at(quartermaster.inspect(entry).values, "rules");
    for (const UnitOption* option : taken) {
        for (const Word& rule : option->without)
            std::erase_if(rules, [&](const auto& held) { return same_name(held, rule.text); });
        for (const Word& rule : option->rules) add_name(rules, canonical(rule.text));
    }
    entry.set("rules", to_tree(rules));
    return entry;
}

/// Whether the form shows that it is good. One that does not may still be.
bool is_plainly_good(const Tree& value, const Form& form) {
    const Tree tidy = form.tidied(value);
    if (const auto* number = tidy.as<std::int64_t>(); number && form.kind == Form::Kind::number)
        return *number >= form.least && *number <= form.most;
    if (const auto* word = tidy.as<std::string>(); word && form.kind == Form::Kind::choice)
        return find_name(*word, form.choices).has_value();
    return form.kind == Form::Kind::flag && tidy.as<bool>() != nullptr;
}

void check_option(const Tree& base, const UnitOption& option, const Form& unit_form,
                  const Quartermaster& quartermaster) {
    for (const auto* rules : {&option.rules, &option.without}) {
        for (const Word& rule : *rules) {
            rule.refused_here([&] {
                return choose_name("special rule", rule.text, unit_form.find("rules")->choices);
            });
        }
    }
    bool is_good = true;
    for (const auto& [key, value] : *option.values.as<Tree::Table>()) {
        if (same_name(key, "points"))
            refuse("{}: give its extra `points` beside `values`, not among them", option.name);
        const Form* form = unit_form.find(key);
        is_good = is_good && form != nullptr && is_plainly_good(value, *form);
    }
    if (is_good) return;
    Tree entry = base;
    entry.place = option.place;
    set_values(entry, option.values);
    std::ignore = quartermaster.inspect(entry);
}

int points_of_entry(const Tree& entry, const Quartermaster& quartermaster) {
    const Recruit unit = quartermaster.inspect(entry);
    return unit.listing.points.value_or(unit.price.total());
}

}  // namespace

bool UnitOption::is_rival_of(const UnitOption& other) const {
    return this != &other && one_of && other.one_of && same_name(*one_of, *other.one_of);
}

std::string UnitOption::effect() const {
    std::vector<std::string> words;
    add_value_words(values, "", words);
    for (const Word& rule : rules) words.push_back(spaced(rule.text));
    for (const Word& rule : without) words.push_back("no " + spaced(rule.text));
    for (const std::string& rule : unenforced) words.push_back(rule + " (not enforced)");
    return fmt::to_string(fmt::join(words, ", "));
}

std::vector<UnitOption> options_of(const Tree& listed) {
    const Tree* given = listed.find("options");
    if (given == nullptr) return {};
    auto entries = from_tree<std::vector<OptionEntry>>(*given, "options");
    if (entries.size() > most_options) {
        refuse("{}: it has {} options, and the limit is {}", given->place.text(), entries.size(),
               most_options);
    }
    std::vector<UnitOption> options;
    options.reserve(entries.size());
    for (OptionEntry& entry : entries) {
        Tree values = entry.values.value_or(OptionValues{});
        options.emplace_back(std::move(entry)).values = std::move(values);
    }
    return options;
}

void check_options(const Tree& base, std::span<const UnitOption> options, const Form& unit_form,
                   const Quartermaster& quartermaster) {
    Problems problems;
    for (const UnitOption& option : options) {
        problems.attempt(option.place,
                         [&] { check_option(base, option, unit_form, quartermaster); });
        if (!option.is_taken()) continue;
        const UnitOption* rival =
            std::find_if(options.data(), &option, [&](const UnitOption& earlier) {
                return earlier.is_taken() && earlier.is_rival_of(option);
            });
        if (rival == &option) continue;
        problems.add(option.place, "{} and {} are both taken, and a unit may have one of {}",
                     rival->name, option.name, *option.one_of);
    }
    problems.raise();
}

Tree base_of(Tree listed) {
    for (const char* key : listing_keys) listed.take(key);
    return listed;
}

Tree with_options(const Tree& base, std::span<const UnitOption> options,
                  const Quartermaster& quartermaster) {
    std::vector<const UnitOption*> taken;
    std::vector<const UnitOption*> priced;
    std::int64_t points = 0;
    for (const UnitOption& option : options) {
        if (!option.is_taken()) continue;
        taken.push_back(&option);
        if (!option.points) continue;
        priced.push_back(&option);
        points += *option.points;
    }
    if (taken.empty()) return base;
    Tree entry = laid_over(base, taken, quartermaster);
    if (priced.empty() && base.find("points") == nullptr) return entry;

    points += points_of_entry(base, quartermaster);
    if (priced.size() < taken.size()) {
        points += quartermaster.inspect(entry).price.total() -
                  quartermaster.inspect(laid_over(base, priced, quartermaster)).price.total();
    }
    entry.set("points", {std::clamp<std::int64_t>(points, 0, 1'000'000)});
    return entry;
}

int price_of_option(const Tree& base, std::vector<UnitOption> options, std::size_t index,
                    const Quartermaster& quartermaster) {
    UnitOption& option = options.at(index);
    for (UnitOption& other : options) {
        if (other.is_rival_of(option)) other.taken = false;
    }
    const bool was_taken = option.is_taken();
    const auto price_when = [&](bool is_taken) {
        option.taken = is_taken;
        return points_of_entry(with_options(base, options, quartermaster), quartermaster);
    };
    if (was_taken && option.points) return *option.points;
    const int with_it = price_when(true);
    return option.points ? option.points->value : with_it - price_when(false);
}

}  // namespace astragal
