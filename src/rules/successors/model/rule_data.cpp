#include "rules/successors/model/rule_data.hpp"

#include <algorithm>

#include "game/rule_data_reader.hpp"

namespace astragal::successors {
namespace {

void complete(Troop& troop, std::size_t type, const RuleData& data) {
    troop.type = type;
    troop.arm(troop.shoots() ? data.missiles[troop.missile] : Weapon{}, troop);
    // SU-24
    if (troop.is(Card::peltasts) && troop.traits.has(Trait::romphaia))
        troop.rules.add(data.specials.set_of(name_of(Trait::romphaia)));
}

}  // namespace

void Troop::arm(const Weapon& usual, const OwnWeapon& own) {
    if (!shoots() && (own.range || own.least_range || own.woods_range || own.kills_on))
        refuse("a range or a score to kill needs a missile, such as missile = \"bow\"");
    weapon = {own.least_range.value_or(usual.least), own.range.value_or(usual.range),
              own.woods_range.value_or(usual.in_woods), own.kills_on.value_or(usual.kills_on)};
    check_weapon();
}

void Troop::check_weapon() const {
    if (weapon.least > weapon.range)
        refuse("its least range, {}, is beyond its range, {}", weapon.least, weapon.range);
}

RuleData RuleData::read(const Tree& tree) {
    auto data = read_rule_data<RuleData>(tree, vocabulary());
    Problems problems;
    if (data.morale.empty())
        problems.add(tree.find("morale")->place, "morale: the table needs a row");
    const auto out_of_order = [](MoraleRow a, MoraleRow b) {
        return a.lost_percent >= b.lost_percent;
    };
    if (std::ranges::adjacent_find(data.morale, out_of_order) != data.morale.end()) {
        problems.add(tree.find("morale")->place, "morale: lost-percent must rise from row to row");
    }
    for_each_member<Missiles>([&](const char* name, auto member) {
        const Weapon& weapon = data.missiles.*member;
        if (weapon.least <= weapon.range) return;
        problems.add(tree.find("missiles")->find(name)->place,
                     "missiles.{}: its least range, {}, is beyond its range, {}", canonical(name),
                     weapon.least, weapon.range);
    });
    problems.raise();
    for (std::size_t type = 0; type < data.troops.size(); ++type) {
        const std::string& key = data.troops[type].first;
        problems.attempt(tree.find("troops")->find(key)->place, [&] {
            refused_at("troops." + key, [&] { complete(data.troops[type].second, type, data); });
        });
    }
    problems.raise();
    return data;
}

Weapon RuleData::weapon_for(const Troop& type, Missile missile) const {
    if (missile == type.missile) return type.weapon;
    return missile == Missile::none ? Weapon{} : missiles[missile];
}

}  // namespace astragal::successors
