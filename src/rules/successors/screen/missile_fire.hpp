#pragma once

#include "rules/successors/actions/shoot.hpp"
#include "rules/successors/screen/battle.hpp"
#include "rules/successors/screen/commands.hpp"

namespace astragal::successors {

/// SU-13: why a unit can shoot at nobody now.
Objection why_no_shot(const Battle& battle, UnitId id);

/// A legal shot, whose range has been measured.
struct Shot : action::Shoot {
    RuleIds rules;
};

Checked<Shot> plan_shot(const Battle& battle, UnitId id, UnitId target);
void take_shot(Battle& battle, const Shot& shot, Dice& dice, Log& log);

/// SU-4
struct HitAndRun {
    Shot shot;
    Bearing heading;
    Vec closing;
    Inches back;
    Inches spare;  ///< The most that `back` could be.
};

Objection why_no_raid(const Battle& battle, UnitId id);
Checked<HitAndRun> plan_raid(const Battle& battle, const Raid& order);
void make_raid(Battle& battle, const HitAndRun& raid, Dice& dice, Log& log);
/// Goes on with a run in that was halted.
void finish_raid(Battle& battle, const Step& step, Dice& dice, Log& log);

}  // namespace astragal::successors
