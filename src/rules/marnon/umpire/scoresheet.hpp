#pragma once

#include "game/audience.hpp"
#include "game/umpiring.hpp"
#include "rules/marnon/scene.hpp"

namespace astragal::marnon {

/// All that is kept of a real table. Its units have no places, but its walls and tunnels do.
/// Orders to build, batter and listen are given to the umpire, and so are no secret.
struct Scoresheet {
    std::shared_ptr<const Setup> setup;
    State record;

    [[nodiscard]] Siege siege() const { return {*setup, record.open}; }
    [[nodiscard]] Outlook outlook_of(UnitId id) const {
        return {*setup, record, setup->musters[id].side};
    }
    Scene scene(Dice& dice, Log& log) { return {*setup, record, dice, log}; }

    /// The siege has begun and not ended, and that is a unit on the table.
    [[nodiscard]] bool can_act(UnitId id) const;
    [[nodiscard]] bool are_enemies(Picked units) const;

    [[nodiscard]] Progress progress() const { return siege().progress(); }
    [[nodiscard]] UnitNames names() const { return siege().names(); }
    [[nodiscard]] Picture picture(Audience audience) const;
    [[nodiscard]] std::vector<Due> dues() const;
    [[nodiscard]] std::uint64_t hash_for(Side side) const;
    [[nodiscard]] std::optional<std::string> misfit() const;
    void upgrade(int version);
};

using TableDuty = Duty<Scoresheet>;

/// Asks for a spot of a work, counted from 1.
Parameter spot_parameter(const Siege& siege, UnitId work);

}  // namespace astragal::marnon
