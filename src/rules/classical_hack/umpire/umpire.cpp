#include "rules/classical_hack/umpire/umpire.hpp"

#include "game/common_duties.hpp"
#include "game/table_play.hpp"
#include "rules/classical_hack/umpire/combat.hpp"
#include "rules/classical_hack/umpire/corrections.hpp"
#include "rules/classical_hack/umpire/movement.hpp"

namespace astragal::classical_hack {
namespace {

void next(Scoresheet& sheet, const Particulars& /*given*/, Dice& dice, Log& log) {
    const Scene scene = sheet.scene(dice, log);
    Clock& clock = sheet.record.clock;
    if (clock.phase == Phase::shooting) forget_moves(scene);
    next_phase(scene, clock, sheet.record.foothold);
    if (clock.phase == Phase::movement) clock.acting = roll_initiative(scene);
}

constexpr SiegeDuty next_duty{"next", "Next phase", 0, while_it_lasts<Scoresheet>, next};

}  // namespace

std::unique_ptr<Game> umpired_game(const Battle& battle) {
    static const std::array duties{
        melee_duty, bombard_duty, shoot_duty,          batter_duty,   drop_duty,
        catch_duty, charge_duty,  parting<Scoresheet>, place_duty,    fill_duty,
        tries_duty, restore_duty, build_duty,          flee_duty,     push_duty,
        test_duty,  reach_duty,   shoals_duty,         set_down_duty, barricade_duty,
        pad_duty,   correct_duty, next_duty,           race_duty,     clock_duty};
    return game_of<TablePlay<Scoresheet, duties>>(
        Scoresheet{battle.shared_setup(), {battle.clock(), battle.roster()}});
}

}  // namespace astragal::classical_hack
