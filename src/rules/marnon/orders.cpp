#include "rules/marnon/orders.hpp"

#include "rules/marnon/deployment.hpp"
#include "rules/marnon/engines.hpp"
#include "rules/marnon/hiding.hpp"
#include "rules/marnon/jobs.hpp"
#include "rules/marnon/kit.hpp"
#include "rules/marnon/objections.hpp"
#include "rules/marnon/turn.hpp"

namespace astragal::marnon {
namespace {

int count_for(const Outlook& outlook, UnitId id, const Take& order) {
    return order.count ? order.count->value : fill_of(outlook, id, order.kit);
}

Stance stance_for(const Siege& siege, UnitId id, const Deploy& order) {
    return {order.at, order.facing.value_or(siege.stance(id).facing)};
}

// What is against each kind of order, for a unit that can take orders.

Objection objection_to(const Outlook& outlook, UnitId id, const Deploy& order) {
    return why_not_deploy(outlook, id, stance_for(outlook, id, order));
}

Objection objection_to(const Outlook& outlook, UnitId id, const Take& order) {
    return why_not_take(outlook, id, order.kit, count_for(outlook, id, order));
}

Objection objection_to(const Outlook& outlook, UnitId id, const Leave& /*order*/) {
    if (outlook.unit(id).engine) return std::nullopt;
    return Refusal{"{unit} has no engine", ma(20)};
}

Objection objection_to(const Outlook& outlook, UnitId id, const Dig& order) {
    if (const Objection objection = why_not_dig(outlook, id)) return objection;
    if (outlook.unit(id).on) return Refusal{"{unit} must come down from the walls to dig", ma(42)};
    if (!hides_unbidden(outlook, id) && outlook.job(id).errand != Errand::hide)
        return Refusal{"{unit} would be seen to leave its post, so it must first `hide`", ma(15)};
    return why_not_plot(outlook, plot_of(outlook, id, order));
}

template <StandingOrder Kind>
Objection objection_to(const Outlook& outlook, UnitId id, const Kind& order) {
    const Job job = job_for(outlook, id, order);
    if (outlook.calendar().phase == Phase::deployment) return why_not_post(outlook, id, job);
    if (job.errand == Errand::stand && job == outlook.job(id) && outlook.mine_of(id) == nullptr)
        return Refusal{"{unit} has no order", ma(37)};
    return why_not(outlook, id, job);
}

void carry_out(Scene& scene, UnitId id, const Deploy& order) {
    deploy_at(scene, id, stance_for(scene, id, order));
}

void carry_out(Scene& scene, UnitId id, const Take& order) {
    take(scene, id, order.kit, count_for(scene.outlook(scene.side_of(id)), id, order));
}

void carry_out(Scene& scene, UnitId id, const Leave& /*order*/) {
    leave_engine(scene, id);
}

void carry_out(Scene& scene, UnitId id, const Dig& order) {
    plot_mine(scene, plot_of(scene, id, order));
}

template <StandingOrder Kind>
void carry_out(Scene& scene, UnitId id, const Kind& order) {
    const Job job = job_for(scene.outlook(scene.side_of(id)), id, order);
    if (scene.calendar().phase == Phase::deployment) {
        post(scene, id, job);
        return;
    }
    if (job.errand != Errand::hide) leave_mine(scene, id);
    scene.job(id) = job;
    if (scene.log.is_heard()) {
        scene.log.note({ma(37)}, "{} is to {}.", scene.name(id), job_text(scene, job))
            .only_for(scene.side_of(id));
    }
}

}  // namespace

Objection why_not_order(const Outlook& outlook, const Order& order) {
    const auto weigh = [&](const auto& kind) -> Objection {
        if constexpr (requires { kind.unit; }) {
            const UnitId id = men_of(outlook, kind.unit);
            if (const Objection objection = why_no_orders(outlook, id)) return objection;
            return objection_to(outlook, id, kind);
        }
        return std::nullopt;
    };
    return std::visit(weigh, order);
}

void check(const Outlook& outlook, const Order& order) {
    const Calendar& now = outlook.calendar();
    if (now.phase == Phase::over) refuse("the siege is over");
    if (now.acting != outlook.side())
        refuse("it is for {} to give orders", outlook.setup().sides[now.acting]);
    const auto weigh = [&]<class Kind>(const Kind& kind) {
        if (!is_in_season<Kind>(now.phase)) {
            refuse("`{}` is not an order for {} (MA-37)", Kind::verb,
                   now.phase == Phase::train        ? "buying the train"
                   : now.phase == Phase::deployment ? "deployment"
                                                    : "a turn of the siege");
        }
        if constexpr (requires { kind.unit; })
            outlook.require(men_of(outlook, kind.unit), why_not_order(outlook, order));
        if constexpr (std::is_same_v<Kind, Buy>) {
            if (const auto why = why_not_buy(outlook, kind.item, kind.count))
                throw InputError(*why);
        }
    };
    std::visit(weigh, order);
}

void obey(Scene& scene, Side side, const Order& order) {
    const auto act = [&]<class Kind>(const Kind& kind) {
        if constexpr (requires { kind.unit; }) {
            const UnitId id = men_of(scene, kind.unit);
            carry_out(scene, id, kind);
            if (!std::is_same_v<Kind, Take>)
                scene.secrets(side).ordered_in[id] = scene.calendar().turn;
        } else if constexpr (std::is_same_v<Kind, Buy>) {
            buy(scene, side, kind.item, kind.count);
        } else if constexpr (std::is_same_v<Kind, Concede>) {
            scene.log.note({ma(18)}, "{} concedes.", scene.setup().sides[side]);
            scene.declare(opponent(side));
        } else {
            end_orders(scene, std::is_same_v<Kind, Wait>);
        }
    };
    std::visit(act, order);
}

Secrecy secrecy_of(Phase phase, Side side, const Order& order) {
    if (is_one_of<Done, Wait, Concede>(order)) return {.is_revealing = true};
    if (phase == Phase::deployment || is_one_of<Take, Leave>(order)) return {};
    return {side};
}

Plot plot_of(const Siege& siege, UnitId id, const Dig& order) {
    return {id, base_of(siege, id).centre, order.to,
            order.width ? std::optional(order.width->value) : std::nullopt};
}

}  // namespace astragal::marnon
