#pragma once

#include "rules/marnon/commands.hpp"

namespace astragal::marnon {

/// The rolls and the sums that a legal order leads to.
std::vector<Forecast> forecasts_for(const Outlook& outlook, const Order& order);

Forecast melee_forecast(const Siege& siege, const Melee& melee, UnitId attacker, UnitId defender);
Forecast volley_forecast(const Volley& volley);
Forecast impact_forecast(const Impact& impact);
Forecast repel_forecast(const Ladders& ladders);
Forecast catch_forecast(int weapons);
Forecast morale_forecast();

/// Of what is left of a spot.
Forecast breach_forecast(const Siege& siege, Breacher breacher, UnitId work, int spot);

}  // namespace astragal::marnon
