#include "rules/hail_caesar/setup/entries.hpp"

namespace astragal::hail_caesar {
namespace {

Profile profile_of(const ProfileEntry& entry, const RuleData& rules) {
    const Profile& type =
        rules.troops[choose_name("troop type", entry.troop, names_in(rules.troops))].second;
    Profile profile = resized(type, entry.size.value_or(type.size), rules);
    profile.clash = entry.clash.value_or(profile.clash);
    profile.sustained = entry.sustained.value_or(profile.sustained);
    profile.short_range = entry.short_range.value_or(profile.short_range);
    profile.long_range = entry.long_range.value_or(profile.long_range);
    profile.save = entry.save.value_or(profile.save);
    profile.stamina = entry.stamina.value_or(profile.stamina);
    if (entry.rules) profile.rules = rules.specials.set_of(*entry.rules);
    profile.missile = entry.missile.value_or(profile.missile);
    return profile;
}

}  // namespace

Fighter fighter_for(const ProfileEntry& entry, const RuleData& rules) {
    const Profile profile = profile_of(entry, rules);
    Fighter unit{entry.name.value_or(profile.name), profile,
                 entry.formation.value_or(profile.usual_formation()),
                 entry.casualties ? entry.casualties->value : 0};
    if (unit.casualties > profile.stamina) {
        refuse("{}: it cannot start with {} casualties, since its stamina is {} (HC-78)", unit.name,
               unit.casualties, profile.stamina.value);
    }
    if (const auto objection = why_not_formation(profile, unit.formation))
        throw InputError(objection->explain(unit.name, ""));
    return unit;
}

std::vector<std::string> arguments_for(const Fighter& unit, const RuleData& rules) {
    const auto describe = [&](FactList& facts) { Fighter(unit).describe(facts, rules); };
    std::vector<std::string> arguments = words_for(gather<StatedFact>(describe));
    for (std::string& argument : arguments) argument.insert(0, 1, '.');
    arguments.push_back('=' + rules.troops.at(unit.profile.type).first);
    return arguments;
}

}  // namespace astragal::hail_caesar
