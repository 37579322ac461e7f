#include "rules/hail_caesar/actions/turn.hpp"

#include "rules/hail_caesar/actions/order.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-47
void refresh(Officer& officer, const Roster& roster) {
    officer.is_silent = officer.has_ridden = false;
    if (!roster.is_engaged(officer.commander_with)) officer.attacks = 0;
}

// HC-24
bool is_in_a_fight(const Roster& roster, std::span<const UnitId> supports, UnitId id) {
    return roster.is_engaged(id) || std::ranges::count(supports, id) > 0;
}

// HC-24
bool has_sat_out_disorder(const Forces& forces, std::span<const UnitId> supports, UnitId id) {
    return !forces.unit(id).broken && forces.has(id, Deed::began_disordered) &&
           !is_in_a_fight(forces.roster, supports, id);
}

// HC-23, HC-69
bool may_be_brave(const Forces& forces, UnitId id) {
    return forces.profile(id).has(Special::brave) && forces.is_shaken(id) &&
           !forces.unit(id).broken && !forces.unit(id).disordered &&
           !forces.roster.is_engaged(id) && !forces.is_supporting(id);
}

bool recovers(const Scene& scene, UnitId id, Temper temper, std::span<const Recovery> said) {
    RecoveryRoll die{scene.name(id), temper};
    if (const auto own = std::ranges::find(said, id, &Recovery::unit); own != said.end())
        die.umpire = own->umpire;
    return roll(die, scene.rules(), scene.dice, scene.log);
}

// HC-23, HC-41
void begin_in_disorder(const Scene& scene, UnitId id, bool is_engaged,
                       std::span<const Recovery> said) {
    if (!is_engaged && scene.profile(id).has(Special::elite) &&
        recovers(scene, id, Temper::elite, said)) {
        scene.roster.units[id].disordered = false;
        return;
    }
    scene.deeds(id).add(Deed::began_disordered);
    if (is_engaged) return;
    scene.log.note({hc(23)}, "{} is disordered, and can neither move nor rally.", scene.name(id));
}

// HC-44
bool is_decided(const Setup& setup, Clock& clock, Roster& roster, Log& log) {
    judge_divisions(setup, roster, log);
    int beaten = 0;
    for (const Side side : both_sides) {
        const int broken = broken_divisions(setup, roster, side);
        if (broken < breaking_point(setup, side)) continue;
        clock.winner = ++beaten == 1 ? std::optional(opponent(side)) : std::nullopt;
        log.note({hc(44)}, "The army of {} is beaten, with {} of its {} broken.", setup.sides[side],
                 broken, Count{std::ssize(setup.commands[side]), "division"});
    }
    const bool is_night = clock.acting == Side::second && clock.turn >= setup.turn_limit;
    if (is_night && beaten == 0) log.note({hc(44)}, "Night falls with neither army beaten.");
    return is_night || beaten > 0;
}

}  // namespace

std::vector<Recovery> recoveries_due(const Forces& forces) {
    std::vector<Recovery> due;
    const auto add = [&](Side side, Temper temper, const auto& rolls) {
        for (const UnitId id : forces.setup.armies[side]) {
            if (rolls(id)) due.push_back({id, temper});
        }
    };
    const Clock& clock = forces.clock;
    if (clock.phase == Phase::command)
        add(clock.acting, Temper::brave, [&](UnitId id) { return may_be_brave(forces, id); });
    if (clock.phase != Phase::melee) return due;

    const std::vector<UnitId> supports = forces.all_supports();
    add(clock.acting, Temper::levy, [&](UnitId id) {
        return forces.profile(id).has(Special::levy) && has_sat_out_disorder(forces, supports, id);
    });
    add(opponent(clock.acting), Temper::elite, [&](UnitId id) {
        return forces.profile(id).has(Special::elite) && forces.unit(id).disordered &&
               !forces.unit(id).broken && !is_in_a_fight(forces.roster, supports, id);
    });
    return due;
}

void begin_phase(const Scene& scene, Phase phase) {
    scene.clock.phase = phase;
    scene.log.note({}, "{}: {} phase", scene.setup.sides[scene.clock.acting], name_of(phase))
        .as(Event::Kind::phase);
}

void begin_turn(const Scene& scene, Side side, std::span<const Recovery> said) {
    const std::vector<UnitId> supports = scene.all_supports();
    Roster& roster = scene.roster;
    scene.clock.acting = side;
    scene.clock.reroll_used = false;
    if (side == Side::first)
        scene.log.note({hc(31)}, "Turn {}", ++scene.clock.turn).as(Event::Kind::turn);
    for (Unit& unit : roster.units) unit.deeds = {};
    for (Contact& contact : roster.contacts) contact.is_fought = false;
    for (Division& division : roster.divisions) refresh(division, roster);
    for (std::optional<General>& general : roster.generals) {
        if (!general) continue;
        refresh(*general, roster);
        general->orders_next.reset();
    }
    begin_phase(scene, Phase::command);
    for (const UnitId id : scene.setup.armies[side]) {
        if (scene.unit(id).disordered && !scene.unit(id).broken)
            begin_in_disorder(scene, id, is_in_a_fight(roster, supports, id), said);
    }
}

void rally_the_brave(const Scene& scene, std::span<const Recovery> said) {
    for (const Recovery& each : said) {
        if (each.is_clear && recovers(scene, each.unit, Temper::brave, said))
            rally(scene, each.unit, hc(69));
    }
}

bool end_turn(const Scene& scene, std::span<const Recovery> said) {
    const std::vector<UnitId> supports = scene.all_supports();
    for (const UnitId id : scene.setup.armies[scene.clock.acting]) {
        if (!has_sat_out_disorder(scene, supports, id)) continue;
        if (scene.profile(id).has(Special::levy)) {
            scene.roster.units[id].disordered = !recovers(scene, id, Temper::levy, said);
        } else {
            scene.roster.units[id].disordered = false;
            scene.log.note({hc(24)}, "{} is in good order again.", scene.name(id));
        }
    }
    if (!is_decided(scene.setup, scene.clock, scene.roster, scene.log)) return false;
    scene.clock.phase = Phase::over;
    return true;
}

void judge_divisions(const Setup& setup, Roster& roster, Log& log) {
    const VictoryData& rules = setup.rules->victory;
    const auto is_lost = [&](UnitId id) { return roster.units[id].broken; };
    const auto is_spent = [&](UnitId id) {
        return is_lost(id) || setup.musters[id].profile.is_shaken_by(roster.units[id].casualties);
    };
    // HC-78
    const auto is_newly_spent = [&](UnitId id) {
        return is_lost(id) || (is_spent(id) && !setup.musters[id].starts_shaken);
    };
    for (const Side side : both_sides) {
        for (const DivisionId id : setup.commands[side]) {
            const DivisionMuster& muster = setup.divisions[id];
            if (roster.divisions[id].broken || std::ranges::none_of(muster.units, is_newly_spent))
                continue;
            const auto lost = rules.shaken_count_as_lost
                                  ? std::ranges::count_if(muster.units, is_spent)
                                  : std::ranges::count_if(muster.units, is_lost);
            if (100 * lost > rules.units_lost_percent * std::ssize(muster.units)) {
                log.note({hc(44)}, "The division {} is broken, with {} of its {} lost{}.",
                         muster.name, lost, Count{std::ssize(muster.units), "unit"},
                         rules.shaken_count_as_lost ? " or shaken" : "");
            } else if (std::ranges::all_of(muster.units, is_spent)) {
                log.note({hc(44)}, "The division {} is broken: all that is left of it is shaken.",
                         muster.name);
            } else {
                continue;
            }
            roster.divisions[id].broken = true;
        }
    }
}

}  // namespace astragal::hail_caesar
