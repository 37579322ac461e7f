#include "rules/marnon/model/migration.hpp"

#include "rules/marnon/model/jobs.hpp"

namespace astragal::marnon {
namespace {

/// One count served for both bows and dropping.
void split_readiness(State& state) {
    for (Unit& unit : state.open.units) unit.drop_turn = unit.ready_turn;
}

}  // namespace

void upgrade_on_screen(const Setup& setup, State& state, int version) {
    if (version > 1) return;
    split_readiness(state);
    for (const Side side : both_sides) {
        const Outlook outlook(setup, state, side);
        for (const UnitId id : outlook.present(side)) {
            Errand& errand = state.secrets[side].jobs[id].errand;
            if (errand == Errand::stand || errand == Errand::hide) {
                const bool digs = outlook.mine_of(id) != nullptr;
                errand = digs && !hides_unbidden(outlook, id) ? Errand::hide : Errand::stand;
            }
            // Orders are secret until the turn is played, which calls the roll before any shot.
            state.open.units[id].is_hidden = hides_unbidden(outlook, id) &&
                                             outlook.unit(id).deeds.empty() &&
                                             !outlook.is_in_melee(id);
        }
    }
}

void upgrade_at_table(const Setup& setup, State& state, int version) {
    if (version > 1) return;
    split_readiness(state);
    for (const Side side : both_sides) {
        const Outlook outlook(setup, state, side);
        for (const UnitId id : outlook.present(side)) {
            state.open.units[id].is_hidden =
                outlook.muster(id).can_mine() && outlook.job(id).errand == Errand::stand;
        }
    }
}

}  // namespace astragal::marnon
