#include "rules/classical_hack/setup/entries.hpp"

namespace astragal::classical_hack {
namespace {

void check_own_values(const ListedUnit& entry, Kind kind, const std::string& name) {
    const EnumSet<Trait> traits = entry.traits.value_or(EnumSet<Trait>{});
    if (entry.order && kind != Kind::troops && kind != Kind::fugitives)
        refuse("{}: only troops and fugitives have an order (CH-3)", name);
    if (entry.weapon.value_or(Missile::none) != Missile::none && kind != Kind::troops)
        refuse("{}: only troops have a bow or sling", name);
    if (entry.holds && *entry.holds > 0 && kind != Kind::warship && kind != Kind::barge &&
        kind != Kind::tower)
        refuse("{}: only a vessel or siege tower holds figures (CH-41)", name);
    if (traits.has(Trait::battery) && kind != Kind::ballista)
        refuse("{}: only a ballista can be a battery (CH-28)", name);
    if (traits.has(Trait::alexander) && kind != Kind::commander)
        refuse("{}: only a commander can be Alexander (CH-33)", name);
}

/// Its type, with the values that it gives for itself.
Troop troop_for(const ListedUnit& entry, const RuleData& rules) {
    constexpr std::array<std::optional<Weapon>, 3> weapons{std::nullopt, Weapon::bow,
                                                           Weapon::sling};
    Troop troop =
        rules.troops[choose_name("troop type", entry.troop, names_in(rules.troops))].second;
    check_own_values(entry, troop.kind, entry.name.value_or(troop.name));
    troop.order = entry.order.value_or(troop.order);
    troop.traits = entry.traits.value_or(troop.traits);
    troop.holds = entry.holds.value_or(troop.holds);
    if (entry.weapon) troop.weapon = weapons.at(index_of(*entry.weapon));
    if (entry.rules) troop.rules = rules.specials.set_of(*entry.rules);
    return troop;
}

}  // namespace

Muster muster_for(const ListedUnit& entry, Side side, const RuleData& rules) {
    const Troop troop = troop_for(entry, rules);
    const std::string name = entry.name.value_or(troop.name);
    Muster muster{.troop = std::make_shared<const Troop>(troop),
                  .side = side,
                  .figures = entry.figures.value_or(troop.figures),
                  .front = 1,
                  .weight = entry.weight.value_or(Weight::medium),
                  .width = troop.width,
                  .depth = troop.depth};
    if (entry.army) muster.army = rules.army_called(*entry.army);
    if (entry.weight && !muster.is_engine())
        refuse("{}: only an engine has a weight (CH-22)", name);
    if (entry.front && !muster.is(Kind::troops)) refuse("{}: only troops have a front", name);
    if ((entry.ladders || entry.fascines) && !muster.is_foot())
        refuse("{}: only foot carry ladders or fascines (CH-25)", name);
    if (muster.is_engine()) {
        if (entry.figures) refuse("{}: an engine's crew goes by its weight (CH-22)", name);
        const EngineData& engine = rules.of(muster.weight);
        muster.figures = muster.is(Kind::ballista) ? rules.shooting.ballista_figures : engine.crew;
        muster.width = troop.width * (engine.size_percent / 100.0);
        muster.depth = troop.depth * (engine.size_percent / 100.0);
    } else if (muster.is(Kind::troops)) {
        muster.front =
            std::min<int>(entry.front ? entry.front->value : usual_front, muster.figures);
        const int ranks = (muster.figures + muster.front - 1) / muster.front;
        muster.width = troop.width * muster.front;
        muster.depth = troop.depth * ranks;
    }
    muster.lost = entry.lost ? entry.lost->value : 0;
    if (muster.lost >= muster.figures) {
        refuse("{}: with {} of its {} lost, it would start destroyed (CH-51)", name, muster.lost,
               Count{muster.figures, "figure"});
    }
    return muster;
}

}  // namespace astragal::classical_hack
