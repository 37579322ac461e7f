#include <fmt/ranges.h>

#include "field/line_up.hpp"
#include "rules/successors/screen/formation.hpp"
#include "rules/successors/screen/hold.hpp"
#include "rules/successors/screen/manoeuvre.hpp"
#include "rules/successors/screen/orders.hpp"
#include "rules/successors/screen/ride.hpp"
#include "rules/successors/screen/targets.hpp"

namespace astragal::successors {
namespace {

template <class Kind>
bool is_open(const Battle& battle) {
    return is_in_season(battle, Kind{});
}

void add_attacks(const Battle& battle, UnitId id, std::vector<Order>& orders) {
    if (is_open<Charge>(battle)) {
        for_each_charge(battle, id, [&](const Onset& onset) {
            orders.emplace_back(Charge{id, onset.charge.target});
        });
    }
    if (is_open<Raid>(battle)) {
        for_each_raid(battle, id, [&](const HitAndRun& raid) {
            orders.emplace_back(Raid{id, raid.shot.target});
        });
    }
    if (is_open<Shoot>(battle)) {
        for_each_shot(battle, id,
                      [&](const Shot& shot) { orders.emplace_back(Shoot{id, shot.target}); });
    }
    if (is_open<Hold>(battle) && !why_no_hold(battle, id)) orders.emplace_back(Hold{id});
}

void add_moves(const Battle& battle, UnitId id, std::vector<Order>& orders) {
    if (!is_open<Move>(battle) || why_no_move(battle, id)) return;
    const Stance stance = battle.stance(id);
    if (plan_course(battle, id, {stance.facing, stance.facing})) orders.emplace_back(Advance{{id}});
    if (const auto enemy = battle.nearest_enemy(id)) {
        const Bearing toward = battle.bearing(id, *enemy);
        if (plan_course(battle, id, {toward, toward})) orders.emplace_back(Approach{id, *enemy});
    }
    constexpr int eighth_turn = 45;
    for (const Hand hand : {Hand::left, Hand::right}) {
        const int degrees = hand == Hand::right ? eighth_turn : -eighth_turn;
        if (plan_move(battle, id, wheeled(battle.base(id), stance, degrees))) {
            orders.emplace_back(Wheel{id, hand, {eighth_turn}});
        }
    }
    if (const auto back = plan_course(battle, id, {stance.facing.reversed(), stance.facing})) {
        orders.emplace_back(Move{id, back->to.at});
    }
}

void add_changes(const Battle& battle, UnitId id, std::vector<Order>& orders) {
    if (!is_open<Form>(battle) || why_no_change(battle, id)) return;
    const int wider = std::min(battle.unit(id).front + 1, most_figures);
    for (const Form& order : {Form{id, Formation::line}, Form{id, Formation::line, {{wider}}},
                              Form{id, Formation::column}, Form{id, Formation::limbered}}) {
        if (!why_not(battle, order)) orders.emplace_back(order);
    }
    if (!why_not(battle, About{id})) orders.emplace_back(About{id});
}

std::vector<UnitId> open_rides(const Battle& battle, UnitId id) {
    return is_open<Join>(battle) ? rides_from(battle, id) : std::vector<UnitId>{};
}

std::string question(const Battle& battle) {
    const Clock& clock = battle.clock();
    if (clock.phase == Phase::deployment) {
        return deployment_question(battle.setup().zones[clock.acting].has_value());
    }
    if (const std::optional<UnitId> charged = battle.agenda().charged) {
        return fmt::format("{} charges {}. Type evade or stand.",
                           battle.name(battle.agenda().steps.back().unit), battle.name(*charged));
    }
    if (!clock.is_reaction()) {
        return fmt::format("Turn {}, {} phase: give orders, then type done.", clock.turn,
                           name_of(clock.phase));
    }
    std::vector<std::string_view> names;
    names.reserve(clock.intruders.size());
    for (const UnitId id : clock.intruders) names.emplace_back(battle.name(id));
    const Inches left = left_to_go(battle);
    return fmt::format("{} is within reach{}. Answer from hold{}, or type done.",
                       fmt::join(names, ", "),
                       left >= least_move ? fmt::format(", with {} still to go", left) : "",
                       why_no_delay(battle) ? "" : ", delay");
}

std::string advice(const Battle& battle, std::span<const Option> options) {
    const Clock& clock = battle.clock();
    if (battle.agenda().charged) {
        return "Your light cavalry are charged. They may stand and fight, or evade, and then "
               "cannot move again this turn.";
    }
    if (clock.is_reaction()) {
        return fmt::format(
            "An enemy has come near. Your units on hold may charge it or shoot at it now{}.",
            why_no_delay(battle) ? "" : ", or delay for a better moment");
    }
    switch (clock.phase) {
        case Phase::deployment: return "Rearrange your units within your zone, if you like.";
        case Phase::charge:
            if (std::ranges::all_of(options, [](const Option& it) { return it.targets.empty(); })) {
                return "No enemy is in reach of a charge, so end the phase to go on to moving. A "
                       "unit "
                       "put on hold can answer an enemy that comes near, but cannot move.";
            }
            return "Charge an enemy in reach, or hold a unit ready to answer one that comes near. "
                   "A unit that does either cannot move in the next phase.";
        case Phase::manoeuvre:
            return "Each unit may move once and change formation once. Charges come first next "
                   "turn, so mind who can reach whom.";
        case Phase::shooting: return "Each unit with missiles and a target has one shot.";
        default: return "Columns may move again, and a unit that kept its shot may take it.";
    }
}

std::optional<Inches> reach_of(const Battle& battle, UnitId id, const Order& order) {
    if (is_one_of<Shoot>(order)) return range_of(battle.troop(id), false, battle.rules());
    if (is_one_of<Hold>(order)) return std::nullopt;
    return charge_reach(battle, id);
}

void describe_options(const Battle& battle, UnitId id, std::vector<Option>& options) {
    std::vector<Order> attacks;
    add_attacks(battle, id, attacks);
    for (const Order& order : attacks) {
        add_option(options, id, order, reach_of(battle, id, order));
    }
    if (is_open<Move>(battle) && !why_no_move(battle, id)) {
        options.push_back({id, Move::verb, move_of(battle, id)});
    }
    if (is_open<Form>(battle) && !why_no_change(battle, id)) {
        options.push_back({id, Form::verb});
    }
    if (std::vector<UnitId> friends = open_rides(battle, id); !friends.empty()) {
        options.push_back({id, Join::verb, battle.rules().commanders.ride, std::move(friends)});
    }
    if (is_open<Deploy>(battle) && battle.setup().zones[battle.side_of(id)]) {
        options.push_back({id, Deploy::verb});
    }
}

/// An order that is in season, but not worth offering. When charged, `stand` says more than `done`.
template <class Kind>
bool is_idle(const Battle& battle, const Prompt& prompt) {
    if (std::is_same_v<Kind, Deploy>) return prompt.options.empty();
    if (std::is_same_v<Kind, Join>)
        return std::ranges::count(prompt.options, Join::verb, &Option::verb) == 0;
    if (std::is_same_v<Kind, Delay>) return why_no_delay(battle).has_value();
    return std::is_same_v<Kind, Done> && battle.agenda().charged;
}

}  // namespace

Prompt prompt_for(const Battle& battle) {
    Prompt prompt{question(battle), "", battle.clock().intruders};
    if (const std::optional<UnitId> charged = battle.agenda().charged)
        prompt.about = {*charged, battle.agenda().steps.back().unit};
    for (const UnitId id : battle.army(battle.deciding())) {
        describe_options(battle, id, prompt.options);
    }
    prompt.advice = advice(battle, prompt.options);
    boost::mp11::mp_for_each<Order>([&]<class Kind>(const Kind&) {
        if (is_open<Kind>(battle) && !is_idle<Kind>(battle, prompt))
            prompt.usages.push_back(usage_of<Kind>());
    });
    return prompt;
}

std::vector<Order> choices_for(const Battle& battle) {
    if (battle.agenda().charged) return {Evade{}, StandFast{}};
    std::vector<Order> orders;
    for (const UnitId id : battle.army(battle.deciding())) {
        if (is_open<Deploy>(battle)) add_deployments(battle, id, orders);
        add_attacks(battle, id, orders);
        add_moves(battle, id, orders);
        add_changes(battle, id, orders);
        for (const UnitId other : open_rides(battle, id)) orders.emplace_back(Join{id, other});
    }
    if (!why_no_delay(battle)) orders.emplace_back(Delay{});
    orders.emplace_back(Done{});
    return orders;
}

}  // namespace astragal::successors
