#include "armies/recruiter.hpp"

#include "armies/options.hpp"
#include "armies/own_rules.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

/// The types as the army knows them: a value that differs from its own change to one is meant.
/// Null if its own rules do not stand without the other house rules.
std::shared_ptr<const Quartermaster> published_for(const Tree& army, const Tree& own_rules,
                                                   const Rulebook& book) try {
    if (!book.house_rules()) return book.rules().quartermaster();
    const Rulebook known(book.set(), {own_rules_used(book.data(), army, book.set()), own_rules});
    return known.rules().quartermaster();
} catch (const InputError&) {
    return nullptr;
}

/// Empty for an entry that these rules refuse.
Tree typed_values_of(const Tree& entry, const Quartermaster& quartermaster) try {
    return quartermaster.typed_values(entry);
} catch (const InputError&) {
    return {};
}

Tree entry_with(const Tree& base, std::span<const UnitOption> options, const Form& form,
                const Quartermaster& quartermaster) {
    if (options.empty()) return base;
    check_options(base, options, form, quartermaster);
    return form.tidied(with_options(base, options, quartermaster));
}

Recruit recruit_from(const Tree& entry, const Tree& listed, std::span<const UnitOption> options,
                     const Quartermaster& quartermaster) {
    Recruit unit = quartermaster.inspect(entry);
    unit.entry = entry;
    if (entry.keys() != listed.keys() || !options.empty()) unit.as_listed = listed;
    std::vector<std::string> taken;
    for (const UnitOption& option : options) {
        if (option.is_taken()) taken.push_back(option.name);
    }
    if (!taken.empty()) unit.values.set("with", to_tree(taken));
    return unit;
}

}  // namespace

Recruiter::Recruiter(const Rulebook& book)
    : quartermaster_(book.rules().quartermaster()), form_(quartermaster_->unit_form()) {}

Recruiter::Recruiter(const Rulebook& book, const Tree& army, const Tree& own_rules)
    : Recruiter(book) {
    // NOLINTNEXTLINE(*-prefer-member-initializer): it delegates
    published_ = published_for(army, own_rules, book);
}

Recruit Recruiter::recruit(const Tree& listed) const {
    const std::vector<UnitOption> options = options_of(listed);
    Tree entry = entry_with(options.empty() ? base_of(listed) : base_for_options(listed), options,
                            form_, *quartermaster_);
    const std::vector<std::string> repeated = repeated_keys(entry);
    if (repeated.empty()) return recruit_from(entry, listed, options, *quartermaster_);

    const Tree shown = quartermaster_->inspect(entry).values;
    for (const std::string& key : repeated) entry.take(key);
    Recruit unit = recruit_from(entry, listed, options, *quartermaster_);
    // Some rules show only the values that an entry gives, and its card should still have these.
    const Tree typed = quartermaster_->typed_values(entry);
    for (const std::string& key : repeated) {
        if (shown.find(key) != nullptr && unit.values.find(key) == nullptr)
            unit.values.set(key, *typed.find(key));
    }
    return unit;
}

Tree Recruiter::base_for_options(const Tree& listed) const {
    Tree base = base_of(listed);
    const auto sets_type = [](const UnitOption& option) { return option.values.find("troop"); };
    // Options add to the special rules that the type has under the house rules.
    if (find_name("rules", repeated_keys(base)) &&
        std::ranges::none_of(options_of(listed), sets_type))
        base.take("rules");
    return base;
}

std::vector<std::string> Recruiter::repeated_keys(const Tree& entry) const {
    if (!published_) return {};
    const Tree values = typed_values_of(entry, *published_);
    if (values.keys().empty()) return {};
    Tree given = table_of({{"troop", *entry.find("troop")}});
    for (const std::string& key : values.keys()) {
        if (const Tree* value = entry.find(key)) given.set(key, *value);
    }
    const auto [known, is_new] = repeated_.try_emplace(inline_toml(given));
    if (!is_new) return known->second;
    const std::string meant = inline_toml(values);
    for (const std::string& key : values.keys()) {
        Tree shorter = given;
        if (!shorter.take(key) || inline_toml(typed_values_of(shorter, *published_)) != meant)
            continue;
        given = std::move(shorter);
        known->second.push_back(key);
    }
    return known->second;
}

Recruit recruit(const Tree& listed, const Quartermaster& quartermaster) {
    const std::vector<UnitOption> options = options_of(listed);
    const Form form = options.empty() ? Form{} : quartermaster.unit_form();
    return recruit_from(entry_with(base_of(listed), options, form, quartermaster), listed, options,
                        quartermaster);
}

const Tree& listed_entry(const Recruit& unit) {
    return unit.as_listed ? *unit.as_listed : unit.entry;
}

Tree values_in_force(const Recruit& unit, const Recruiter& recruiter) {
    Tree values = recruiter.form().kept_of(unit.values);
    const auto add = [&](const Tree& more) {
        for (const auto& [key, value] : *more.as<Tree::Table>()) values.set(key, value);
    };
    add(unit.entry);
    add(recruiter.quartermaster().typed_values(unit.entry));
    values.set("name", {unit.name});
    return values;
}

}  // namespace astragal
