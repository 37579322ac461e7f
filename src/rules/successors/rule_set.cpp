#include "rules/successors/rule_set.hpp"

#include "game/open_game.hpp"
#include "rules/successors/choices.hpp"
#include "rules/successors/drill/drill.hpp"
#include "rules/successors/drill/generalship.hpp"
#include "rules/successors/invariants.hpp"
#include "rules/successors/orders.hpp"
#include "rules/successors/picture.hpp"
#include "rules/successors/procedures.hpp"
#include "rules/successors/quartermaster.hpp"
#include "rules/successors/scenario.hpp"
#include "rules/successors/sheet.hpp"
#include "rules/successors/umpire.hpp"

namespace astragal::successors {

RuleSet rule_set() {
    return {"successors", 2, load_rules<OpenRules<RuleData, Battle, Order>>};
}

}  // namespace astragal::successors
