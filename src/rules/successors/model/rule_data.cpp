#include "rules/successors/model/rule_data.hpp"

#include <algorithm>

#include "base/tree_reader.hpp"

namespace astragal::successors {

RuleData RuleData::read(const Tree& tree) {
    auto data = from_tree<RuleData>(tree);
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
    return data;
}

const std::string& RuleData::key_of(const Troop& troop) const {
    return std::ranges::find(troops, &troop, [](const auto& entry) { return &entry.second; })
        ->first;
}

}  // namespace astragal::successors
