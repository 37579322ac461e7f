#pragma once

#include <memory>
#include <ranges>

#include "game/action.hpp"
#include "game/contacts.hpp"
#include "game/game.hpp"
#include "rules/age_of_magic/model/state.hpp"

namespace astragal::age_of_magic {

/// What is fixed for a whole battle.
struct Setup : Scenario {
    std::shared_ptr<const RuleData> rules;
    PerSide<std::vector<UnitId>> armies;
    PerUnit<Side> side_of;
    PerUnit<std::string> leaders;         ///< Their names, of which any may be empty.
    PerUnit<std::optional<int>> hurt_to;  ///< AM-30: the men of each unit that starts hurt.
    std::array<std::string, all_areas.size()> area_names;
    bool has_special_rules = false;  ///< Any of its units. Most battles then ask no more.
};

/// A battle as both sides can see it. It has no way to anyone's orders until they are revealed.
struct Battle {
    std::shared_ptr<const Setup> setup;
    Open record;

    [[nodiscard]] const RuleData& rules() const { return *setup->rules; }
    [[nodiscard]] const UnitNames& names() const { return setup->names; }
    [[nodiscard]] const Unit& unit(UnitId id) const { return record.units[id]; }
    [[nodiscard]] Unit& unit(UnitId id) { return record.units[id]; }
    [[nodiscard]] Side side_of(UnitId id) const { return setup->side_of[id]; }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup->names.label(id); }
    [[nodiscard]] const std::string& name(Area area) const {
        return setup->area_names.at(index_of(destination_for(area, Side::first)));
    }
    [[nodiscard]] const SpecialSet& special_rules(UnitId id) const {
        return setup->special_rules[id];
    }
    [[nodiscard]] bool has_special_rules(UnitId id) const {
        return setup->has_special_rules && !special_rules(id).empty();
    }
    /// What a unit has done in this turn, which is nothing while the orders are being written.
    [[nodiscard]] const Conduct& so_far(UnitId id) const {
        static constexpr Conduct nothing{};
        return record.phase == Phase::orders ? nothing : unit(id).conduct;
    }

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
    [[nodiscard]] bool is_engaged(UnitId id) const { return is_in_contact(record.contacts, id); }
    /// In one that began in an earlier turn.
    [[nodiscard]] bool is_in_old_melee(UnitId id) const;
    [[nodiscard]] bool is_held_by(Area area, Side side) const;

    /// AM-21: the men that an army has brought, and those who are dead or routing.
    [[nodiscard]] int size_of(Side side) const;
    [[nodiscard]] int losses_of(Side side) const;
    [[nodiscard]] int breaking_point(Side side) const;

    /// AM-20: a unit that has left the field does nothing.
    [[nodiscard]] Objection why_gone(UnitId id) const;
    /// AM-15: nor does one in a melee, but stay or disengage.
    [[nodiscard]] Objection why_not_free(UnitId id) const;
    /// Why two units are not enemies on the field.
    [[nodiscard]] Objection why_not_enemies(UnitId id, UnitId target) const;

    /// How the record fails to fit its scenario or the rules, if it does.
    [[nodiscard]] std::optional<std::string> misfit() const;
    [[nodiscard]] bool is_sound(const Plan& plan) const;

    /// A unit leaves its ground behind.
    void put(UnitId id, Area area);
    /// Ends its melees.
    void part(UnitId id) { end_contacts(record.contacts, id); }
    /// AM-13: takes off a unit's casualties, and gives their number.
    int remove_fallen(UnitId id);
    void end(std::optional<Side> winner);
    /// Works out what a save from that version of the rules does not record.
    void upgrade(int version);
};

/// A battle in which an action is being resolved.
struct Scene {
    Battle& battle;
    Dice& dice;
    Log& log;

    // An action's facts are listed from the battle alone.
    operator const Battle&() const { return battle; }  // NOLINT(google-explicit-constructor)
    [[nodiscard]] const UnitNames& names() const { return battle.names(); }
};

/// The battle as it would be after `play`, which takes a Scene. Nothing is logged.
template <class Play>
Battle rehearsed(Battle battle, Play play) {
    AverageDice dice;
    Log unheard;
    play(Scene{battle, dice, unheard});
    return battle;
}

}  // namespace astragal::age_of_magic
