#pragma once

#include "game/calculation.hpp"
#include "rules/successors/model/fighter.hpp"
#include "rules/successors/model/pace.hpp"

namespace astragal::successors {

/// How far a unit goes over one kind of ground.
struct MoveAllowance {
    TroopPtr troop{};
    Formation formation = Formation::line;
    Purpose purpose = Purpose::manoeuvre;
    bool rough = false;
    bool mountain = false;
    bool on_road = false;

    [[nodiscard]] Going going() const;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    void note_idle(const RuleData& rules, Log& log) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    Values resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

}  // namespace astragal::successors
