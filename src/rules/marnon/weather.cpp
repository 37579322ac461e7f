#include "rules/marnon/weather.hpp"

namespace astragal::marnon {

Weather roll_weather(int month, Region region, const RuleData& rules, Dice& dice, Log& log) {
    const Season& season = *std::ranges::find_if(rules.weather.seasons, [&](const Season& each) {
        return std::ranges::count(each.months, month, &Month::value) > 0;
    });
    const int roll = dice.total(2, {"The weather", "the day"});
    const WeatherRow& row = *std::ranges::find_if(
        season.rows, [&](const WeatherRow& each) { return roll >= each.least; });
    const Weather weather = std::array{row.lowland, row.mountains, row.desert}.at(index_of(region));
    log.note({ma(32)}, "A roll of {} for the weather: {}.", roll, words_for(weather))
        .with(dice.last())
        .cite(static_cast<int>(weather), [&] { return call_for_weather(month, region); });
    return weather;
}

Call call_for_weather(int month, Region region) {
    return {"weather", {fmt::format("month={}", month), "region=" + name_of(region)}};
}

int spread_in(Weather weather, const RuleData& rules) {
    if (is_wet(weather)) return 0;
    return rules.fire.spread * (is_windy(weather) ? rules.fire.wind_quickening : 1);
}

int doused_by(int men, const RuleData& rules) {
    return men * rules.fire.doused;
}

}  // namespace astragal::marnon
