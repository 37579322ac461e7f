#include "rules/successors/screen/battle.hpp"

namespace astragal::successors {

Base base_of(const Fighter& unit, Stance stance) {
    const Basing& basing = unit.troop->base;
    const bool is_one_model = unit.troop->is(Card::engine);
    return Base::of(stance,
                    Inches::of_millimetres(basing.width * (is_one_model ? 1 : unit.front_rank())),
                    Inches::of_millimetres(basing.depth * (is_one_model ? 1 : unit.ranks())));
}

Battle::Battle(std::shared_ptr<const Setup> setup, State state)
    : FieldBattle(std::move(setup), std::move(state), su(40)) {
    for (const Side side : both_sides) {
        for (const UnitId id : army(side)) refresh(id);
    }
}

Objection Battle::why_no_answer(UnitId target) const {
    if (!clock().is_reaction() || std::ranges::count(clock().intruders, target) > 0)
        return std::nullopt;
    return Refusal{"{other} is not the unit that has come near", su(7), target};
}

Stance Battle::on_table(Stance stance) const {
    return {{std::clamp(stance.at.x, 0_in, terrain().width),
             std::clamp(stance.at.y, 0_in, terrain().depth)},
            stance.facing};
}

void Battle::put_off(Step step) {
    step.to = on_table(step.to);
    state_.agenda.steps.push_back(std::move(step));
}

void Battle::set_formation(UnitId id, Formation formation, int front) {
    state_.roster.units[id].formation = formation;
    state_.roster.units[id].front = front;
    refresh(id);
}

void Battle::set_status(UnitId id, Status status) {
    state_.roster.set_status(id, status);
    refresh(id);
}

void Battle::refresh(UnitId id) {
    if (unit(id).is_present()) {
        field_.put(id, base_of(fighter(id), stance(id)));
    } else {
        field_.lift(id);
    }
}

}  // namespace astragal::successors
