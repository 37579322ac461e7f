#include "engine/wire/scenery.hpp"

namespace astragal {
namespace {

json::array outline_json(const Polygon& polygon) {
    return array_of(polygon.corners(), point_json);
}

json::object area_json(const Area& area) {
    return {{"name", area.name},
            {"ground", name_of(area.ground)},
            {"outline", outline_json(area.outline)},
            {"label", point_json(area.outline.label_point())}};
}

json::object road_json(const Road& road) {
    json::array route;
    for (const Base& leg : road.legs) {
        if (route.empty()) route.push_back(point_json(leg.centre - leg.forward * leg.half_depth));
        route.push_back(point_json(leg.front()));
    }
    return {{"name", road.name}, {"width", road.width.value()}, {"route", std::move(route)}};
}

json::object terrain_json(const Terrain& terrain) {
    return {{"width", terrain.width.value()},
            {"depth", terrain.depth.value()},
            {"areas", array_of(terrain.areas, area_json)},
            {"roads", array_of(terrain.roads, road_json)}};
}

}  // namespace

json::object scenery_json(const Game& game) {
    const Scenario& scenario = game.scenario();
    const Picture picture = game.picture(std::nullopt);
    const auto zone_json = [](const auto& zone) { return or_null(zone, outline_json); };
    return {{"title", scenario.title},
            {"briefing", scenario.briefing},
            {"sides", array_of(scenario.sides)},
            {"turnLimit", scenario.turn_limit},
            {"hasSecrets", scenario.has_secrets},
            {"isMeasured", scenario.is_measured},
            {"phases", array_of(picture.phases)},
            {"measure", picture.measure},
            {"terrain", terrain_json(scenario.terrain)},
            {"zones", array_of(scenario.zones, zone_json)}};
}

}  // namespace astragal
