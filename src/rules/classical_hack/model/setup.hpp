#pragma once

#include <memory>

#include "field/field_scenario.hpp"
#include "rules/classical_hack/model/rule_data.hpp"
#include "siege/ways.hpp"
#include "siege/works.hpp"

namespace astragal::classical_hack {

/// What is fixed about a unit, engine, vessel or work.
struct Muster {
    /// Its type, with any values of its own. Null for a work.
    std::shared_ptr<const Troop> troop{};
    std::optional<Work> work{};
    Side side{};
    int figures = 0;
    int front = 0;
    Weight weight = Weight::medium;
    Inches width{};
    Inches depth{};
    bool is_objective = false;   ///< CH-36: a wall of the compound.
    std::optional<Army> army{};  ///< If it has a nation of its own, in place of its side's.
    int lost = 0;                ///< CH-51: before the siege.

    [[nodiscard]] int figures_brought() const { return figures - lost; }
    [[nodiscard]] SpecialSet rules() const {
        return troop != nullptr ? troop->rules : SpecialSet{};
    }
    [[nodiscard]] bool is(Kind kind) const { return troop != nullptr && troop->kind == kind; }
    [[nodiscard]] bool has(Trait trait) const {
        return troop != nullptr && troop->traits.has(trait);
    }
    [[nodiscard]] bool is_engine() const {
        return troop != nullptr && troop->kind >= Kind::ballista && troop->kind <= Kind::mantlet;
    }
    [[nodiscard]] bool is_vessel() const { return is(Kind::warship) || is(Kind::barge); }
    [[nodiscard]] bool is_foot() const {
        return is(Kind::troops) && troop->order != Array::mounted;
    }
    [[nodiscard]] bool can_fight() const { return is(Kind::troops) || is_engine() || is_vessel(); }
    [[nodiscard]] bool is_masonry() const { return work && astragal::is_masonry(*work); }
    /// CH-19: a work that can be knocked down.
    [[nodiscard]] bool is_breachable() const { return is_masonry() || work == Work::boom; }

    [[nodiscard]] std::optional<Weapon> weapon() const {
        if (!is(Kind::ballista)) return troop != nullptr ? troop->weapon : std::nullopt;
        return static_cast<Weapon>(index_of(Weapon::light_ballista) + index_of(weight));
    }
};

/// CH-37: what sends the fugitives on their way.
enum class Signal : std::uint8_t { breach_or_landing, breach, landing, start };
BOOST_DESCRIBE_ENUM(Signal, breach_or_landing, breach, landing, start)

/// CH-35, CH-36
struct Race {
    Side garrison{};
    std::vector<UnitId> fugitives;
    Way route;
    Inches road_width;
    Signal signal{};
    std::optional<Polygon> city;

    /// The first that is listed. The rest are the envoys.
    [[nodiscard]] UnitId king() const { return fugitives.front(); }
};

struct Setup : FieldScenario {
    std::shared_ptr<const RuleData> rules;
    PerUnit<Muster> musters;
    /// Every id, in order. `armies` leaves out the works.
    std::vector<UnitId> pieces;
    std::vector<UnitId> works;
    PerSide<Army> nations;
    Race race;

    [[nodiscard]] Side besiegers() const { return opponent(race.garrison); }
};

}  // namespace astragal::classical_hack
