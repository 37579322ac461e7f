#include "rules/successors/setup/price.hpp"

namespace astragal::successors {
namespace {

Rate rate_for(Card card, const PointsData& rates) {
    return std::array{rates.phalanx, rates.peltasts, rates.psiloi,  rates.gauls,
                      rates.cavalry, rates.elephant, rates.chariot, rates.engine}
        .at(index_of(card));
}

/// The kills of an average volley, times the inches over which it can fall.
double firepower(const Muster& muster, const Weapon& weapon) {
    const Troop& troop = *muster.troop;
    const int shooters = troop.is(Card::engine)
                             ? muster.figures
                             : std::min(muster.figures, muster.front * troop.shooting_ranks);
    return shooters * (7 - weapon.kills_on) * (weapon.range - weapon.least).value() / 6;
}

}  // namespace

Price price_of(const Enlistment& units, const RuleData& rules) {
    constexpr int usual_armour = 6;
    const PointsData& rates = rules.points;
    const Muster& muster = units.muster;
    const Troop& troop = *muster.troop;
    const int divisions = units.interval ? 3 : 1;
    const int figures = muster.figures * divisions;
    const int wounds = figures * troop.wounds;
    Price price;
    price.add(name_of(troop.card), rate_for(troop.card, rates).times(wounds));
    price.add("armour",
              rates.armour.times(wounds * (troop.armour.front + troop.armour.rear - usual_armour)));
    price.add("move", rates.move.times(figures * troop.move.value()));
    if (troop.traits.has(Trait::shock)) price.add("shock", rates.shock.times(figures));
    if (troop.rules.has_any(rules.specials.set_of(name_of(Trait::romphaia))))
        price.add("romphaia", rates.romphaia.times(figures));
    if (troop.shoots()) {
        const Rate shot = troop.is(Card::engine) ? rates.engine_shot : rates.shot;
        price.add("shooting", shot.times(divisions * firepower(muster, troop.weapon)));
    }
    // SU-23: each division is a unit, and has the special rules to itself.
    Price specials;
    rules.specials.add_to(specials, troop.rules);
    for (const Price::Item& item : specials.items) price.add(item.why, item.points * divisions);
    charge_something(price);
    return price;
}

}  // namespace astragal::successors
