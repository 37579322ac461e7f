#include "rules/marnon/umpire/umpire.hpp"

#include "game/table_play.hpp"
#include "rules/marnon/umpire/clock.hpp"
#include "rules/marnon/umpire/combat.hpp"
#include "rules/marnon/umpire/corrections.hpp"
#include "rules/marnon/umpire/hidden_roster.hpp"
#include "rules/marnon/umpire/secrets.hpp"
#include "rules/marnon/umpire/works.hpp"

namespace astragal::marnon {

std::unique_ptr<Game> umpired_game(Outset outset) {
    static const std::array duties{melee_duty,  shoot_duty,  drop_duty, repel_duty,  catch_duty,
                                   batter_duty, listen_duty, crew_duty, build_duty,  halt_duty,
                                   reform_duty, hide_duty,   show_duty, escape_duty, correct_duty,
                                   dig_duty,    stop_duty,   buy_duty,  stock_duty,  next_duty,
                                   wait_duty,   clock_duty};
    for (Unit& unit : outset.state.open.units) unit.on.reset();
    return game_of<TablePlay<Scoresheet, duties>>(
        Scoresheet{std::move(outset.setup), std::move(outset.state)});
}

}  // namespace astragal::marnon
