#include "rules/marnon/module.hpp"

#include "game/game_of.hpp"
#include "game/module.hpp"
#include "rules/marnon/actions/batter.hpp"
#include "rules/marnon/actions/build.hpp"
#include "rules/marnon/actions/days.hpp"
#include "rules/marnon/actions/escalade.hpp"
#include "rules/marnon/actions/fire.hpp"
#include "rules/marnon/actions/melee.hpp"
#include "rules/marnon/actions/mines.hpp"
#include "rules/marnon/actions/shoot.hpp"
#include "rules/marnon/actions/train.hpp"
#include "rules/marnon/actions/underground.hpp"
#include "rules/marnon/ai/player.hpp"
#include "rules/marnon/model/invariants.hpp"
#include "rules/marnon/model/migration.hpp"
#include "rules/marnon/screen/orders.hpp"
#include "rules/marnon/setup/setup.hpp"
#include "rules/marnon/table/scoresheet.hpp"

namespace astragal::marnon {
namespace {

/// Whatever is asked for one side goes through its Outlook or its Sight, and so tells no secret.
struct OnScreen : UsualPlay<Battle, Order> {
    static constexpr auto obey = marnon::obey;
    static constexpr auto prompt = prompt_for;
    static constexpr auto choices = choices_for;
    static constexpr auto drill = drill_order;
    static constexpr auto portfolio = portfolio_of;

    static Outlook outlook(const Battle& battle, Side side) { return battle.outlook(side); }
    static Picture picture(const Battle& battle, Audience audience) {
        return picture_of({battle.setup(), battle.state(), audience});
    }
    static std::uint64_t hash_for(const Battle& battle, Side side) {
        return hash_known_to(battle.state(), side);
    }
    static Secrecy secrecy(const Battle& battle, Side side, const Order& order) {
        return secrecy_of(battle.siege().calendar().phase, side, order);
    }
    static Battle guess(const Battle& battle, std::optional<Side> side, RandomStream& random) {
        State known{battle.state().open, {}};
        if (side) known.secrets[*side] = battle.state().secrets[*side];
        for (const Side each : both_sides) {
            if (each != side) guess_secrets(battle.setup(), known, each, random);
        }
        return battle.in_state(std::move(known));
    }

    /// An engine also answers to its kind.
    static Order parse(const Battle& battle, std::string_view text) {
        return CommandText<Order>::parse(text, battle.siege().names(), battle.deciding());
    }
    static std::vector<Forecast> forecast(const Outlook& known, Side /*side*/, const Order& order) {
        return rolls_after(known, order);
    }
    static PerSide<double> peril(const Battle& battle) { return peril_in(battle.siege()); }

    static std::optional<std::string> misfit(const Battle& battle, const State& state) {
        return marnon::misfit(battle.setup(), state);
    }
    static std::optional<std::string> fault(const Battle& battle) {
        return misfit(battle, battle.state());
    }
    static void upgrade(Battle& battle, int version) {
        State state = battle.state();
        upgrade_on_screen(battle.setup(), state, version);
        battle = battle.in_state(std::move(state));
    }
};

struct Marnon {
    using Data = RuleData;

    static constexpr auto name = "marnon";
    static constexpr int version = 3;
    static constexpr auto sheet = sheet_of;

    static auto calculations() {
        return std::tuple(Volley{}, Impact{}, MeleeRound{}, MoraleRoll{}, Pushing{}, RamCatcher{},
                          Cost{}, BuildingTime{}, BreachingTime{}, DiggingTime{}, Hearing{},
                          FireSpread{}, WeatherRoll{}, Attrition{}, ReliefRoll{});
    }
    static std::shared_ptr<const Quartermaster> quartermaster(
        const std::shared_ptr<const Data>& data) {
        return make_quartermaster(data);
    }
    static std::unique_ptr<Game> on_screen(const Tree& scenario,
                                           const std::shared_ptr<const Data>& data) {
        return game_of<OnScreen>(read_scenario(scenario, data));
    }
    static std::unique_ptr<Game> on_table(const Tree& scenario,
                                          const std::shared_ptr<const Data>& data) {
        const Battle start = read_scenario(scenario, data);
        return table_game({start.shared_setup(), start.state()});
    }
};

}  // namespace

RuleSet rule_set() {
    return rule_set_of<Marnon>();
}

}  // namespace astragal::marnon
