#include "rules/successors/model/roster_picture.hpp"

#include <fmt/ranges.h>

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

/// Whatever sets a unit apart from others of its type, such as "move 15"", and its special rules.
std::vector<std::string> peculiarities_of(const Troop& troop, const RuleData& rules) {
    const Troop& type = rules.troops[troop.type].second;
    std::vector<std::string> words;
    if (troop.move != type.move) words.push_back(fmt::format("move {}", troop.move));
    if (troop.limbered_move != type.limbered_move)
        words.push_back(fmt::format("limbered {}", troop.limbered_move));
    if (troop.traits != type.traits)
        words.emplace_back(troop.traits.has(Trait::shock) ? "shock" : "no shock");
    const Weapon& weapon = troop.weapon;
    if (troop.missile != type.missile || weapon.range != type.weapon.range ||
        weapon.kills_on != type.weapon.kills_on) {
        words.push_back(troop.shoots() ? fmt::format("{} {} on {}+", name_of(troop.missile),
                                                     weapon.range, weapon.kills_on.value)
                                       : "no missiles");
    }
    if (troop.wounds != type.wounds) words.push_back(Count{troop.wounds, "wound"}.text() + " each");
    std::ranges::move(rules.specials.keys_in(troop.rules), std::back_inserter(words));
    return words;
}

/// `text`, and then any of those.
std::string with_peculiarities(const std::string& text, const Troop& troop, const RuleData& rules) {
    const std::vector<std::string> words = peculiarities_of(troop, rules);
    return words.empty() ? text : fmt::format("{}; {}", text, fmt::join(words, ", "));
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
    entry.profile = with_peculiarities(entry.profile, troop, *setup.rules);
    if (!unit.is_steady()) {
        entry.remarks.push_back(
            {name_of(unit.status), unit.is_present() ? Counter::fleeing : Counter::none});
    }
    if (unit.deeds.has(Deed::holding)) entry.remarks.push_back({"on hold", Counter::waiting});
    if (unit.has_commander())
        entry.remarks.push_back(
            {"led by " + setup.commander(*unit.commander).name, Counter::commander});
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
                {setup.names.label(id),
                 with_peculiarities(setup.rules->key_of(*unit.troop), *unit.troop, *setup.rules),
                 entry.losses, entry.is_present ? shape_of(unit, roster.units[id].formation) : "",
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
