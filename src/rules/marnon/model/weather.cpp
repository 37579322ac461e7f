#include "rules/marnon/model/weather.hpp"

#include "rules/marnon/model/gear.hpp"
#include "rules/marnon/model/troops.hpp"

namespace astragal::marnon {
namespace {

void slow_to(Pace& pace, Inches far, RuleId rule) {
    if (far >= pace.far) return;
    pace.far = far;
    pace.rules.add(rule);
}

}  // namespace

Inches full_pace(const Siege& siege, UnitId id) {
    const Moves& moves = siege.rules().movement;
    if (siege.muster(id).arms == Arms::horse) return moves.horse;
    return std::array{moves.unarmoured, moves.half, moves.full}.at(
        index_of(siege.muster(id).armour));
}

Pace in_weather(const Siege& siege, Pace pace, bool across_country) {
    const Weather weather = siege.calendar().weather;
    const Slowing& speed = siege.rules().speed_percent;
    const Region region = siege.setup().region;
    if (is_windy(weather) && region == Region::desert) slow_to(pace, 0_in, ma(33));
    if (siege.is_flooded() && across_country) slow_to(pace, pace.far * share_of(speed.mud), ma(34));
    if (weather == Weather::snow)
        slow_to(pace, region == Region::mountains ? 0_in : pace.far * share_of(speed.snow), ma(35));
    return pace;
}

Modifiers added_to_march(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    const Circumstances now = only_if(siege.is_night(), When::night) |
                              only_if(unit.engine || unit.kit[Kit::cat] > 0, When::hauling) |
                              only_if(unit.on.has_value(), When::on_wall);
    return siege.rules().specials.added(On::move, siege.special_rules(id), now);
}

Pace pace_of(const Siege& siege, UnitId id, bool is_by_road) {
    const Moves& moves = siege.rules().movement;
    const Unit& unit = siege.unit(id);
    Pace pace{full_pace(siege, id), {ma(1)}};
    const bool is_laden = unit.kit[Kit::rope] + unit.kit[Kit::ladder] + unit.kit[Kit::stake] > 0;
    if (is_laden && siege.muster(id).armour == Armour::full)
        slow_to(pace, pace.far * share_of(siege.rules().speed_percent.laden), ma(19));
    if (unit.engine) slow_to(pace, can_haul(siege, id) ? moves.engine : 0_in, ma(20));
    if (unit.kit[Kit::cat] > 0) slow_to(pace, moves.engine, ma(39));
    if (!siege.special_rules(id).empty() && pace.far > 0_in)
        pace.far = lengthened(pace.far, added_to_march(siege, id));
    return in_weather(siege, pace, !is_by_road && !unit.on);
}

}  // namespace astragal::marnon
