#include "rules/age_of_magic/setup/price.hpp"

namespace astragal::age_of_magic {
namespace {

/// Men who are nearer to routing count for less.
double hundreds_in(const Unit& unit, const PointsData& rates) {
    const std::array<int, 3> percents{100, rates.normal_morale_percent, rates.poor_morale_percent};
    return unit.size * percents.at(index_of(unit.morale)) / 10'000.0;
}

/// All that it adds to its own blows in melee, and takes from the enemy's.
int prowess_of(const Unit& unit, const RuleData& rules) {
    const int ranks =
        unit.order == Formation::close ? -bonus_for(unit.quality, rules.melee.at_close_order) : 0;
    return unit.melee + unit.leader.in_an_attack() + bonus_for(unit.tiredness, rules.tiredness) +
           unit.defence + ranks;
}

}  // namespace

Price price_of(const ListedUnit& entry, const RuleData& rules) {
    const PointsData& rates = rules.points;
    const Unit unit = unit_of(entry, {});
    const double hundreds = hundreds_in(unit, rates);
    Price price;
    price.add("men", rates.men.times(hundreds));
    price.add("prowess",
              rates.prowess.times(hundreds * std::max(prowess_of(unit, rules) - rates.par, 0)));
    if (unit.missile > 0) {
        price.add("shooting", rates.shooting.times(hundreds));
        price.add("missile",
                  rates.missile.times(hundreds * std::max(unit.missile - unit.melee, 0)));
    }
    if (unit.order == Formation::skirmish)
        price.add("skirmish order", rates.skirmish.times(hundreds));
    if (unit.is_mounted) {
        price.add("mounted", rates.mounted.times(hundreds));
        price.add("charge",
                  rates.charge.times(hundreds * bonus_for(unit.weapon, rules.melee.cavalry)));
    }
    rules.specials.add_to(price, rules.specials.set_of(entry.rules));
    charge_something(price);
    return price;
}

}  // namespace astragal::age_of_magic
