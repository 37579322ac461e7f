#include "rules/marnon/table/secrets.hpp"

#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/actions/train.hpp"
#include "rules/marnon/model/gear.hpp"
#include "rules/marnon/model/plan.hpp"

namespace astragal::marnon {
namespace {

/// What is given up is struck off first, so that only the whole list need be within the budget.
void buy_all(Scene scene, Side side, const CountOfEach<Gear>& train) {
    for (const bool is_more : {false, true}) {
        for (const Gear gear : every<Gear>) {
            const int before = scene.secrets(side).bought[gear];
            if (train[gear] == before || (train[gear] > before) != is_more) continue;
            if (const auto why = why_not_buy(scene.outlook(side), gear, train[gear]))
                throw InputError(*why);
            buy(scene, side, gear, train[gear]);
        }
    }
}

}  // namespace

bool Shopping::is_open_to(const Scoresheet& sheet, Side side) {
    return sheet.record.open.calendar.phase == Phase::train && sheet.setup->budgets[side] > 0;
}

void Shopping::describe_for(FactList& facts, const Outlook& outlook) {
    for (const Shop::Ware& ware : shop_for(outlook).wares) {
        facts.number(ware.name, train.at(*find_name(ware.name, names_of<Gear>())),
                     fmt::format("at {}: {}", ware.price, ware.help), {0, Quantity::most},
                     ware.count);
    }
}

void Shopping::resolve_for(Scoresheet& sheet, Side side, Dice& dice, Log& log) const {
    if (train == sheet.record.secrets[side].bought) refuse("that is the train as it stands");
    // A list that is refused halfway must leave no trace.
    Scoresheet trial = sheet;
    Log unheard;
    buy_all(trial.scene(dice, unheard), side, train);
    buy_all(sheet.scene(dice, log), side, train);
}

Secrecy secret_about(const Scoresheet& sheet, UnitId id) {
    const Forces siege = sheet.forces();
    return {siege.is_unit(id) ? siege.side_of(id) : sheet.setup->garrison};
}

Objection DigEntry::check_units(const Forces& forces) const {
    if (const Objection objection = action::Dig::check_units(forces.outlook_of(unit)))
        return objection;
    if (forces.job(unit).errand != Errand::stand)
        return Refusal{"{unit} has work in hand, which the umpire must first halt", ma(42)};
    if (!forces.unit(unit).is_hidden)
        return Refusal{"the umpire must first put {unit} on the hidden roster", ma(15)};
    return std::nullopt;
}

Objection DigEntry::check_facts(const Forces& forces) const {
    if (const Objection objection = action::Dig::check_facts(forces.outlook_of(unit)))
        return objection;
    const Polygon& zone = *forces.setup().zones[forces.side_of(unit)];
    const Inches reach = forces.rules().walls.reach;
    const auto is_near = [&](const Base& edge) { return distance_to(edge, mouth.vec()) <= reach; };
    if (zone.contains(mouth.vec()) || std::ranges::any_of(zone.edges(), is_near))
        return std::nullopt;
    return Refusal{.text = "on a real table, a tunnel must begin within {limit} of its side's zone",
                   .rule = ma(42),
                   .limit = reach};
}

bool StopDigging::applies(const Forces& forces) const {
    const Mine* mine = forces.can_act(unit) ? forces.outlook_of(unit).mine_of(unit) : nullptr;
    return mine != nullptr && !mine->met;
}

void StopDigging::resolve(Scene& scene) const {
    leave_mine(scene, unit);
    scene.log.note({ma(15)}, "{} stops digging.", scene.name(unit)).only_for(scene.side_of(unit));
}

void TakeEntry::resolve(Scene& scene) const {
    const int wanted = count.value_or(capacity_for(scene, unit, kit));
    action::Take::resolve(scene);
    if (scene.unit(unit).kit[kit] < wanted) scene.log.note({ma(22)}, "The stores have no more.");
}

}  // namespace astragal::marnon
