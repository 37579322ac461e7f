#include "rules/successors/setup/own_values.hpp"

namespace astragal::successors {

Troop with_own_values(const Troop& type, const OwnValues& own, std::string_view name,
                      const RuleData& rules) {
    Troop troop = type;
    if (own.rules) troop.rules = rules.specials.set_of(*own.rules);
    troop.armour = {own.front_armour.value_or(type.armour.front),
                    own.rear_armour.value_or(type.armour.rear)};
    troop.move = own.move.value_or(type.move);
    troop.limbered_move = own.limbered_move.value_or(type.limbered_move);
    troop.missile = own.missile.value_or(type.missile);
    refused_at(name, [&] {
        troop.arm(rules.weapon_for(type, troop.missile),
                  {own.range, own.least_range, own.woods_range, own.kills_on});
    });
    troop.shooting_ranks = own.shooting_ranks.value_or(type.shooting_ranks);
    troop.starting_ranks = own.starting_ranks.value_or(type.starting_ranks);
    troop.wounds = own.wounds_each.value_or(type.wounds);
    troop.crew = own.crew.value_or(type.crew);
    troop.value = own.figure_value.value_or(type.value);
    if (own.shock) troop.traits.set(Trait::shock, *own.shock);

    if (own.shock.value_or(false) && !type.is(Card::cavalry))
        refuse("{}: shock is for cavalry alone (SU-27)", name);
    if ((own.crew || own.limbered_move.value_or(0_in) > 0_in) && !type.is(Card::engine))
        refuse("{}: only an engine has a crew or a limbered move (SU-17)", name);
    return troop;
}

void note_own_values(const OwnValues& own, const Troop& troop, const RuleData& rules,
                     Defaults& defaults) {
    const std::string prefix = fmt::format("troops.{}.", rules.key_of(troop));
    const auto note = [&](const char* key, const auto& value) {
        defaults.note(prefix + key, value.has_value());
    };
    note("rules", own.rules);
    note("armour.front", own.front_armour);
    note("armour.rear", own.rear_armour);
    note("move", own.move);
    note("limbered-move", own.limbered_move);
    note("missile", own.missile);
    note("shooting-ranks", own.shooting_ranks);
    note("starting-ranks", own.starting_ranks);
    note("wounds", own.wounds_each);
    note("crew", own.crew);
    note("value", own.figure_value);
    if (!troop.shoots()) return;

    const std::string weapon = fmt::format("missiles.{}.", name_of(troop.missile));
    const auto note_weapon = [&](const char* key, const char* listed_as, const auto& value) {
        note(key, value);
        defaults.note(weapon + listed_as, value.has_value());
    };
    note_weapon("range", "range", own.range);
    note_weapon("least-range", "least", own.least_range);
    note_weapon("woods-range", "in-woods", own.woods_range);
    note_weapon("kills-on", "kills-on", own.kills_on);
}

void show_own_values(const OwnValues& own, const Troop& troop, const RuleData& rules,
                     Tree& values) {
    for_each_member<OwnValues>([&](const char* name, auto member) {
        if (own.*member) values.set(canonical(name), to_tree(*(own.*member)));
    });
    if (!troop.rules.empty()) values.set("rules", to_tree(rules.specials.keys_in(troop.rules)));
}

}  // namespace astragal::successors
