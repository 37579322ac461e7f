#include "rules/classical_hack/picture.hpp"

#include <fmt/format.h>

#include "rules/classical_hack/charges.hpp"
#include "rules/classical_hack/hazards.hpp"
#include "rules/classical_hack/race.hpp"
#include "rules/classical_hack/volleys.hpp"

namespace astragal::classical_hack {
namespace {

Emblem emblem_for(const Forces& forces, UnitId id) {
    const Muster& muster = forces.muster(id);
    if (muster.work) return emblem_of(*muster.work, !forces.unit(id).is_present());
    return emblem_of(muster);
}

std::string profile_of(const Muster& muster) {
    if (muster.work) {
        const bool is_ramp = muster.work == Work::ramp;
        return fmt::format("{}, {} long", name_of(*muster.work),
                           is_ramp ? muster.depth : muster.width);
    }
    const Troop& troop = *muster.troop;
    std::string text = troop.name;
    if (muster.is_engine()) text += ", " + name_of(muster.weight);
    if (muster.is(Kind::troops))
        text += fmt::format(", {}{}, {} wide", name_of(troop.order),
                            muster.is_foot() ? " order" : "", muster.front);
    if (muster.has(Trait::shieldless)) text += ", shieldless";
    if (troop.holds > 0) text += fmt::format(", holds {} figures", troop.holds.value);
    return text;
}

std::string losses_of(const Forces& forces, UnitId id) {
    const Muster& muster = forces.muster(id);
    const Unit& unit = forces.unit(id);
    if (muster.work == Work::ramp)
        return fmt::format("{} of {} built", unit.progress, muster.depth);
    if (muster.work == Work::ditch)
        return fmt::format("{} of {} filled", unit.progress, muster.depth);
    if (muster.is_breachable()) return unit.is_present() ? "standing" : "breached";
    if (muster.is(Kind::fugitives))
        return fmt::format("{} to go", forces.setup.race.route.length() - unit.progress);
    if (!muster.can_fight()) return "";
    return fmt::format("{}/{}{}", unit.figures, muster.figures,
                       muster.is(Kind::troops) ? "" : " crew");
}

std::vector<Remark> remarks_on(const Forces& forces, UnitId id) {
    const Unit& unit = forces.unit(id);
    const Muster& muster = forces.muster(id);
    const UnitNames& names = forces.setup.names;
    std::vector<Remark> remarks;
    const auto add_if = [&](bool holds, std::string text, Counter counter = Counter::none) {
        if (holds) remarks.push_back({std::move(text), counter});
    };
    add_if(muster.is_objective, "of the compound", Counter::objective);
    add_if(id == forces.setup.race.king(), "the king", Counter::objective);
    add_if(!unit.is_steady() && !muster.work, name_of(unit.status),
           unit.is_present() ? Counter::fleeing : Counter::none);
    if (!unit.is_present()) return remarks;
    add_if(unit.disordered, "disordered", Counter::disordered);
    if (unit.deeds.has(Deed::declared) && !unit.deeds.has(Deed::charged) && unit.foe)
        add_if(true, "charging " + names.handle(*unit.foe), Counter::charging);
    add_if(unit.ladders, "ladders", Counter::ladders);
    add_if(unit.fascines > 0, Count{unit.fascines, "fascine"}.text(), Counter::fascines);
    add_if(unit.barricaded, "barricade", Counter::barricade);
    add_if(unit.fenders, "fenders", Counter::fenders);
    add_if(unit.lurches > 0,
           fmt::format("next falls on {}+", score_needed(unit.lurches, forces.rules())));
    for (const UnitId enemy : forces.setup.armies[opponent(muster.side)]) {
        if (const int tries = forces.unit(enemy).tries_against(id); tries > 0) {
            add_if(true,
                   fmt::format("{} by {}, who needs {}+", Count{tries, "try", "tries"},
                               names.handle(enemy), score_needed(tries, forces.rules())),
                   Counter::damage);
        }
    }
    return remarks;
}

RosterEntry entry_of(const Forces& forces, UnitId id) {
    const Unit& unit = forces.unit(id);
    const Muster& muster = forces.muster(id);
    const bool is_kept = unit.is_present() || unit.status == Status::safe;
    return {.unit = id,
            .side = muster.side,
            .emblem = emblem_for(forces, id),
            .division = "",
            .profile = profile_of(muster),
            .strength = is_kept ? unit.figures : 0,
            .full_strength = muster.figures,
            .losses = losses_of(forces, id),
            .is_present = unit.is_present() || muster.work,
            .remarks = remarks_on(forces, id),
            .fights = enemies_in(forces.roster.contacts, id),
            .on = unit.on};
}

/// Each side's defeat is the other's victory.
PerSide<Standing> standings_of(const Forces& forces, Foothold foothold) {
    const Race& race = forces.setup.race;
    const Gains gains(forces, foothold);
    const Unit& king = forces.unit(race.king());
    const char* his_fate = king.status == Status::safe ? "king safe"
                           : !king.is_present()        ? "king taken"
                           : gains.is_king_stopped     ? "route cut"
                                                       : "route open";
    PerSide<Standing> standing;
    standing[race.garrison] = {
        fmt::format("has {} of {}; enemy {}; {}", gains.breaches,
                    Count{forces.rules().victory.breaches, "breach", "breaches"},
                    gains.is_inside ? "inside" : "outside", his_fate),
        gains.count(), Gains::needed(forces.rules())};
    Inches run = race.route.length();
    for (const UnitId id : race.fugitives) run = std::min(run, forces.unit(id).progress);
    const auto whole_inches = [](Inches far) { return static_cast<int>(far.value()); };
    const int length = whole_inches(race.route.length()) + 1;
    Standing& chase = standing[opponent(race.garrison)];
    if (is_race_lost(forces)) {
        chase = {"has taken a fugitive, and will at least draw", 0, length};
    } else if (run == race.route.length()) {
        chase = {"has lost the race", length, length};
    } else if (forces.roster.is_alarmed) {
        chase = {
            fmt::format("loses when the fugitives have run {} more", race.route.length() - run),
            whole_inches(run), length};
    } else {
        chase = {"loses if the fugitives arrive; they have not set out", 0, length};
    }
    return standing;
}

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

Emblem emblem_of(const Muster& muster) {
    // In the order of Kind, and then of Array.
    constexpr std::array kinds{
        Emblem::foot,    Emblem::engine,  Emblem::ram,   Emblem::siege_tower, Emblem::shed,
        Emblem::mantlet, Emblem::warship, Emblem::barge, Emblem::commander,   Emblem::fugitives};
    constexpr std::array troops{Emblem::foot, Emblem::light_foot, Emblem::skirmishers,
                                Emblem::horse};
    if (!muster.is(Kind::troops)) return kinds.at(index_of(muster.troop->kind));
    return muster.has(Trait::hoplite) ? Emblem::pikes : troops.at(index_of(muster.troop->order));
}

Picture picture_of(const Forces& forces, Foothold foothold, std::span<const Stance> stances) {
    const Setup& setup = forces.setup;
    Picture picture{.measure = "figures",
                    .standing = standings_of(forces, foothold),
                    .phases = phases_of_a_turn<Phase>()};
    for (const Side side : both_sides)
        picture.rosters[side] = {setup.sides[side], {"Unit", "Is", "Has", "At", "State"}};
    for (const UnitId id : setup.pieces) {
        const RosterEntry& entry = picture.entries.emplace_back(entry_of(forces, id));
        const bool has_place = entry.is_present && !entry.on && !stances.empty();
        picture.rosters[entry.side].rows.push_back(
            {setup.names.label(id), entry.profile, entry.losses,
             has_place ? stances[index_of(id)].text() : "", entry.state(setup.names)});
    }
    return picture;
}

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
