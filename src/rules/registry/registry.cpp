#include "rules/registry/registry.hpp"

#include "rules/age_of_magic/module.hpp"
#include "rules/classical_hack/module.hpp"
#include "rules/hail_caesar/module.hpp"
#include "rules/marnon/module.hpp"
#include "rules/successors/module.hpp"

namespace astragal {

std::span<const RuleSet> rule_sets() {
    static const std::array all{
        successors::rule_set(), hail_caesar::rule_set(),  classical_hack::rule_set(),
        marnon::rule_set(),     age_of_magic::rule_set(),
    };
    return all;
}

}  // namespace astragal
