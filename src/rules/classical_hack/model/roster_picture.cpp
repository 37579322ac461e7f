#include "rules/classical_hack/model/roster_picture.hpp"

#include <fmt/format.h>

namespace astragal::classical_hack {
namespace {

Emblem emblem_for(const Forces& forces, UnitId id) {
    const Muster& muster = forces.muster(id);
    if (muster.work) return emblem_of(*muster.work, !forces.unit(id).is_present());
    return emblem_of(muster);
}

std::string profile_of(const Muster& muster, const RuleData& rules) {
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
    if (muster.army) text += ", " + rules.of(*muster.army).name;
    for (const SpecialRule& rule : rules.specials.all()) {
        if (troop.rules.has_any(rule.itself)) text += ", " + rule.name;
    }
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
           fmt::format("next falls on {}+", forces.rules().score_after(unit.lurches)));
    for (const UnitId enemy : forces.setup.armies[opponent(muster.side)]) {
        if (const int tries = forces.unit(enemy).tries_against(id); tries > 0) {
            add_if(true,
                   fmt::format("{} by {}, who needs {}+", Count{tries, "try", "tries"},
                               names.handle(enemy), forces.rules().score_after(tries)),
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
            .profile = profile_of(muster, forces.rules()),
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

}  // namespace astragal::classical_hack
