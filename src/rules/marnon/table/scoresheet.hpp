#pragma once

#include "game/umpiring.hpp"
#include "rules/marnon/actions/melee.hpp"

namespace astragal::marnon {

/// MA-45: what the umpire adds to the rolls that the end of one turn brings.
struct TurnModifiers {
    UmpireModifier weather{};
    std::map<UnitId, UmpireModifier> orders{};  ///< For a listener's die, or a catapult's.
    PerSide<MeleeModifiers> in_tunnels{};
};

/// All that is kept of a real table. It has the places of walls, tunnels and fires, and of a unit
/// only the work that it stands on. Standing orders are given to the umpire, and so are no secret.
struct Scoresheet {
    std::shared_ptr<const Setup> setup;
    State record;

    [[nodiscard]] Forces forces() const { return {*setup, record}; }
    Scene scene(Dice& dice, Log& log) { return {*setup, record, dice, log}; }
    [[nodiscard]] UnitNames names() const { return forces().names(); }
    [[nodiscard]] const std::vector<Contact>& contacts() const { return record.open.contacts; }
    std::vector<Contact>& contacts() { return record.open.contacts; }

    [[nodiscard]] Progress progress() const { return forces().progress(); }
    [[nodiscard]] Picture picture(Audience audience) const;
    [[nodiscard]] std::vector<Due> dues() const;
    [[nodiscard]] std::uint64_t hash_for(Side side) const { return hash_known_to(record, side); }
    [[nodiscard]] std::optional<std::string> misfit() const;
    void upgrade(int version);

    /// Does the work that goes on by itself, and begins the next turn.
    void next_phase(Dice& dice, Log& log, const TurnModifiers& added = {});
};

std::unique_ptr<Game> table_game(Scoresheet start);

}  // namespace astragal::marnon
