#include "rules/age_of_magic/screen/choices.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "rules/age_of_magic/screen/due_rolls.hpp"
#include "rules/age_of_magic/screen/movement.hpp"
#include "rules/age_of_magic/screen/orders.hpp"
#include "rules/age_of_magic/screen/turn.hpp"

namespace astragal::age_of_magic {
namespace {

using Kinds = boost::mp11::mp_transform<boost::mp11::mp_identity,
                                        boost::mp11::mp_rename<Order, boost::mp11::mp_list>>;

/// Calls `visit(order)` with an empty order of each kind.
template <class Visit>
void for_each_kind(Visit visit) {
    boost::mp11::mp_for_each<Kinds>([&](auto kind) { visit(typename decltype(kind)::type{}); });
}

template <Written Kind>
void add_written(std::vector<Order>& orders, const Battle& battle, Kind order) {
    const auto offer = [&] {
        if (!why_not(battle, order.unit, plan_for(order, battle.side_of(order.unit))))
            orders.emplace_back(order);
    };
    if constexpr (requires { order.target; }) {
        for (const UnitId target : battle.present()) {
            order.target = target;
            offer();
        }
    } else if constexpr (requires { order.area; }) {
        for (const Area area : all_areas) {
            order.area = destination_for(area, Side::first);
            offer();
        }
    } else {
        offer();
    }
}

void ask_for_risk(Prompt& prompt, const Battle& battle) {
    const DueRoll& roll = battle.record.rolls.front();
    const std::string& leader = battle.setup->leaders[roll.unit];
    const std::string& handle = battle.setup->names.handle(roll.unit);
    const Gamble& gamble = prompt.gamble.emplace(
        Gamble{forecast_to_choose(battle, roll), cap_on(battle, roll),
               fmt::format("{} {}", Risk::verb, handle), fmt::format("{} {}", Allow::verb, handle),
               fmt::format("{} {}", Always::verb, handle)});
    prompt.question = fmt::format("{}. How many dice does {} risk, up to {}?", gamble.roll.title,
                                  leader.empty() ? "its leader" : leader, gamble.most);
    prompt.about = {roll.unit};
    if (roll.enemy != roll.unit) prompt.about.push_back(roll.enemy);
}

}  // namespace

std::vector<Order> orders_of(const Battle& battle, UnitId id, const Plans& own) {
    std::vector<Order> orders;
    const Phase phase = battle.record.phase;
    for_each_kind([&]<class Kind>(const Kind& /*kind*/) {
        if constexpr (Written<Kind>) {
            if (phase == Phase::orders && !own[id]) add_written(orders, battle, Kind{id});
        } else if constexpr (Answer<Kind>) {
            if (phase == Phase::movement && !why_not_respond(battle, id, Kind::response))
                orders.emplace_back(Kind{id});
        }
    });
    if (phase == Phase::movement && may_aim(battle, id)) {
        for (const UnitId mark : marks_of(battle, id)) orders.emplace_back(Aim{id, mark});
    }
    return orders;
}

std::vector<Order> choices_for(const Outlook& outlook) {
    const Battle& battle = outlook.battle;
    std::vector<Order> orders;
    if (!battle.record.rolls.empty()) {
        const DueRoll& roll = battle.record.rolls.front();
        for (int dice = cap_on(battle, roll); dice >= 1; --dice)
            orders.emplace_back(Risk{roll.unit, {dice}});
        orders.emplace_back(Always{{roll.unit}, {battle.rules().risk.most}});
        return orders;
    }
    for (const UnitId id : battle.present(outlook.side)) {
        std::ranges::move(orders_of(battle, id, outlook.own), std::back_inserter(orders));
        if (battle.unit(id).standing_risk) orders.emplace_back(Ask{{id}});
    }
    orders.emplace_back(Always{{}, {1}});
    orders.emplace_back(Done{});
    return orders;
}

Prompt prompt_for(const Outlook& outlook) {
    const Battle& battle = outlook.battle;
    Prompt prompt;
    for_each_kind([&]<class Kind>(const Kind& /*kind*/) {
        if (is_timely<Kind>(battle.record)) prompt.usages.push_back(usage_of<Kind>());
    });
    if (!battle.record.rolls.empty()) {
        ask_for_risk(prompt, battle);
        return prompt;
    }
    for (const UnitId id : battle.present(outlook.side)) {
        const std::vector<Order> orders = orders_of(battle, id, outlook.own);
        for (const Order& order : orders) add_option(prompt.options, id, order, std::nullopt);
        if (battle.record.phase == Phase::movement && !orders.empty()) prompt.about.push_back(id);
    }
    if (battle.record.phase == Phase::orders) {
        prompt.question =
            fmt::format("Write the orders for turn {}, and then say done.", battle.record.turn);
        prompt.advice =
            "Give your units their orders, which stay secret until both sides are done. One with "
            "no order stands, or stays engaged.";
        return prompt;
    }
    std::vector<std::string> names;
    names.reserve(prompt.about.size());
    for (const UnitId id : prompt.about) names.push_back(battle.name(id));
    prompt.question =
        fmt::format("Answer the charges, or aim, for {}; or say done.", fmt::join(names, ", "));
    prompt.advice =
        "A unit that is charged may brace, counter-charge or evade, and one with several targets "
        "may aim. If you leave them, foot brace, and the rest do as they were "
        "ordered.";
    return prompt;
}

}  // namespace astragal::age_of_magic
