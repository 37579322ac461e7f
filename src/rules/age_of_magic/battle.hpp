#pragma once

#include <memory>
#include <ranges>

#include "game/game.hpp"
#include "game/refusal.hpp"
#include "rules/age_of_magic/state.hpp"

namespace astragal::age_of_magic {

/// What is fixed for a whole battle.
struct Setup : Scenario {
    std::shared_ptr<const RuleData> rules;
    PerSide<std::vector<UnitId>> armies;
    PerUnit<Side> side_of;
    PerUnit<std::string> leaders;  ///< Their names, of which any may be empty.
    std::array<std::string, all_areas.size()> area_names;
};

/// A battle as both sides can see it. It has no way to anyone's orders until they are revealed.
struct Battle {
    std::shared_ptr<const Setup> setup;
    Open record;

    [[nodiscard]] const RuleData& rules() const { return *setup->rules; }
    [[nodiscard]] const Unit& unit(UnitId id) const { return record.units[id]; }
    [[nodiscard]] Unit& unit(UnitId id) { return record.units[id]; }
    [[nodiscard]] Side side_of(UnitId id) const { return setup->side_of[id]; }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup->names.label(id); }
    [[nodiscard]] const std::string& name(Area area) const {
        return setup->area_names.at(index_of(destination_for(area, Side::first)));
    }
    [[nodiscard]] Parties parties(UnitId id, UnitId enemy) const { return {name(id), name(enemy)}; }

    /// The units of a side, or of both, that are on the field.
    [[nodiscard]] auto present(Side side) const {
        return setup->armies[side] |
               std::views::filter([this](UnitId id) { return unit(id).is_present(); });
    }
    [[nodiscard]] auto present() const {
        return std::views::iota(std::size_t{0}, record.units.size()) |
               std::views::transform([](std::size_t index) { return static_cast<UnitId>(index); }) |
               std::views::filter([this](UnitId id) { return unit(id).is_present(); });
    }

    [[nodiscard]] Progress progress() const;
    [[nodiscard]] bool waits_for(Side side) const;

    /// The number of enemies that it is fighting.
    [[nodiscard]] int enemies_of(UnitId id) const;
    [[nodiscard]] bool is_engaged(UnitId id) const { return enemies_of(id) > 0; }
    [[nodiscard]] bool is_held_by(Area area, Side side) const;
    /// AM-26
    [[nodiscard]] int speed_of(UnitId id) const;

    /// AM-21: an army's men at full strength, and those who are dead or routing.
    [[nodiscard]] int size_of(Side side) const;
    [[nodiscard]] int losses_of(Side side) const;
    [[nodiscard]] int breaking_point(Side side) const;

    /// Throws it as an InputError, if there is one.
    void require(UnitId id, const Objection& objection) const;

    /// A unit leaves its ground behind.
    void put(UnitId id, Area area);
    /// Ends its melees.
    void part(UnitId id);
};

}  // namespace astragal::age_of_magic
