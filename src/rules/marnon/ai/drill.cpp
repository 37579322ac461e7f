#include "rules/marnon/ai/captain.hpp"
#include "rules/marnon/ai/player.hpp"
#include "rules/marnon/ai/shopping.hpp"
#include "rules/marnon/screen/objections.hpp"

namespace astragal::marnon {

Order drill_order(const Outlook& outlook, RandomStream& random, const Tactics& tactics) {
    const Phase phase = outlook.calendar().phase;
    if (phase == Phase::train) return next_purchase(outlook, random);
    const bool is_garrison = outlook.side() == outlook.setup().garrison;
    const Tidings tidings(outlook);
    for (const UnitId id : outlook.present(outlook.side())) {
        if (outlook.has_been_ordered(id) || why_no_orders(outlook, id)) continue;
        Captain captain(outlook, id, tactics.of(id));
        if (is_garrison) {
            defend(captain, tidings, random);
        } else {
            besiege(captain, tidings, random);
        }
        if (captain.order()) return *captain.order();
    }
    // Once it comes to blows, a turn is too long to sleep through, and the besiegers watch for
    // dusk.
    const bool is_quiet = phase != Phase::deployment && !tidings.is_at_close_quarters &&
                          (is_garrison || outlook.is_night());
    return is_quiet ? Order(Wait{}) : Done{};
}

}  // namespace astragal::marnon
