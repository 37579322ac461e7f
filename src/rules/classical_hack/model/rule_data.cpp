#include "rules/classical_hack/model/rule_data.hpp"

#include "game/rule_data_reader.hpp"

namespace astragal::classical_hack {
namespace {

constexpr std::string_view nations_key = "nations";

/// Our two have tables at the top of the data, and a club's are `like` them under `nations`.
NamedList<Nation> read_nations(const Tree& tree) {
    const Tree& own = *tree.find(nations_key);
    if (own.as<Tree::Table>() == nullptr)
        refuse("{}: nations: expected a table, such as [nations.roman]", own.place.text());
    Tree::Table all;
    for (const char* key : {"macedonian", "persian"}) {
        if (const Tree* twin = own.find(key)) {
            refuse("{0}: nations.{1}: change this nation under [{1}], or give yours another key",
                   twin->place.text(), key);
        }
        all.emplace_back(key, *tree.find(key)).second.set("name", {capitalised(key)});
    }
    std::ranges::copy(*own.as<Tree::Table>(), std::back_inserter(all));
    Tree data;
    data.set(nations_key, {std::move(all), own.place});
    fill_in_likenesses(data, nations_key, "nation");
    return from_tree<NamedList<Nation>>(*data.find(nations_key), std::string(nations_key));
}

}  // namespace

RuleData RuleData::read(const Tree& tree) {
    constexpr std::size_t most_divisors = 10;
    constexpr Inches smallest = 0.25_in;
    Tree rest = tree;
    rest.take(nations_key);
    auto data = read_rule_data<RuleData>(rest, vocabulary());
    data.nations = read_nations(tree);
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

Army RuleData::army_called(const Word& key) const {
    return key.refused_here(
        [&] { return static_cast<Army>(choose_name("nation", key.text, names_in(nations))); });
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
