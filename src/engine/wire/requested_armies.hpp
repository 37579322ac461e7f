#pragma once

#include "armies/uses.hpp"
#include "protocol/workshop.hpp"

namespace astragal {

/// The Armies in a request, mustered under its house rules.
struct RequestedArmies {
    explicit RequestedArmies(const protocol::Armies& form);

    Rulebook book;
    PerSide<ListedArmy> armies;

private:
    RequestedArmies(const std::vector<ArmyFile>& files, std::optional<Tree> house);
};

}  // namespace astragal
