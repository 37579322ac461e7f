#include "rules/age_of_magic/module.hpp"

#include "game/game_of.hpp"
#include "game/module.hpp"
#include "rules/age_of_magic/actions/attack.hpp"
#include "rules/age_of_magic/actions/chase.hpp"
#include "rules/age_of_magic/actions/morale.hpp"
#include "rules/age_of_magic/ai/player.hpp"
#include "rules/age_of_magic/screen/choices.hpp"
#include "rules/age_of_magic/screen/game_master.hpp"
#include "rules/age_of_magic/screen/turn.hpp"
#include "rules/age_of_magic/setup/setup.hpp"
#include "rules/age_of_magic/table/scoresheet.hpp"

namespace astragal::age_of_magic {
namespace {

/// Null for a game master's edit.
const Order* order_in(const Instruction& instruction) {
    return std::get_if<Order>(&instruction);
}

struct OnScreen : UsualPlay<WholeBattle, Instruction> {
    using OrderText = CommandText<age_of_magic::Order>;

    static constexpr auto choices = choices_for;
    static constexpr auto portfolio = portfolio_of;
    static constexpr auto peril = peril_in;
    static constexpr auto picture = picture_of;
    static constexpr auto tasks = edits_of;

    static bool waits_for(const WholeBattle& now, Side side) { return now.battle.waits_for(side); }
    static Instruction parse(const WholeBattle& now, std::string_view text) {
        if (auto edit = parse_edit(now.battle, text)) return std::move(*edit);
        return OrderText::parse(text, now.setup().names, now.progress().acting);
    }
    static std::string spell(const WholeBattle& now, const Instruction& given) {
        if (const auto* order = order_in(given)) return OrderText::spell(*order, now.setup().names);
        return spell_edit(now.battle, std::get<Ruling>(given));
    }
    static void obey(WholeBattle& now, Side side, const Instruction& given, Dice& dice, Log& log) {
        if (const auto* order = order_in(given)) return take_order(now, side, *order, dice, log);
        take_edit(now, std::get<Ruling>(given), dice, log);
    }

    static std::optional<std::string> fault(const WholeBattle& now) { return now.misfit(); }
    static std::optional<std::string> misfit(const WholeBattle& now, const State& state) {
        return now.in_state(state).misfit();
    }
    static void upgrade(WholeBattle& now, int version) { now.battle.upgrade(version); }

    // AM-14: the only secrets are the orders that are being written.

    static Outlook outlook(const WholeBattle& now, Side side) { return now.outlook(side); }
    static bool keeps_secrets(const WholeBattle& now) {
        return now.battle.record.phase == Phase::orders;
    }
    static Secrecy secrecy(const WholeBattle& now, Side side, const Instruction& given) {
        if (const auto* order = order_in(given)) return secrecy_of(now.battle, side, *order);
        return {.is_for_umpire = true};
    }
    static std::uint64_t hash_for(const WholeBattle& now, Side side) {
        State known{now.battle.record, {}};
        known.plans[side] = now.plans[side];
        return hash_of(known);
    }
    static WholeBattle guess(const WholeBattle& now, std::optional<Side> side,
                             RandomStream& random) {
        const auto plans_of = [&](Side each) {
            return each == side ? now.plans[each] : guess_plans(now.battle, each, random);
        };
        return {now.battle, {{plans_of(Side::first), plans_of(Side::second)}}};
    }

    static Prompt prompt(const Outlook& known) {
        Prompt asked = prompt_for(known);
        add_edit_usages(asked);
        return asked;
    }
    static std::vector<Forecast> forecast(const Outlook& known, Side side,
                                          const Instruction& given) {
        if (const auto* order = order_in(given)) return forecasts_for(known.battle, side, *order);
        return forecast_edit(known.battle, std::get<Ruling>(given));
    }
    static auto drill(const Outlook& known, RandomStream& random, const Tactics& /*tactics*/) {
        return drill_order(known, random);
    }
};

struct AgeOfMagic {
    using Data = RuleData;

    static constexpr auto name = "age-of-magic";
    static constexpr int version = 3;
    static constexpr auto sheet = sheet_of;
    static constexpr auto quartermaster = quartermaster_of;

    static auto calculations() {
        return std::tuple(Attack{Arm::missile}, Attack{Arm::melee}, Contest{}, RallyRoll{},
                          MoraleDrop{});
    }
    static std::unique_ptr<Game> on_screen(const Tree& scenario,
                                           const std::shared_ptr<const Data>& data) {
        return game_of<OnScreen>({read_scenario(scenario, data, true)});
    }
    static std::unique_ptr<Game> on_table(const Tree& scenario,
                                          const std::shared_ptr<const Data>& data) {
        return table_game(read_scenario(scenario, data, false));
    }
};

}  // namespace

RuleSet rule_set() {
    return rule_set_of<AgeOfMagic>();
}

}  // namespace astragal::age_of_magic
