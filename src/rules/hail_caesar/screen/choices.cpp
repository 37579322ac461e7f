#include "rules/hail_caesar/screen/charge.hpp"
#include "rules/hail_caesar/screen/command.hpp"
#include "rules/hail_caesar/screen/frenzy.hpp"
#include "rules/hail_caesar/screen/general.hpp"
#include "rules/hail_caesar/screen/missile_fire.hpp"
#include "rules/hail_caesar/screen/orders.hpp"

namespace astragal::hail_caesar {
namespace {

std::vector<Order> answers(const Battle& battle) {
    std::vector<Order> orders;
    boost::mp11::mp_for_each<Order>([&](const auto& kind) {
        if (is_one_of<Concede>(Order(kind)) || !is_in_season(battle, kind)) return;
        if (battle.question()->matter != Matter::charge ||
            !why_not_respond(battle, response_in(kind)))
            orders.emplace_back(kind);
    });
    return orders;
}

template <class Kind>
void add_steps(const Battle& battle, UnitId id, int moves, std::initializer_list<int> turns,
               std::vector<Order>& orders) {
    const Stance from = battle.stance(id);
    for (const int turn : turns) {
        Stance to = furthest(battle, id, from.facing.turned(turn), moves,
                             move_of(battle, id) * (0.6 * moves));
        if (std::abs(turn) < 90) to.facing = from.facing.turned(turn);
        if (to != from && !why_out_of_reach(battle, id, to, moves))
            orders.emplace_back(Kind{id, to.at, to.facing});
    }
}

void add_commanded(const Battle& battle, UnitId id, std::vector<Order>& orders) {
    if (why_no_order(battle.forces(), id)) return;
    orders.emplace_back(Advance{{id}});
    add_steps<Move>(battle, id, most_moves, {-45, 45, 180}, orders);
    const int led_moves = battle.rules().command.follow_me_moves;
    add_steps<FollowMe>(battle, id, led_moves, {0}, orders);
    for_each_charge(battle, id, most_moves, [&](const Onset& onset) {
        orders.emplace_back(Charge{{id}, onset.contact.defender});
    });
    if (const auto target = nearest_chargeable(battle, id, led_moves))
        orders.emplace_back(LeadCharge{id, *target});
    for (std::size_t each = 0; each < names_of<Formation>().size(); ++each) {
        const auto formation = static_cast<Formation>(each);
        if (!why_not_form(battle, id, formation)) orders.emplace_back(Form{id, formation});
    }
    if (!why_no_rally(battle.forces(), id)) orders.emplace_back(Rally{id});
}

// HC-62
void add_flights(const Battle& battle, UnitId id, std::vector<Order>& orders) {
    if (!battle.is_engaged(id) || why_no_flight(battle.forces(), id)) return;
    if (!why_no_ordered_flight(battle.forces(), id))
        add_steps<Move>(battle, id, most_moves, {180, 0}, orders);
    add_steps<Shift>(battle, id, 1, {180, 0}, orders);
}

void add_for_unit(const Battle& battle, UnitId id, std::vector<Order>& orders) {
    const Phase phase = battle.clock().phase;
    if (phase == Phase::deployment) add_deployments(battle, id, orders);
    if (phase == Phase::shooting) {
        for_each_shot(battle, id, [&](const action::Shoot& shot) {
            orders.emplace_back(Shoot{id, shot.target});
        });
    }
    if (phase != Phase::command) return;
    const auto first = std::ssize(orders);
    add_commanded(battle, id, orders);
    add_flights(battle, id, orders);
    if (!why_no_initiative(battle, id)) {
        add_steps<Shift>(battle, id, 1, {0, 180}, orders);
        for_each_charge(battle, id, moves_to_rush(battle, id), [&](const Onset& onset) {
            orders.emplace_back(Rush{id, onset.contact.defender});
        });
    }
    const auto is_barred = [&](const Order& order) {
        return why_not_that(battle, id, order).has_value();
    };
    orders.erase(std::remove_if(orders.begin() + first, orders.end(), is_barred), orders.end());
    if (!why_no_ride(battle, id) && battle.division(battle.division_of(id)).commander_with != id)
        orders.emplace_back(Ride{id});
    if (!why_no_join(battle, id)) orders.emplace_back(usual_join(battle, id));
    add_generals_commands(battle, id, orders);
}

void add_groups(const Battle& battle, std::vector<Order>& orders) {
    for (const DivisionId division : battle.setup().commands[battle.deciding()]) {
        std::vector<UnitId> ready = battle.muster(division).units;
        std::erase_if(ready, [&](UnitId id) {
            return why_no_order(battle.forces(), id) || why_not_that(battle, id, Advance{});
        });
        if (ready = group_around(battle, ready); ready.size() > 1)
            orders.emplace_back(Advance{std::move(ready)});
    }
}

/// HC-62, HC-71: what a player might not think of in his command phase. Each begins with a space.
std::string reminders(const Battle& battle) {
    if (battle.clock().phase != Phase::command) return "";
    std::vector<UnitId> frenzied;
    std::vector<UnitId> feigners;
    for (const UnitId id : battle.army(battle.deciding())) {
        if (quarry_of(battle, id)) frenzied.push_back(id);
        if (battle.is_engaged(id) && !why_no_flight(battle.forces(), id)) feigners.push_back(id);
    }
    std::string text;
    if (!frenzied.empty()) {
        text += fmt::format(" {} must charge, and will when you are done.",
                            battle.forces().handles(frenzied));
    }
    if (!feigners.empty()) {
        text += fmt::format(" {} may feign flight, with move or shift.",
                            battle.forces().handles(feigners));
    }
    return text;
}

std::string question_text(const Battle& battle) {
    const Clock& clock = battle.clock();
    if (const Question* question = battle.question()) {
        constexpr std::array forms{
            "{0} is charged by {1}. How does it answer?",
            "{0} has beaten {1}. Does it follow up, stand or retire?",
            "{0} wavers under the shots of {1}. Does it stand in disorder, or retire?"};
        return fmt::format(fmt::runtime(forms.at(index_of(question->matter))),
                           battle.name(question->unit), battle.name(question->other));
    }
    if (clock.phase == Phase::deployment)
        return deployment_question(battle.setup().zones[clock.acting].has_value());
    return fmt::format("Turn {}, {} phase: give orders, then type done.{}", clock.turn,
                       name_of(clock.phase), reminders(battle));
}

std::string advice(const Battle& battle) {
    if (battle.question() != nullptr) return question_text(battle);
    switch (battle.clock().phase) {
        case Phase::deployment:
            return battle.setup().zones[battle.deciding()]
                       ? "Rearrange your units within your zone, if you like."
                       : "The scenario has placed both armies.";
        case Phase::command:
            return fmt::format(
                "State an order, and its commander rolls for up to three moves. One failure ends "
                "his orders for the turn{}{}",
                battle.roster().generals[battle.deciding()]
                    ? ". The general then gives them, until he fails too."
                    : ", so order a division together.",
                reminders(battle));
        default: return "Each unit with a target has one shot. The fights follow by themselves.";
    }
}

std::optional<Inches> reach_of(const Battle& battle, UnitId id, const Order& order) {
    if (is_one_of<Shoot>(order)) return range_of(battle.profile(id), battle.rules());
    if (is_one_of<Shift>(order)) return move_of(battle, id);
    if (is_one_of<Advance, Move>(order)) return move_of(battle, id) * most_moves;
    const Inches charging = move_of(battle, id, Gait::charging);
    if (is_one_of<Rush>(order)) return charging * moves_to_rush(battle, id);
    if (is_one_of<Charge>(order)) return charging * most_moves;
    return std::nullopt;
}

}  // namespace

Join usual_join(const Battle& battle, UnitId id) {
    return {id, {std::min(2, battle.rules().melee.most_commander_attacks.value)}};
}

Prompt prompt_for(const Battle& battle) {
    Prompt prompt{question_text(battle), advice(battle)};
    if (const Question* question = battle.question())
        prompt.about = {question->unit, question->other};
    const std::vector<Order> legal =
        battle.question() != nullptr ? answers(battle) : std::vector<Order>{};
    boost::mp11::mp_for_each<Order>([&]<class Kind>(const Kind& kind) {
        const bool is_barred =
            battle.question() != nullptr && !std::is_same_v<Kind, Concede> &&
            std::ranges::none_of(legal, [](const Order& each) { return is_one_of<Kind>(each); });
        const bool lacks_zone =
            std::is_same_v<Kind, Deploy> && !battle.setup().zones[battle.deciding()];
        const bool lacks_general =
            GeneralsCommand<Kind> && !battle.roster().generals[battle.deciding()];
        if (!is_in_season(battle, kind) || is_barred || lacks_zone || lacks_general) return;
        Usage& usage = prompt.usages.emplace_back(usage_of<Kind>());
        if (std::is_same_v<Kind, Join> || std::is_same_v<Kind, GeneralJoins>)
            usage.slots.back().most = battle.rules().melee.most_commander_attacks;
    });
    if (battle.question() != nullptr) return prompt;
    for (const UnitId id : battle.army(battle.deciding())) {
        std::vector<Order> orders;
        add_for_unit(battle, id, orders);
        for (const Order& order : orders)
            add_option(prompt.options, id, order, reach_of(battle, id, order));
    }
    return prompt;
}

std::vector<Order> choices_for(const Battle& battle) {
    if (battle.question() != nullptr) return answers(battle);
    std::vector<Order> orders;
    for (const UnitId id : battle.army(battle.deciding())) add_for_unit(battle, id, orders);
    if (battle.clock().phase == Phase::command) add_groups(battle, orders);
    orders.emplace_back(Done{});
    return orders;
}

}  // namespace astragal::hail_caesar
