#pragma once

#include "game/fact_list.hpp"
#include "game/modifiers.hpp"

namespace astragal {

/// What an umpire adds to one roll on his own authority, and why.
struct UmpireModifier {
    int value = 0;
    std::string why{};  ///< As the log has it. Empty if he gave no reason.

    /// Lists `modifier` and `reason`. `to` ends the help: "to hit". With `also_under`, both are
    /// taken under that whole prefix too, and an empty one stands for none.
    void describe(FactList facts, std::string_view to,
                  std::optional<std::string_view> also_under = std::nullopt, int most = 10);

    /// `rule` is the ledger's entry for the umpire's modifier. This must outlast `modifiers`.
    void add_to(Modifiers& modifiers, RuleId rule) const {
        modifiers.add_if(value != 0,
                         {why.empty() ? "the umpire's modifier" : why.c_str(), value, rule});
    }
};

}  // namespace astragal
