#pragma once

#include "game/umpiring.hpp"
#include "rules/age_of_magic/battle.hpp"

namespace astragal::age_of_magic {

/// A battle on a real table, where the areas and the orders are the game master's affair.
struct Scoresheet : Battle {
    [[nodiscard]] const UnitNames& names() const { return setup->names; }
    [[nodiscard]] Picture picture() const;
    [[nodiscard]] Picture picture(Audience /*audience*/) const { return picture(); }
    [[nodiscard]] std::vector<Due> dues() const;
    [[nodiscard]] std::optional<std::string> misfit() const;

    [[nodiscard]] bool are_enemies_in(Phase phase, Picked picked) const;
    /// "A1.risk"
    [[nodiscard]] std::string key(UnitId id, std::string_view parameter) const;
};

/// AM-3: a risk that he may leave out, which is then the most that the cap allows.
Parameter optional_risk(std::string name, const Scoresheet& sheet);
int risk_in(const Particulars& given, const std::string& key, int cap);

}  // namespace astragal::age_of_magic
