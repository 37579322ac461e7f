#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/ids.hpp"

namespace astragal {

/// What players call the units: a short handle such as "P3", or the unit's own name.
class UnitNames {
public:
    UnitNames() = default;
    /// Handles take the sides' initials, or A and B where those would not tell them apart.
    explicit UnitNames(const PerSide<std::string>& sides);

    /// Names the unit with the next id.
    void add(Side side, const std::string& name);
    /// The same for a wall or the like, whose handle begins with W unless a side's do.
    void add_work(Side side, const std::string& name);
    /// The same for an engine that is yet to be bought or built, whose handle begins with E.
    void add_engine();

    /// For an engine, once it is known what kind it is.
    void rename(UnitId unit, const std::string& name);

    [[nodiscard]] const std::string& handle(UnitId unit) const { return handles_[unit]; }
    /// "P3 (Royal guard)"
    [[nodiscard]] const std::string& label(UnitId unit) const { return labels_[unit]; }

    [[nodiscard]] const std::string& name(UnitId unit) const { return names_[unit]; }

    /// The side of the unit with this label, if there is one.
    [[nodiscard]] std::optional<Side> side_labelled(std::string_view label) const;

    /// The unit with this handle, or else those with this name, or else those whose names have the
    /// same `bare_letters`.
    [[nodiscard]] std::vector<UnitId> called(std::string_view word) const;

    /// Refuses a word that names no unit, or several. A name that both armies use is taken to mean
    /// that of the `likely` side.
    [[nodiscard]] UnitId find(std::string_view word,
                              std::optional<Side> likely = std::nullopt) const;
    /// The only one of `units`, which `word` could mean. Refuses if there are several.
    [[nodiscard]] UnitId only_one(std::span<const UnitId> units, std::string_view word) const;

private:
    [[nodiscard]] char first_free(std::string_view initials) const;
    void add(Side side, char initial, int number, const std::string& name);

    PerSide<char> initials_{{'A', 'B'}};
    PerSide<int> counts_{};
    int works_ = 0;
    int engines_ = 0;
    PerUnit<Side> sides_;
    PerUnit<std::string> handles_;
    PerUnit<std::string> names_;
    PerUnit<std::string> labels_;
    std::map<std::string, UnitId> by_handle_;
};

}  // namespace astragal
