#pragma once

#include <functional>
#include <optional>

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include "game/unit_names.hpp"
#include "geometry/point.hpp"

// The small values of the protocol, whose types are in web/src/protocol.

namespace astragal {

namespace json = boost::json;

template <class Items, class Write = std::identity>
json::array array_of(const Items& items, Write write = {}) {
    json::array array;
    for (const auto& item : items) array.emplace_back(std::invoke(write, item));
    return array;
}

template <class T, class Write = std::identity>
json::value or_null(const std::optional<T>& value, Write write = {}) {
    if (!value) return nullptr;
    return json::value(std::invoke(write, *value));
}

inline json::value side_json(std::optional<Side> side) {
    return or_null(side, index_of<Side>);
}

inline json::array point_json(Vec point) {
    return {Inches::of(point.x).value(), Inches::of(point.y).value()};
}

template <class Units>
json::array handles_json(const Units& units, const UnitNames& names) {
    return array_of(units, [&](UnitId unit) { return names.handle(unit); });
}

}  // namespace astragal
