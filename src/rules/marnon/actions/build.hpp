#pragma once

#include "rules/marnon/actions/gear.hpp"

// Building in the field, and filling the moat.

namespace astragal::marnon {

using BuildCount = Bounded<1, 24>;

/// MA-23, MA-25
struct BuildingTime {
    int points = 0;
    int men = 0;
    bool is_night = false;
    SpecialSet held{};  ///< The builders' special rules.

    [[nodiscard]] static Heading heading() {
        return {"build", "The time to build something.", "points=5 men=10"};
    }
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    /// Gives the labour, which its outcome divides by that of a turn.
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// MA-23: whatever it is to make.
Objection why_not_work(const Siege& siege, UnitId id);

/// A turn of a unit's order to build. Gear that it cannot carry goes to the stores. Gives the
/// engines that it finishes, each of which is for `roll_out`.
std::vector<Engine> build_on(Scene& scene, UnitId id);

/// Puts a new engine on the table. Its builders are to crew it if they have no other.
std::optional<action::Crew> roll_out(Scene& scene, UnitId builders, const Engine& engine);

/// MA-36: a turn of a unit's order to fill the moat.
void fill_on(Scene& scene, UnitId id);

/// MA-21, MA-39: what is half made stays behind when its builders march.
void abandon_work(Scene& scene, UnitId id);

namespace action {

/// A standing order, which `build_on` carries out each turn.
struct Build {
    static constexpr auto verb = "build";
    static constexpr auto title = "Build";

    UnitId unit{};
    Gear gear{};
    int count = 1;

    [[nodiscard]] static Build of(UnitId id, const Job& job) { return {id, job.gear, job.number}; }

    [[nodiscard]] bool applies(const Siege& siege) const { return siege.can_act(unit); }
    [[nodiscard]] Objection check_units(const Siege& siege) const {
        return why_not_work(siege, unit);
    }
    void describe(FactList& facts, const Siege& siege);
    [[nodiscard]] Objection check_facts(const Siege& siege) const;
    void resolve(Scene& scene) const;
    [[nodiscard]] Build for_odds() const { return *this; }
};

/// A standing order, which `fill_on` carries out each turn.
struct Fill {
    static constexpr auto verb = "fill";
    static constexpr auto title = "Fill it, turn after turn";

    UnitId unit{};
    UnitId target{};
    int spot = 0;

    [[nodiscard]] static Fill of(UnitId id, const Job& job) { return {id, job.target, job.number}; }

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.can_act(unit) && siege.is_work(target) &&
               siege.work(target).part == Part::moat;
    }
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Siege& siege) const;
    void resolve(Scene& scene) const;
};

}  // namespace action

}  // namespace astragal::marnon
