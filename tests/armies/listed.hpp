#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/import.hpp"
#include "support/refusal.hpp"

namespace astragal::test {

inline std::string list_path(const std::string& name) {
    return ASTRAGAL_ROOT "/tests/armies/lists/" + name;
}

inline Imported imported_text(std::string text, const std::string& rules = "hail-caesar") {
    return import_army({"list", std::move(text), rules});
}

inline Imported imported_file(const std::string& name) {
    return imported_text(contents_of(list_path(name)));
}

inline Imported imported_together(const std::array<std::string, 2>& names) {
    return import_army({.name = names[0],
                        .bytes = contents_of(list_path(names[0])),
                        .with = {{names[1], contents_of(list_path(names[1]))}}});
}

/// Why it is refused, or "accepted".
inline std::string refusal_of_request(const ArmyList& list) {
    try {
        import_army(list);
    } catch (const InputError& refusal) {
        return refusal.what();
    }
    return "accepted";
}

inline std::string refusal_of_list(std::string text) {
    return refusal_of_request({"list", std::move(text), "hail-caesar"});
}

/// "Hill men: warband 9 6 2 0 5+ 6", with the name and the six numbers of each unit.
inline std::vector<std::string> stat_lines(const Imported& imported) {
    std::vector<std::string> lines;
    for (const Recruit& unit : imported.army.units) {
        std::vector<std::string> values;
        for (const char* key : {"troop", "clash", "sustained", "short", "long", "save", "stamina"})
            values.push_back(unit.values.find(key)->text());
        lines.push_back(fmt::format("{}: {}", unit.name, fmt::join(values, " ")));
    }
    return lines;
}

inline std::vector<std::string> unit_names(const Imported& imported) {
    std::vector<std::string> names;
    names.reserve(imported.army.units.size());
    for (const Recruit& unit : imported.army.units) names.push_back(unit.name);
    return names;
}

inline std::vector<int> prices_of(const Imported& imported) {
    std::vector<int> prices;
    prices.reserve(imported.army.units.size());
    for (const Recruit& unit : imported.army.units) prices.push_back(points_of(unit));
    return prices;
}

/// Of each unit, with "" for none.
inline std::vector<std::string> divisions_of(const Imported& imported) {
    std::vector<std::string> names;
    names.reserve(imported.army.units.size());
    for (const Recruit& unit : imported.army.units) {
        const Tree* division = unit.entry.find("division");
        names.push_back(division != nullptr ? division->text() : "");
    }
    return names;
}

/// "Mules: it has no Unit Stats profile"
inline std::vector<std::string> skipped_lines(const Imported& imported) {
    std::vector<std::string> lines;
    lines.reserve(imported.skipped.size());
    for (const Skipped& entry : imported.skipped) lines.push_back(entry.name + ": " + entry.why);
    return lines;
}

inline std::vector<std::string> specials_of(const Recruit& unit) {
    return from_tree<std::vector<std::string>>(*unit.values.find("rules"));
}

inline std::vector<std::string> skipped_names(const Imported& imported) {
    std::vector<std::string> names;
    names.reserve(imported.skipped.size());
    for (const Skipped& entry : imported.skipped) names.push_back(entry.name);
    return names;
}

inline std::string with_each_replaced(std::string text, const std::string& old,
                                      const std::string& fresh) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size()))
        text.replace(at, old.size(), fresh);
    return text;
}

}  // namespace astragal::test
