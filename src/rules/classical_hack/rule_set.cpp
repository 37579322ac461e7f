#include "rules/classical_hack/rule_set.hpp"

#include "game/open_game.hpp"
#include "rules/classical_hack/choices.hpp"
#include "rules/classical_hack/drill/drill.hpp"
#include "rules/classical_hack/drill/generalship.hpp"
#include "rules/classical_hack/invariants.hpp"
#include "rules/classical_hack/migration.hpp"
#include "rules/classical_hack/orders.hpp"
#include "rules/classical_hack/picture.hpp"
#include "rules/classical_hack/procedures.hpp"
#include "rules/classical_hack/quartermaster.hpp"
#include "rules/classical_hack/scenario.hpp"
#include "rules/classical_hack/sheet.hpp"
#include "rules/classical_hack/umpire/umpire.hpp"

namespace astragal::classical_hack {

RuleSet rule_set() {
    return {"classical-hack", 2, load_rules<OpenRules<RuleData, Battle, Order>>};
}

}  // namespace astragal::classical_hack
