#include "rules/marnon/screen/orders.hpp"

#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/actions/train.hpp"
#include "rules/marnon/model/jobs.hpp"
#include "rules/marnon/screen/deployment.hpp"
#include "rules/marnon/screen/engines.hpp"
#include "rules/marnon/screen/ground.hpp"
#include "rules/marnon/screen/objections.hpp"
#include "rules/marnon/screen/turn.hpp"

namespace astragal::marnon {
namespace {

action::Take taking(UnitId id, const Take& order) {
    return {id, order.kit, order.count ? std::optional(order.count->value) : std::nullopt};
}

Stance stance_for(const Siege& siege, UnitId id, const Deploy& order) {
    return {order.at, order.facing.value_or(siege.stance(id).facing)};
}

// What is against each kind of order, for a unit that can take orders.

Objection objection_to(const Outlook& outlook, UnitId id, const Deploy& order) {
    return why_not_deploy(outlook, id, stance_for(outlook, id, order));
}

Objection objection_to(const Outlook& outlook, UnitId id, const Take& order) {
    if (const Objection objection = check(taking(id, order), outlook)) return objection;
    const bool is_at_home =
        outlook.unit(id).on
            ? outlook.is_garrison(id)
            : outlook.setup().zones[outlook.side()]->contains(footprint(outlook, id).centre);
    if (is_at_home) return std::nullopt;
    return Refusal{"{unit} must be in its own zone, where the stores are", ma(39)};
}

Objection objection_to(const Outlook& outlook, UnitId id, const Leave& /*order*/) {
    return check(action::Leave{id}, outlook);
}

Objection objection_to(const Outlook& outlook, UnitId id, const Dig& order) {
    if (const Objection objection = action::Dig{id}.check_units(outlook)) return objection;
    if (outlook.unit(id).on) return Refusal{"{unit} must come down from the walls to dig", ma(42)};
    if (!hides_unbidden(outlook, id) && outlook.job(id).errand != Errand::hide)
        return Refusal{"{unit} would be seen to leave its post, so it must first `hide`", ma(15)};
    return plot_of(outlook, id, order).check_facts(outlook);
}

template <StandingOrder Kind>
Objection objection_to(const Outlook& outlook, UnitId id, const Kind& order) {
    const Job job = job_for(outlook, id, order);
    if (job.errand == Errand::stand && job == outlook.job(id) && outlook.mine_of(id) == nullptr)
        return Refusal{"{unit} has no order", ma(37)};
    return why_not(outlook, id, job);
}

void carry_out(Scene& scene, UnitId id, const Deploy& order) {
    deploy_at(scene, id, stance_for(scene, id, order));
}

void carry_out(Scene& scene, UnitId id, const Take& order) {
    scene.perform(taking(id, order));
}

void carry_out(Scene& scene, UnitId id, const Leave& /*order*/) {
    leave_engine(scene, id);
}

void carry_out(Scene& scene, UnitId id, const Dig& order) {
    plot_of(scene, id, order).resolve(scene);
}

/// Some orders are themselves actions. The rest lead to one, once the unit has marched.
void set_to_work(Scene& scene, UnitId id, const Job& job) {
    if (job.errand == Errand::batter) {
        scene.perform(action::Batter::of(id, job));
    } else if (job.errand == Errand::build) {
        scene.perform(action::Build::of(id, job));
    } else if (job.errand == Errand::fill) {
        scene.perform(action::Fill::of(id, job));
    } else if (const action::Halt halt{id}; job.errand == Errand::stand && halt.applies(scene)) {
        scene.perform(halt);
    } else {
        give_order(scene, id, job);
    }
}

template <StandingOrder Kind>
void carry_out(Scene& scene, UnitId id, const Kind& order) {
    const Job job = job_for(scene.outlook_of(id), id, order);
    if (scene.calendar().phase == Phase::deployment) {
        post(scene, id, job);
        return;
    }
    set_to_work(scene, id, job);
    announce_order(scene, id);
    scene.log.only_for(scene.side_of(id));
}

}  // namespace

Objection why_not_order(const Outlook& outlook, const Order& order) {
    const auto weigh = [&](const auto& kind) -> Objection {
        if constexpr (requires { kind.unit; }) {
            const UnitId id = outlook.men_of(kind.unit);
            if (const Objection objection = why_no_orders(outlook, id)) return objection;
            return objection_to(outlook, id, kind);
        }
        return std::nullopt;
    };
    return std::visit(weigh, order);
}

void require_legal(const Outlook& outlook, const Order& order) {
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
            outlook.require(outlook.men_of(kind.unit), why_not_order(outlook, order));
        if constexpr (std::is_same_v<Kind, Buy>) {
            if (const auto why = why_not_buy(outlook, kind.item, kind.count))
                throw InputError(*why);
        }
    };
    std::visit(weigh, order);
}

void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log) {
    require_legal(battle.outlook(side), order);
    Scene scene = battle.scene(dice, log);
    const auto act = [&]<class Kind>(const Kind& kind) {
        if constexpr (requires { kind.unit; }) {
            const UnitId id = scene.men_of(kind.unit);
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

action::Dig plot_of(const Siege& siege, UnitId id, const Dig& order) {
    return {id, Point::at(base_of(siege, id).centre), order.to,
            order.width ? std::optional(order.width->value) : std::nullopt};
}

}  // namespace astragal::marnon
