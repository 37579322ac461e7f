#include "rules/successors/model/roster_picture.hpp"

namespace astragal::successors {
namespace {

std::string figures_of(const Unit& unit, const Muster& muster) {
    std::string text = fmt::format("{}/{}", unit.figures, muster.figures);
    if (unit.wounds > 0) text += fmt::format(", {}", Count{unit.wounds, "wound"});
    return text;
}

std::string shape_of(const Fighter& unit, Formation formation) {
    if (unit.troop->is(Card::engine)) return formation == Formation::line ? "set up" : "limbered";
    return fmt::format("{} {}x{}", name_of(formation), unit.front_rank(), unit.ranks());
}

RosterEntry entry_of(const Setup& setup, const Roster& roster, UnitId id) {
    const Unit& unit = roster.units[id];
    const Muster& muster = setup.musters[id];
    const Troop& troop = *muster.troop;
    RosterEntry entry{.unit = id,
                      .side = muster.side,
                      .emblem = emblem_of(troop),
                      .division = "",
                      .profile = fmt::format("{}, {}; armour {}/{}", troop.name,
                                             shape_of(fighter_of(setup, id, unit), unit.formation),
                                             troop.armour.front.value, troop.armour.rear.value),
                      .strength = unit.is_present() ? unit.figures : 0,
                      .full_strength = muster.figures,
                      .losses = figures_of(unit, muster),
                      .is_present = unit.is_present(),
                      .fights = enemies_in(roster.contacts, id)};
    if (!unit.is_steady()) {
        entry.remarks.push_back(
            {name_of(unit.status), unit.is_present() ? Counter::fleeing : Counter::none});
    }
    if (unit.deeds.has(Deed::holding)) entry.remarks.push_back({"on hold", Counter::waiting});
    if (unit.kills_due > 0)
        entry.remarks.push_back({Harm::to(troop).count(unit.kills_due).text() + " to come off"});
    return entry;
}

}  // namespace

Emblem emblem_of(const Troop& troop) {
    // In the order of Card.
    constexpr std::array emblems{Emblem::pikes,    Emblem::light_foot, Emblem::skirmishers,
                                 Emblem::warband,  Emblem::horse,      Emblem::elephants,
                                 Emblem::chariots, Emblem::engine};
    return troop.is_light_cavalry() ? Emblem::light_horse : emblems.at(index_of(troop.card));
}

Picture picture_of(const Setup& setup, const Roster& roster, std::span<const Stance> stances) {
    Picture picture{.measure = "figures", .phases = phases_of_a_turn<Phase>()};
    for (const Side side : both_sides) {
        Table& table = picture.rosters[side];
        table = {setup.sides[side], {"Unit", "Troops", "Figures", "Formation", "At", "State"}};
        for (const UnitId id : setup.armies[side]) {
            const RosterEntry& entry = picture.entries.emplace_back(entry_of(setup, roster, id));
            const Fighter unit = fighter_of(setup, id, roster.units[id]);
            table.rows.push_back(
                {setup.names.label(id), setup.rules->key_of(*unit.troop), entry.losses,
                 entry.is_present ? shape_of(unit, roster.units[id].formation) : "",
                 entry.is_present && !stances.empty() ? stances[index_of(id)].text() : "",
                 entry.state(setup.names)});
        }
        const int lost = losses_of(setup, roster, side).percent();
        const int limit = setup.rules->victory.beaten_percent;
        picture.standing[side] = {fmt::format("{}% lost; beaten at {}%", lost, limit), lost, limit};
    }
    return picture;
}

}  // namespace astragal::successors
