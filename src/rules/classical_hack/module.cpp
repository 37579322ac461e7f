#include "rules/classical_hack/module.hpp"

#include "game/game_of.hpp"
#include "game/module.hpp"
#include "rules/classical_hack/actions/distance.hpp"
#include "rules/classical_hack/actions/fight.hpp"
#include "rules/classical_hack/actions/hazards.hpp"
#include "rules/classical_hack/actions/morale.hpp"
#include "rules/classical_hack/actions/strike.hpp"
#include "rules/classical_hack/actions/volley.hpp"
#include "rules/classical_hack/ai/player.hpp"
#include "rules/classical_hack/screen/orders.hpp"
#include "rules/classical_hack/setup/contenders.hpp"
#include "rules/classical_hack/setup/setup.hpp"
#include "rules/classical_hack/table/scoresheet.hpp"

namespace astragal::classical_hack {
namespace {

struct OnScreen : OpenPlay<Battle, Order> {
    static constexpr auto obey = classical_hack::obey;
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
        return classical_hack::misfit(battle.setup(), state);
    }
    static void upgrade(Battle& battle, int version) {
        State state = battle.state();
        upgrade_from(version, state.roster);
        battle = battle.in_state(std::move(state));
    }
};

struct ClassicalHack {
    using Data = RuleData;

    static constexpr auto name = "classical-hack";
    static constexpr int version = 3;
    static constexpr auto sheet = sheet_of;
    static constexpr auto quartermaster = quartermaster_of;
    static constexpr auto match_ups = match_ups_under;

    static auto calculations() {
        using enum Hazard::Kind;
        return std::tuple(Volley{}, Combat{}, MeleeRound{}, Strike{}, MoraleRoll{}, Battering{},
                          Bombardment{}, Hazard{short_ladders}, Hazard{shock}, Hazard{rocks},
                          Toppling{}, Hazard{commanders_death}, Distance{});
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
    return rule_set_of<ClassicalHack>();
}

}  // namespace astragal::classical_hack
