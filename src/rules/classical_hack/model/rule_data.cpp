#include "rules/classical_hack/model/rule_data.hpp"

#include "base/tree_reader.hpp"

namespace astragal::classical_hack {

RuleData RuleData::read(const Tree& tree) {
    constexpr std::size_t most_divisors = 10;
    constexpr Inches smallest = 0.25_in;
    auto data = from_tree<RuleData>(tree);
    Problems problems;
    if (data.divisors.empty() || data.divisors.size() > most_divisors)
        problems.add(tree.find("divisors")->place, "divisors: expected 1 to {}", most_divisors);
    for (const auto& [key, troop] : data.troops) {
        const Place& place = tree.find("troops")->find(key)->place;
        if (std::min(troop.width, troop.depth) < smallest)
            problems.add(place, "troops.{}: its width and depth must be {} or more", key, smallest);
        if (troop.weapon && (troop.kind != Kind::troops || is_ballista(*troop.weapon)))
            problems.add(place, "troops.{}: only troops have a weapon, and it is a bow or sling",
                         key);
        if (troop.holds > 0 && troop.kind != Kind::warship && troop.kind != Kind::barge &&
            troop.kind != Kind::tower)
            problems.add(place, "troops.{}: only a vessel or siege tower holds figures (CH-41)",
                         key);
    }
    problems.raise();
    return data;
}

const WeaponData& RuleData::of(Weapon weapon) const {
    constexpr std::array members{&Weapons::bow, &Weapons::sling, &Weapons::light_ballista,
                                 &Weapons::medium_ballista, &Weapons::heavy_ballista};
    return weapons.*members.at(index_of(weapon));
}

const ArmyData& RuleData::of(Army army) const {
    return army == Army::macedonian ? macedonian : persian;
}

const EngineData& RuleData::of(Weight weight) const {
    constexpr std::array members{&Engines::light, &Engines::medium, &Engines::heavy};
    return engines.*members.at(index_of(weight));
}

Inches RuleData::move_in(Array order) const {
    return std::array{movement.close, movement.loose, movement.open, movement.mounted}.at(
        index_of(order));
}

}  // namespace astragal::classical_hack
