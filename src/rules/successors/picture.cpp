#include "rules/successors/picture.hpp"

#include <fmt/format.h>

#include "rules/successors/charge.hpp"
#include "rules/successors/manoeuvre.hpp"
#include "rules/successors/shooting.hpp"

namespace astragal::successors {
namespace {

std::string strength_of(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    std::string text = fmt::format("{}/{}", unit.figures, battle.setup().musters[id].figures);
    if (unit.wounds > 0) text += fmt::format(", {}", Count{unit.wounds, "wound"});
    return text;
}

std::string shape_of(const Battle& battle, UnitId id) {
    const Formation formation = battle.unit(id).formation;
    if (battle.troop(id).is(Card::engine))
        return formation == Formation::line ? "set up" : "limbered";
    const Fighter unit = battle.fighter(id);
    return fmt::format("{} {}x{}", name_of(formation), unit.front_rank(), unit.ranks());
}

std::string reach_of(const Battle& battle, UnitId id) {
    const Troop& troop = battle.troop(id);
    std::string text = fmt::format("moves {}", move_of(battle, id));
    if (!troop.is(Card::engine)) text += fmt::format(", charges {}", charge_reach(battle, id));
    if (troop.shoots()) text += fmt::format(", shoots {}", range_of(troop, false, battle.rules()));
    return text;
}

std::string state_of(const Battle& battle, UnitId id) {
    std::vector<std::string> notes;
    if (!battle.unit(id).is_steady()) notes.push_back(name_of(battle.unit(id).status));
    if (battle.has(id, Deed::holding)) notes.emplace_back("on hold");
    for (const Contact& contact : battle.roster().contacts) {
        if (!contact.involves(id)) continue;
        notes.push_back("fights " + battle.setup().names.handle(contact.enemy_of(id)));
    }
    return fmt::format("{}", fmt::join(notes, ", "));
}

}  // namespace

Picture picture_of(const Battle& battle) {
    const Setup& setup = battle.setup();
    Picture picture;
    for (const Side side : both_sides) {
        Table& roster = picture.rosters[side];
        roster = {setup.sides[side], {"Unit", "Troops", "Figures", "Formation", "At", "State"}};
        for (const UnitId id : battle.army(side)) {
            const bool is_present = battle.unit(id).is_present();
            if (is_present)
                picture.pieces.push_back(
                    {setup.names.handle(id), side, battle.base(id), reach_of(battle, id)});
            roster.rows.push_back({battle.name(id), battle.rules().key_of(battle.troop(id)),
                                   strength_of(battle, id), is_present ? shape_of(battle, id) : "",
                                   is_present ? battle.stance(id).text() : "",
                                   state_of(battle, id)});
        }
        picture.standing[side] = fmt::format("{}% lost; beaten at {}%",
                                             losses_of(setup, battle.roster(), side).percent(),
                                             battle.rules().victory.beaten_percent.value);
    }
    return picture;
}

}  // namespace astragal::successors
