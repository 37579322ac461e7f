#include "rules/classical_hack/screen/battle.hpp"

namespace astragal::classical_hack {

Battle::Battle(std::shared_ptr<const Setup> setup, State state)
    : FieldBattle(std::move(setup), std::move(state), ch(39)) {
    for (const UnitId id : setup_->pieces) {
        field_.put(id, Base::of(stance(id), muster(id).width, muster(id).depth));
        field_.bar(id, {Ground::building});
        if (!forces().is_solid(id)) field_.lift(id);
    }
    chart_coast();
}

Inches Battle::distance(UnitId a, UnitId b) const {
    return overlap(place(a), place(b)) ? 0_in : gap(place(a), place(b));
}

Objection Battle::why_no_room(UnitId id, const Base& base) const {
    if (auto objection = field_.why_no_room(id, base)) return objection;
    const bool floats = muster(id).is_vessel();
    if (coast_->bears(base, floats)) return std::nullopt;
    return Refusal{floats ? "{unit} would be aground" : "{unit} would be in the water", ch(39)};
}

bool Battle::is_clear_ground(const Base& base) const {
    const auto is_under = [&](UnitId work) {
        return forces().is_solid(work) && overlap(base, this->base(work));
    };
    return std::ranges::none_of(setup_->works, is_under) && terrain().is_on_table(base) &&
           coast_->bears(base, false) &&
           terrain().impassable_under(base, {Ground::building, Ground::impassable}) == nullptr;
}

bool Battle::is_clear_line(Vec from, Vec to, UnitId through) const {
    return !field_.across(through, from, to, [&](UnitId other) {
        return muster(other).work.has_value();
    }) && !terrain().crosses(Ground::building, from, to);
}

Obstacles Battle::obstacles(UnitId id, bool ignores_enemies) const {
    const Muster& mover = muster(id);
    const bool can_file = mover.is(Kind::troops) || mover.is(Kind::fugitives);
    Obstacles all{{coast_->shores().begin(), coast_->shores().end()},
                  can_file ? rules().movement.clearance.value() : mover.width.value() / 2,
                  {terrain().width.value(), terrain().depth.value()}};
    for (const UnitId other : setup_->pieces) {
        if (!forces().is_solid(other)) continue;
        const std::optional<Work> work = muster(other).work;
        const bool is_open =
            are_friends(id, other) ? !work || is_gateway(*work) : !work && ignores_enemies;
        if (!is_open) all.bases.push_back(base(other));
    }
    for (const Area& area : terrain().areas) {
        if (area.ground != Ground::building && area.ground != Ground::impassable) continue;
        all.bases.insert(all.bases.end(), area.outline.edges().begin(), area.outline.edges().end());
    }
    return all;
}

void Battle::set_down(UnitId id, Stance stance) {
    state_.roster.units[id].on.reset();
    state_.roster.units[id].barricaded = false;
    move_to(id, stance);
}

void Battle::chart_coast() {
    std::vector<Base> causeways;
    for (const UnitId id : setup_->works) {
        if (muster(id).work == Work::ramp && unit(id).progress > 0_in)
            causeways.push_back(ramp(id));
    }
    coast_ = std::make_shared<const Coast>(terrain(), causeways);
}

}  // namespace astragal::classical_hack
