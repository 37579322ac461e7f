#pragma once

#include <chrono>

#include "field/field_scenario.hpp"
#include "rules/marnon/model/rule_data.hpp"

namespace astragal::marnon {

inline constexpr std::size_t most_engines = 100;

enum class Arms : std::uint8_t { foot, archers, horse };
BOOST_DESCRIBE_ENUM(Arms, foot, archers, horse)

/// What is fixed about a unit.
struct Muster {
    Side side{};
    int figures = 0;
    Armour armour{};
    Arms arms{};
    bool has_commander = false;
    int lost = 0;  ///< MA-47: before the siege.

    [[nodiscard]] int figures_brought() const { return figures - lost; }
    /// MA-12
    [[nodiscard]] bool can_mine() const {
        return armour == Armour::unarmoured && arms != Arms::horse;
    }
};

/// A wall, tower, gate or ditch. Its front is its outer face.
struct Fortification {
    UnitId id{};
    Part part{};
    Base base;
    Inches thickness;
    Inches height;
    /// MA-40: the stretches that are damaged, and fall, one by one.
    std::vector<Base> spots{};

    [[nodiscard]] bool is_tower() const { return part <= Part::gatehouse; }
    /// MA-31
    [[nodiscard]] bool has_parapet() const { return part <= Part::wooden_structure; }
    [[nodiscard]] bool has_walk() const { return part <= Part::stone_wall; }
    /// MA-4
    [[nodiscard]] bool can_be_climbed() const { return part <= Part::palisade; }
    /// It bars the way and the view, until it is breached.
    [[nodiscard]] bool is_high() const { return part <= Part::sally_port; }
    [[nodiscard]] bool is_gate() const { return part >= Part::gate && is_high(); }
    [[nodiscard]] bool is_low_cover() const { return !is_high() && part != Part::moat; }
    [[nodiscard]] Material material() const {
        const bool is_wood = part == Part::wooden_structure || part == Part::palisade || is_gate();
        return is_wood ? Material::wood : Material::stone;
    }
};

/// MA-18
struct Relief {
    static constexpr bool has_defaults = true;

    Bounded<0, 60> days;
    Bounded<0, 10> dice;
};
BOOST_DESCRIBE_STRUCT(Relief, (), (days, dice))

/// What a square inch of the table is to a fire.
enum class Tinder : std::uint8_t { bare, fuel, stone };

/// Ids run through the units, then the works, and then the engines in the order that they appear.
struct Setup : FieldScenario {
    std::shared_ptr<const RuleData> rules;
    PerUnit<Muster> musters;
    std::vector<Fortification> works;
    Side garrison{};
    PerSide<int> budgets{};
    PerSide<bool> has_water{};
    std::optional<Relief> relief;
    std::chrono::sys_days first_day;
    Region region{};

    Vec keep;              ///< A point well inside the castle.
    int tower_inches = 1;  ///< MA-39: the height of every siege tower.
    int castle_points = 0;
    bool is_unwalled = false;  ///< There is a way in from the start.
    int columns = 0;           ///< Of `tinder`, which runs west to east, and then south to north.
    std::vector<Tinder> tinder;
    std::vector<std::array<std::string, count_of<Machine>>> engine_labels;

    [[nodiscard]] Side besiegers() const { return opponent(garrison); }
    [[nodiscard]] std::size_t first_engine() const { return musters.size() + works.size(); }
    /// MA-22
    [[nodiscard]] int price_of(Gear gear) const {
        return rules->gear_prices[gear] * (gear == Gear::siege_tower ? tower_inches : 1);
    }
};

}  // namespace astragal::marnon
