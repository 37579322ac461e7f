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

/// Why it is refused, or "accepted".
inline std::string refusal_of_list(std::string text) {
    try {
        imported_text(std::move(text));
    } catch (const InputError& refusal) {
        return refusal.what();
    }
    return "accepted";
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
