#include "engine/wire/scenery.hpp"

#include "engine/wire/page_facts.hpp"
#include "engine/wire/reference.hpp"
#include "engine/wire/values.hpp"

namespace astragal {
namespace {

std::vector<protocol::Point> wire_outline(const Polygon& polygon) {
    return list_of(polygon.corners(), wire_point);
}

protocol::Area wire_area(const Area& area) {
    return {.name = area.name,
            .ground = area.ground,
            .outline = wire_outline(area.outline),
            .label = wire_point(area.outline.label_point())};
}

protocol::Road wire_road(const Road& road) {
    std::vector<protocol::Point> route;
    for (const Base& leg : road.legs) {
        if (route.empty()) route.push_back(wire_point(leg.centre - leg.forward * leg.half_depth));
        route.push_back(wire_point(leg.front()));
    }
    return {road.name, road.width.value(), std::move(route)};
}

protocol::Terrain wire_terrain(const Terrain& terrain) {
    return {.width = terrain.width.value(),
            .depth = terrain.depth.value(),
            .areas = list_of(terrain.areas.all(), wire_area),
            .roads = list_of(terrain.roads, wire_road)};
}

/// Whether it reaches further to the north, east, south and west.
bool surrounds(const Polygon& outer, const Polygon& inner) {
    return std::ranges::all_of(std::array{&Vec::x, &Vec::y}, [&](double Vec::* axis) {
        const auto [low, high] = std::ranges::minmax(outer.corners(), {}, axis);
        const auto [from, to] = std::ranges::minmax(inner.corners(), {}, axis);
        return low.*axis < from.*axis && to.*axis < high.*axis;
    });
}

std::vector<protocol::KeyedCounter> counters_in(const PageFacts& facts) {
    return list_of(facts.counters, [&](Counter counter) {
        protocol::KeyedCounter keyed{counter};
        for (const auto& [name, meaning] : facts.counter_meanings) {
            if (name == name_of(counter)) keyed.meaning = meaning;
        }
        return keyed;
    });
}

}  // namespace

protocol::Table wire_table(const Game& game, const Rulebook& book, Mode mode) {
    const Scenario& scenario = game.scenario();
    const PageFacts& facts = page_facts_of(book.set());
    const Picture picture = game.picture(std::nullopt);
    const std::optional<Polygon>& one = scenario.zones[Side::first];
    const std::optional<Polygon>& other = scenario.zones[Side::second];
    return {
        .mode = mode,
        .title = scenario.title,
        .briefing = scenario.briefing,
        .sides = scenario.sides,
        .turn_limit = scenario.turn_limit,
        .has_secrets = scenario.has_secrets,
        .is_measured = scenario.is_measured,
        // A turn in areas is, and so is one of secret orders on a real table.
        .is_simultaneous = !scenario.is_measured || (mode == Mode::umpire && scenario.has_secrets),
        .is_encirclement = one && other && (surrounds(*one, *other) || surrounds(*other, *one)),
        .phases = texts_of(picture.phases),
        .night_phases = facts.night_phases,
        .buying_phases = facts.buying_phases,
        .measure = std::string(picture.measure),
        .counters = counters_in(facts),
        .risk_verbs = facts.risk_verbs,
        .terrain = wire_terrain(scenario.terrain),
        .zones = {{if_any(one, wire_outline), if_any(other, wire_outline)}},
        .ledger = wire_ledger(book)};
}

}  // namespace astragal
