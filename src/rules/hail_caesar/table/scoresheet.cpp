#include "rules/hail_caesar/table/scoresheet.hpp"

#include "rules/hail_caesar/actions/melee.hpp"
#include "rules/hail_caesar/actions/order.hpp"
#include "rules/hail_caesar/model/roster_picture.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-44 is judged when the turn ends, so a copy shows what would come of it.
void add_warnings(std::vector<Due>& dues, const Forces& forces) {
    const Setup& setup = forces.setup;
    Roster judged = forces.roster;
    Log unheard;
    judge_divisions(setup, judged, unheard);
    const auto is_present = [&](UnitId id) { return !forces.unit(id).broken; };
    for (const Side side : both_sides) {
        const bool is_moving = forces.clock.acting == side && forces.clock.phase == Phase::command;
        for (const DivisionId id : setup.commands[side]) {
            const DivisionMuster& division = setup.divisions[id];
            if (!judged.divisions[id].broken) continue;
            if (!forces.roster.divisions[id].broken) {
                dues.push_back(
                    {"The division " + division.name + " breaks if the turn ends like this."});
            } else if (is_moving && std::ranges::any_of(division.units, is_present)) {
                dues.push_back({"The broken division " + division.name + " goes back one move."});
            }
        }
    }
    add_breaking_points(dues, setup,
                        picture_of({setup, forces.clock, judged, forces.neighbours}, {}));
}

// HC-69, HC-71: only the players can see whether these apply.
void add_reminders(std::vector<Due>& dues, const Forces& forces) {
    if (forces.clock.phase != Phase::command) return;
    std::vector<UnitId> frenzied = forces.setup.armies[forces.clock.acting];
    std::erase_if(frenzied,
                  [&](UnitId id) { return !is_frenzied(forces, id) || why_not_ready(forces, id); });
    if (!frenzied.empty()) {
        dues.push_back({fmt::format("Frenzied, and must charge any enemy in sight and reach: {}.",
                                    forces.handles(frenzied))});
    }
    for (const Recovery& each : recoveries_due(forces)) {
        dues.push_back({fmt::format(
            "{} is brave. If it ends the phase more than {} from the enemy, tick {}.clear.",
            forces.name(each.unit), forces.rules().command.brave_distance,
            forces.names().handle(each.unit))});
    }
}

}  // namespace

Scoresheet::Scoresheet(std::shared_ptr<const Setup> start, Clock clock, Roster roster)
    : setup(std::move(start)), record{std::move(clock), std::move(roster), {}} {
    record.footings.resize(record.roster.units.size());
}

Picture Scoresheet::picture(Audience /*audience*/) const {
    Picture picture = picture_of(forces(), {});
    for (RosterEntry& entry : picture.entries) {
        if (!entry.is_present) continue;
        if (forces().has(entry.unit, Deed::ordered)) entry.remarks.push_back({"ordered"});
        if (forces().has(entry.unit, Deed::shot)) entry.remarks.push_back({"has shot"});
    }
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    if (progress().over) return dues;
    for (const Contact& contact : contacts()) {
        if (contact.is_fought) continue;
        dues.push_back({fmt::format("Melee: {} against {}", names().label(contact.attacker),
                                    names().label(contact.defender)),
                        action::Melee::verb,
                        {contact.attacker, contact.defender},
                        record.clock.phase == Phase::melee});
    }
    add_reminders(dues, forces());
    add_warnings(dues, forces());
    return dues;
}

std::optional<std::string> Scoresheet::misfit() const {
    const std::size_t count = setup->musters.size();
    const auto is_sound = [&](const Footing& footing) {
        return std::ssize(footing.supports) <= room_for_supports &&
               std::ranges::all_of(footing.supports,
                                   [&](UnitId id) { return index_of(id) < count; });
    };
    if (record.footings.size() != count || !std::ranges::all_of(record.footings, is_sound))
        return "the supports are not the scenario's units";
    return hail_caesar::misfit(*setup, record.roster);
}

Footing Scoresheet::last_footing(UnitId fighter) const {
    const Roster& roster = record.roster;
    if (!roster.is_engaged(fighter)) return {};
    Footing footing = record.footings[fighter];
    std::erase_if(footing.supports,
                  [&](UnitId id) { return !forces().is_fit_to_support(id, fighter); });
    const int most = setup->rules->melee.most_supports_in(roster.units[fighter].formation);
    if (std::ssize(footing.supports) > most)
        footing.supports.resize(static_cast<std::size_t>(most));
    return footing;
}

void Scoresheet::remember(std::span<const Placing> placings, Log& log) {
    for (const Placing& placing : placings) {
        std::vector<UnitId> busy = placing.footing.supports;
        busy.push_back(placing.unit);
        for (const UnitId other : setup->armies[forces().side_of(placing.unit)]) {
            if (other == placing.unit) continue;
            for (const UnitId id : busy) {
                if (is_support_of(id, other))
                    log.note({hc(12)}, "{} stops supporting {}.", names().label(id),
                             names().label(other));
                std::erase(record.footings[other].supports, id);
            }
        }
        record.footings[placing.unit] = placing.footing;
    }
}

void Scoresheet::find_refuges() {
    const auto is_present = [&](UnitId id) { return !record.roster.units[id].broken; };
    for (Division& division : record.roster.divisions) {
        if (is_present(division.commander_with)) continue;
        const std::vector<UnitId>& units =
            setup->divisions[forces().division_of(division.commander_with)].units;
        if (const auto refuge = std::ranges::find_if(units, is_present); refuge != units.end())
            division.commander_with = *refuge;
    }
    for (const Side side : both_sides) {
        std::optional<General>& general = record.roster.generals[side];
        if (!general || is_present(general->commander_with)) continue;
        const std::vector<UnitId>& units = setup->armies[side];
        if (const auto refuge = std::ranges::find_if(units, is_present); refuge != units.end())
            general->commander_with = *refuge;
    }
}

void Scoresheet::next_phase(std::span<const Recovery> said, Dice& dice, Log& log) {
    const TableScene now = scene(dice, log);
    const Clock& clock = record.clock;
    if (clock.phase == Phase::deployment) {
        begin_turn(now, Side::first);
    } else if (clock.phase != Phase::melee) {
        rally_the_brave(now, said);
        begin_phase(now, static_cast<Phase>(index_of(clock.phase) + 1));
    } else if (!end_turn(now, said)) {
        begin_turn(now, opponent(clock.acting), said);
    }
}

}  // namespace astragal::hail_caesar
