#include "rules/successors/module.hpp"

#include "game/game_of.hpp"
#include "game/module.hpp"
#include "rules/successors/actions/berserk.hpp"
#include "rules/successors/actions/commander.hpp"
#include "rules/successors/actions/fight.hpp"
#include "rules/successors/actions/morale.hpp"
#include "rules/successors/actions/move.hpp"
#include "rules/successors/actions/shoot.hpp"
#include "rules/successors/actions/strike.hpp"
#include "rules/successors/actions/turn.hpp"
#include "rules/successors/ai/player.hpp"
#include "rules/successors/screen/orders.hpp"
#include "rules/successors/setup/setup.hpp"
#include "rules/successors/table/scoresheet.hpp"

namespace astragal::successors {
namespace {

struct OnScreen : OpenPlay<Battle, Order> {
    static constexpr auto obey = successors::obey;
    static constexpr auto prompt = prompt_for;
    static constexpr auto choices = choices_for;
    static constexpr auto forecast = rolls_after;
    static constexpr auto drill = drill_order;
    static constexpr auto portfolio = portfolio_of;
    static constexpr auto peril = peril_in;
    static constexpr auto fault = fault_in;

    static Picture picture(const Battle& battle, Audience /*audience*/) {
        return picture_of(battle);
    }
    static std::optional<std::string> misfit(const Battle& battle, const State& state) {
        return successors::misfit(battle.setup(), state);
    }
};

struct Successors {
    using Data = RuleData;

    static constexpr auto name = "successors";
    static constexpr int version = 3;
    static constexpr auto sheet = sheet_of;
    static constexpr auto quartermaster = quartermaster_of;

    static auto calculations() {
        return std::tuple(MeleeRound{}, Fight{}, Strike{}, Volley{}, MoraleRoll{Test::morale},
                          MoraleRoll{Test::rally}, Initiative{}, BerserkTurn{}, MoveAllowance{},
                          RiskRoll{});
    }
    static MatchUps match_ups(const Data& data) {
        MatchUps table{Fight::heading().name,
                       "ending",
                       name_of(Ending::defender_breaks),
                       name_of(Ending::attacker_breaks),
                       {}};
        for (const auto& [key, troop] : data.troops)
            table.troop_types.push_back({key, {'=' + key}});
        return table;
    }
    static std::unique_ptr<Game> on_screen(const Tree& scenario,
                                           const std::shared_ptr<const Data>& data) {
        return game_of<OnScreen>(read_scenario(scenario, data));
    }
    static std::unique_ptr<Game> on_table(const Tree& scenario,
                                          const std::shared_ptr<const Data>& data) {
        const Battle start = read_scenario(scenario, data);
        return table_game({start.shared_setup(), {start.clock(), start.roster()}});
    }
};

}  // namespace

RuleSet rule_set() {
    return rule_set_of<Successors>();
}

}  // namespace astragal::successors
