#include "rules/classical_hack/actions/shoot.hpp"
#include "rules/classical_hack/model/roster_picture.hpp"
#include "rules/classical_hack/screen/charges.hpp"
#include "rules/classical_hack/screen/race.hpp"

namespace astragal::classical_hack {
namespace {

/// Where a piece is drawn. Riders share their carrier's deck, and a commander its rear corner.
Base drawn_base(const Battle& battle, UnitId id) {
    if (battle.muster(id).work == Work::ramp) return battle.ramp(id);
    if (!battle.unit(id).on) return battle.base(id);
    const UnitId carrier = *battle.unit(id).on;
    const Base deck = drawn_base(battle, carrier);
    const bool is_commander = battle.muster(id).is(Kind::commander);
    std::vector<UnitId> fellows = battle.forces().riders(carrier);
    std::erase_if(fellows, [&](UnitId other) {
        return battle.muster(other).is(Kind::commander) != is_commander;
    });
    const auto place = static_cast<double>(std::ranges::find(fellows, id) - fellows.begin());
    const auto sized = [&](Vec centre, Vec half, Vec forward) {
        return Base{centre, forward, half.x, half.y, norm(half)};
    };
    if (is_commander) {
        const double half = battle.muster(id).width.value() / 2;
        return sized(deck.corners()[2] - deck.right() * (2 * half * place), {half, half},
                     deck.forward);
    }
    const auto count = static_cast<double>(fellows.size());
    if (deck.half_width > deck.half_depth + 1) {
        return sized(deck.centre, {std::min(deck.half_width * 0.5, 2.0), deck.half_depth * 0.85},
                     deck.forward);
    }
    const bool is_vessel = battle.muster(carrier).is_vessel();
    const double room = deck.half_depth * (is_vessel ? 1.2 : count > 1 ? 1.8 : 1.2) / count;
    const Vec bow = deck.front() - deck.forward * (deck.half_depth * (is_vessel ? 0.25 : 0.1));
    const Vec centre = bow - deck.forward * (room * (place + 0.5));
    const Vec half{deck.half_width * 0.8, std::min(room * 0.47, 1.1)};
    if (!battle.muster(id).has(Trait::battery)) return sized(centre, half, deck.forward);
    return sized(centre, {half.y, half.y}, battle.stance(id).facing.direction());
}

std::vector<Range> ranges_of(const Battle& battle, UnitId id) {
    const Muster& muster = battle.muster(id);
    const Forces forces = battle.forces();
    std::vector<Range> ranges;
    if (muster.work || muster.is(Kind::fugitives)) return ranges;
    const bool is_cargo = battle.unit(id).on &&
                          (muster.is_engine() || (muster.is(Kind::troops) && forces.is_afloat(id)));
    if (!is_cargo) ranges.push_back({"moves", forces.move_of(id)});
    if (!is_cargo && (muster.is(Kind::troops) || muster.is_vessel()))
        ranges.push_back({"charges", charge_reach(battle, id, id)});
    if (muster.weapon()) {
        const bool is_battery = muster.has(Trait::battery);
        ranges.push_back({"shoots", range_of(forces, id), is_battery,
                          is_battery ? battle.rules().shooting.battery_degrees.value : 0});
    }
    return ranges;
}

/// Those that are drawn later lie on top.
int height_of(const Battle& battle, UnitId id) {
    if (const auto work = battle.muster(id).work)
        return work == Work::tower ? 2 : is_barrier(*work) ? 1 : 0;
    return battle.unit(id).on ? std::max(height_of(battle, *battle.unit(id).on), 3) + 1 : 3;
}

}  // namespace

Picture picture_of(const Battle& battle) {
    Picture picture = picture_of(battle.forces(), foothold_in(battle), battle.state().stances);
    // A charge that fell short, or a vessel's, stays declared until the turn ends.
    if (battle.clock().phase > Phase::shooting) {
        for (RosterEntry& entry : picture.entries)
            std::erase_if(entry.remarks,
                          [](const Remark& each) { return each.counter == Counter::charging; });
    }
    std::vector<UnitId> shown = battle.setup().pieces;
    std::erase_if(shown, [&](UnitId id) { return !picture.entries[index_of(id)].is_present; });
    std::ranges::stable_sort(shown, {}, [&](UnitId id) { return height_of(battle, id); });
    for (const UnitId id : shown)
        picture.pieces.push_back({battle.setup().names.handle(id), battle.side_of(id),
                                  drawn_base(battle, id), ranges_of(battle, id)});
    return picture;
}

}  // namespace astragal::classical_hack
