#include "rules/hail_caesar/module.hpp"

#include "game/game_of.hpp"
#include "game/module.hpp"
#include "rules/hail_caesar/actions/command_rolls.hpp"
#include "rules/hail_caesar/actions/disorder.hpp"
#include "rules/hail_caesar/actions/fight.hpp"
#include "rules/hail_caesar/actions/lone_test.hpp"
#include "rules/hail_caesar/actions/volley.hpp"
#include "rules/hail_caesar/ai/player.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/setup/setup.hpp"
#include "rules/hail_caesar/table/scoresheet.hpp"

namespace astragal::hail_caesar {
namespace {

struct OnScreen : OpenPlay<Battle, Order> {
    static constexpr auto obey = hail_caesar::obey;
    static constexpr auto prompt = prompt_for;
    static constexpr auto choices = choices_for;
    static constexpr auto forecast = rolls_after;
    static constexpr auto drill = drill_order;
    static constexpr auto portfolio = portfolio_of;
    static constexpr auto peril = peril_in;
    static constexpr auto fault = fault_in;

    static Order parse(const Battle& battle, std::string_view text) {
        return OpenPlay::parse(battle, spelled_out(battle, text));
    }
    static Picture picture(const Battle& battle, Audience /*audience*/) {
        return picture_of(battle);
    }
    static std::optional<std::string> misfit(const Battle& battle, const State& state) {
        return hail_caesar::misfit(battle.setup(), state);
    }
};

struct HailCaesar {
    using Data = RuleData;

    static constexpr auto name = "hail-caesar";
    static constexpr int version = 4;
    static constexpr auto sheet = sheet_of;
    static constexpr auto quartermaster = quartermaster_of;

    static auto calculations() {
        return std::tuple(Combat{}, Volley{}, LoneTest{}, OrderRoll{}, BlunderRoll{}, EvasionRoll{},
                          PassingRoll{}, RecoveryRoll{});
    }
    static MatchUps match_ups(const Data& data) {
        MatchUps table{Combat::heading().name,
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
        return table_game({start.shared_setup(), start.clock(), start.roster()});
    }
};

}  // namespace

RuleSet rule_set() {
    return rule_set_of<HailCaesar>();
}

}  // namespace astragal::hail_caesar
