#include "rules/hail_caesar/setup/price.hpp"

#include "game/own_types.hpp"

namespace astragal::hail_caesar {
namespace {

void add_for_kind(Price& price, const Profile& unit, const RuleData& rules) {
    const PointsData& points = rules.points;
    if (unit.is_mounted())
        price.add("mounted", unit.size == Size::small ? points.small_mounted : points.mounted);
    if (unit.traits.has(Trait::cataphracts)) price.add("cataphracts", points.cataphracts);
    if (unit.traits.has(Trait::elephants) || unit.has(Special::elephant))
        price.add("elephant", points.elephant);
    if (unit.is_artillery()) {
        const std::array by_weight{points.light_artillery, points.medium_artillery,
                                   points.heavy_artillery};
        price.add("artillery", by_weight.at(index_of(unit.missile) - index_of(Missile::artillery)));
    }
}

}  // namespace

Price price_of(const Profile& unit, const RuleData& rules) {
    const PointsData& points = rules.points;
    Price price;
    price.add("clash", unit.clash * points.each_die);
    price.add("sustained", unit.sustained * points.each_die);
    price.add("short",
              std::max(unit.short_range.support, unit.short_range.shooting) * points.each_die);
    price.add("long", unit.long_range * points.each_die);
    price.add("stamina", unit.stamina * points.each_stamina);
    const int save = (Save::none - unit.save.needs) * points.each_step_of_save;
    price.add("save", save);
    add_for_kind(price, unit, rules);
    rules.specials.add_to(price, unit.rules, unit.size == Size::small && !unit.is_artillery());
    for (const std::string& key :
         rules.specials.keys_in(unit.rules.among(rules.specials.set_of(points.as_the_save))))
        price.add(spaced(key), save);
    return price;
}

Price price_of(const ListedCommander& commander, const RuleData& rules) {
    const int leadership = commander.leadership.value_or(rules.command.leadership);
    Price price;
    price.add("leadership",
              (leadership - rules.points.free_leadership) * rules.points.each_leadership);
    return price;
}

}  // namespace astragal::hail_caesar
