#pragma once

#include "game/umpiring.hpp"
#include "rules/age_of_magic/model/battle.hpp"

namespace astragal::age_of_magic {

/// A battle on a real table, where the areas and the orders are the game master's affair. Its turn
/// has two phases: shooting and melee.
struct Scoresheet : Battle {
    [[nodiscard]] const Battle& forces() const { return *this; }
    Scene scene(Dice& dice, Log& log) { return {*this, dice, log}; }
    [[nodiscard]] const std::vector<Contact>& contacts() const { return record.contacts; }
    std::vector<Contact>& contacts() { return record.contacts; }

    [[nodiscard]] Picture picture(Audience audience) const;
    [[nodiscard]] std::vector<Due> dues() const;

    void next_phase(Dice& dice, Log& log);
    void upgrade(int version);
};

std::unique_ptr<Game> table_game(Battle start);

}  // namespace astragal::age_of_magic
