#include "rules/hail_caesar/rule_set.hpp"

#include "game/open_game.hpp"
#include "rules/hail_caesar/choices.hpp"
#include "rules/hail_caesar/division_names.hpp"
#include "rules/hail_caesar/drill.hpp"
#include "rules/hail_caesar/forecast.hpp"
#include "rules/hail_caesar/generalship.hpp"
#include "rules/hail_caesar/invariants.hpp"
#include "rules/hail_caesar/orders.hpp"
#include "rules/hail_caesar/picture.hpp"
#include "rules/hail_caesar/procedures.hpp"
#include "rules/hail_caesar/quartermaster.hpp"
#include "rules/hail_caesar/scenario.hpp"
#include "rules/hail_caesar/sheet.hpp"
#include "rules/hail_caesar/umpire.hpp"

namespace astragal::hail_caesar {
namespace {

class HailCaesarRules final : public OpenRules<RuleData, Battle, Order> {
public:
    using OpenRules::OpenRules;

    [[nodiscard]] std::optional<MatchUps> match_ups() const override {
        MatchUps table{"fight",
                       "ending",
                       name_of(Ending::defender_breaks),
                       name_of(Ending::attacker_breaks),
                       {}};
        for (const auto& [key, troop] : data().troops)
            table.troop_types.push_back({key, {'=' + key}});
        return table;
    }
};

}  // namespace

RuleSet rule_set() {
    return {"hail-caesar", 2, load_rules<HailCaesarRules>};
}

}  // namespace astragal::hail_caesar
