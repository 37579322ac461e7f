#pragma once

#include <functional>

#include "game/unit_names.hpp"
#include "geometry/point.hpp"
#include "protocol/values.hpp"

// This folder turns the engine's own types into the protocol's, and back. Each `wire_` function
// gives what a page is told of something.

namespace astragal {

template <class Items, class Convert>
auto list_of(const Items& items, Convert convert) {
    using Item = std::invoke_result_t<Convert, decltype(*std::begin(items))>;
    std::vector<std::remove_cvref_t<Item>> list;
    list.reserve(std::size(items));
    for (const auto& item : items) list.push_back(std::invoke(convert, item));
    return list;
}

template <class Texts>
std::vector<std::string> texts_of(const Texts& texts) {
    return {texts.begin(), texts.end()};
}

template <class T, class Convert>
std::optional<std::invoke_result_t<Convert, const T&>> if_any(const std::optional<T>& value,
                                                              Convert convert) {
    if (!value) return std::nullopt;
    return convert(*value);
}

inline std::optional<std::string> unless_empty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

inline protocol::Point wire_point(Vec point) {
    return {Inches::of(point.x).value(), Inches::of(point.y).value()};
}

inline std::vector<protocol::Handle> wire_handles(std::span<const UnitId> units,
                                                  const UnitNames& names) {
    return list_of(units, [&](UnitId unit) { return names.handle(unit); });
}

}  // namespace astragal
