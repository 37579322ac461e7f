#include "rules/hail_caesar/model/roster_picture.hpp"
#include "rules/hail_caesar/screen/missile_fire.hpp"
#include "rules/hail_caesar/screen/movement.hpp"

namespace astragal::hail_caesar {
namespace {

std::vector<Range> ranges_of(const Battle& battle, UnitId id) {
    const Profile& profile = battle.profile(id);
    std::vector<Range> ranges;
    if (const Inches move = move_of(battle, id); move > 0_in)
        ranges = {{"moves", move}, {"reaches", move * most_moves}};
    if (!why_cannot_shoot(profile, battle.unit(id).formation, 0_in, battle.rules()))
        ranges.push_back({"shoots", range_of(profile, battle.rules()), !battle.sees_all_round(id)});
    return ranges;
}

}  // namespace

Picture picture_of(const Battle& battle) {
    Picture picture = picture_of(battle.forces(), battle.state().stances);
    for (const RosterEntry& entry : picture.entries) {
        if (!entry.is_present) continue;
        picture.pieces.push_back({battle.setup().names.handle(entry.unit), entry.side,
                                  battle.base(entry.unit), ranges_of(battle, entry.unit)});
    }
    return picture;
}

}  // namespace astragal::hail_caesar
