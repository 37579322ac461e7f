#include "field/field.hpp"

namespace astragal {

Field::Field(const Terrain& terrain, std::size_t units, RuleId crowding)
    : terrain_(&terrain),
      crowding_(crowding),
      present_(units, {terrain.width.value(), terrain.depth.value()}) {
    bases_.resize(units);
    barred_.resize(units, {Ground::impassable});
}

void Field::put(UnitId unit, const Base& base) {
    bases_[unit] = base;
    present_.put(index_of(unit), bounds_of(base));
}

void Field::lift(UnitId unit) {
    present_.lift(index_of(unit));
}

void Field::bar(UnitId unit, Grounds grounds) {
    grounds.add(Ground::impassable);
    barred_[unit] = grounds;
}

Objection Field::why_no_room(UnitId unit, const Base& base) const {
    if (!terrain_->is_on_table(base)) return Refusal{"{unit} would be off the table", crowding_};
    if (terrain_->impassable_under(base, barred_[unit]) != nullptr) {
        return Refusal{"{unit} would stand on impassable ground", crowding_};
    }
    Objection objection;
    for_each_near(unit, base, {}, [&](UnitId other) {
        if (objection || !overlap(base, bases_[other])) return;
        objection = Refusal{"{unit} would overlap {other}", crowding_, other};
    });
    return objection;
}

void Field::halt_at_table_edge(Halt& halt, const Base& from, Vec travel) const {
    halt.shorten(terrain_->fraction_on_table(from, travel),
                 {"{unit} would leave the table", crowding_});
}

void Field::halt_clear_of_units(Halt& halt, UnitId unit, const Base& from, Vec travel) const {
    halt.shorten(standing_room(unit, from, travel, halt.fraction, halt.fraction),
                 {"{unit} has no room to stand beyond its friends", crowding_});
}

double Field::standing_room(UnitId unit, const Base& from, Vec travel, double wanted,
                            double most) const {
    boost::container::small_vector<Crossing, 8> taken;
    for_each_along(unit, from, travel, {}, [&](UnitId other) {
        if (const auto met = crossing(from, travel, bases_[other])) taken.push_back(*met);
    });
    const auto slide = [&](double Crossing::* to_end) {
        double at = wanted;
        const auto covers = [&](Crossing part) { return part.enter < at && at < part.leave; };
        for (auto part = std::ranges::find_if(taken, covers); part != taken.end();
             part = std::ranges::find_if(taken, covers)) {
            at = *part.*to_end;
        }
        return at;
    };
    const double beyond = slide(&Crossing::leave);
    return beyond <= most ? beyond : std::max(slide(&Crossing::enter), 0.0);
}

}  // namespace astragal
