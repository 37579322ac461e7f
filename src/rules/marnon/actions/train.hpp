#pragma once

#include "game/prompt.hpp"
#include "rules/marnon/actions/facts.hpp"
#include "rules/marnon/model/gear.hpp"

// MA-22: buying a train before play. It is secret until the engines are set out.

namespace astragal::marnon {

/// The price of a train or a castle.
struct Cost {
    std::vector<int> counts{};  ///< In the order of the prices.

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"points"}};
    }
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

int points_spent(const Outlook& outlook);

/// The pieces that so many of some gear make: casks share wagons (MA-21).
int pieces_for(Gear gear, int count, const RuleData& rules);

/// Nothing if a side may have that many in all.
std::optional<std::string> why_not_buy(const Outlook& outlook, Gear gear, int count);
void buy(Scene& scene, Side side, Gear gear, int count);

Shop shop_for(const Outlook& outlook);

/// Makes pieces of the engines and wagons that both sides have bought.
void set_out_trains(Scene& scene);

}  // namespace astragal::marnon
