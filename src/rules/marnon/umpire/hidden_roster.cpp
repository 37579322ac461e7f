#include "rules/marnon/umpire/hidden_roster.hpp"

#include "game/common_duties.hpp"
#include "rules/marnon/mines.hpp"

namespace astragal::marnon {
namespace {

Questions hide_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    const Siege siege = sheet.siege();
    return nothing_to_ask_if(sheet.can_act(id) && siege.muster(id).can_mine() &&
                             !siege.unit(id).is_hidden);
}

void settle_hide(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    scene.job(given.unit()) = {};
    scene.unit(given.unit()).is_hidden = true;
    log.note({ma(15)}, "{} goes out of sight.", scene.name(given.unit()));
}

Questions show_form(const Scoresheet& sheet, Picked units) {
    const Siege siege = sheet.siege();
    return nothing_to_ask_if(sheet.can_act(units.front()) && siege.unit(units.front()).is_hidden);
}

void settle_show(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    come_into_sight(scene, given.unit());
}

}  // namespace

void come_into_sight(Scene& scene, UnitId id) {
    const Side side = scene.side_of(id);
    if (std::exchange(scene.unit(id).is_hidden, false))
        scene.log.note({ma(15)}, "{} comes into sight.", scene.name(id));
    if (scene.outlook(side).mine_of(id) == nullptr) return;
    leave_mine(scene, id);
    scene.log
        .note({ma(15)},
              "{} stops digging, since the umpire has brought it into sight. Its tunnel stands.",
              scene.name(id))
        .only_for(side)
        .as(Event::Kind::notice);
}

void require_in_sight(const Siege& siege, UnitId target) {
    if (!siege.unit(target).is_hidden) return;
    refuse(
        "{} is on the hidden roster, where no missile can reach it; if it has come out, first "
        "`show` it (MA-14)",
        siege.name(target));
}

const TableDuty hide_duty{"hide", "Put it on the hidden roster", 1, hide_form, settle_hide};
const TableDuty show_duty{"show", "Show it: it has come out of hiding", 1, show_form, settle_show};

}  // namespace astragal::marnon
