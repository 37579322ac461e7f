#include "rules/marnon/setup/price.hpp"

namespace astragal::marnon {

astragal::Price price_of(const ListedUnit& entry, const RuleData& rules) {
    constexpr std::array armours{"unarmoured", "half armour", "full armour"};
    const PointsData& rates = rules.points;
    const Muster muster = entry.muster(Side::first);
    const std::size_t armour = index_of(muster.armour);
    const Rate figure = std::array{rates.unarmoured, rates.half, rates.full}.at(armour);
    astragal::Price price;
    price.add(armours.at(armour), figure.times(muster.figures));
    if (muster.arms == Arms::archers) price.add("bows", rates.archers.times(muster.figures));
    if (muster.arms == Arms::horse) price.add("horses", rates.horse.times(muster.figures));
    if (muster.has_commander) price.add("commander", rates.commander.times(1));
    rules.specials.add_to(price, rules.specials.set_of(entry.rules));
    charge_something(price);
    return price;
}

}  // namespace astragal::marnon
