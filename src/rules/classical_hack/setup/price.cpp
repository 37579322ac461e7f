#include "rules/classical_hack/setup/price.hpp"

namespace astragal::classical_hack {
namespace {

Rate rate_for(Kind kind, const PointsData& rates) {
    return std::array{rates.troops,  rates.ballista, rates.ram,   rates.tower,     rates.shed,
                      rates.mantlet, rates.warship,  rates.barge, rates.commander, rates.fugitives}
        .at(index_of(kind));
}

Rate rate_for(Array order, const PointsData& rates) {
    return std::array{rates.close, rates.loose, rates.open, rates.mounted}.at(index_of(order));
}

void add_figures(Price& price, const Muster& muster, const RuleData& rules) {
    const PointsData& rates = rules.points;
    const Troop& troop = *muster.troop;
    price.add(name_of(troop.order) + " order", rate_for(troop.order, rates).times(muster.figures));
    if (muster.has(Trait::hoplite)) price.add("hoplites", rates.hoplite.times(muster.figures));
    if (!troop.weapon) return;
    const WeaponData& weapon = rules.of(*troop.weapon);
    price.add(name_of(*troop.weapon),
              rates.shot.times(muster.figures * weapon.factor * weapon.range.value()));
}

}  // namespace

Price price_of(const ListedUnit& entry, const RuleData& rules) {
    const PointsData& rates = rules.points;
    const Muster muster = muster_for(entry, Side::first, rules);
    Price price;
    price.add(name_of(muster.troop->kind), rate_for(muster.troop->kind, rates).times(1));
    if (muster.is(Kind::troops)) add_figures(price, muster, rules);
    if (entry.ladders.value_or(false)) price.add("ladders", rates.ladders.times(1));
    if (entry.fascines) price.add("fascines", rates.fascine.times(*entry.fascines));
    if (muster.is_engine())
        price.add(name_of(muster.weight), rates.heavier.times(static_cast<int>(muster.weight)));
    if (muster.has(Trait::battery)) price.add("battery", rates.battery.times(1));
    if (muster.is_vessel()) price.add("crew", rates.sailor.times(muster.figures));
    price.add("room", rates.holds.times(muster.troop->holds));
    if (muster.has(Trait::alexander)) price.add("Alexander", rates.alexander.times(1));
    rules.specials.add_to(price, muster.rules());
    charge_something(price);
    return price;
}

}  // namespace astragal::classical_hack
