#include "siege/works.hpp"

namespace astragal {

Emblem emblem_of(Work work, bool is_down) {
    constexpr std::array emblems{Emblem::wall,  Emblem::tower, Emblem::gate, Emblem::boom,
                                 Emblem::ditch, Emblem::ramp,  Emblem::beach};
    return is_down ? Emblem::breach : emblems.at(index_of(work));
}

Footprint footprint_of(const WorkPlan& plan, Inches usual_thickness) {
    constexpr Inches thinnest = 0.25_in;
    const Inches thickness = plan.thickness.value_or(usual_thickness);
    if (thickness < thinnest) refuse("{}: the least thickness is {}", plan.name, thinnest);
    const auto about = [](Vec middle, Bearing facing, Inches width, Inches depth) {
        return Footprint{
            {Point::at(middle + facing.direction() * (depth * 0.5)), facing}, width, depth};
    };
    if (plan.kind == Work::tower) {
        if (!plan.at || !plan.facing || plan.from || plan.to)
            refuse("{}: a tower needs `at` and `facing`, and takes no `from` or `to`", plan.name);
        return about(plan.at->vec(), *plan.facing, thickness, thickness);
    }
    if (!plan.from || !plan.to || plan.at || plan.facing)
        refuse("{}: a {} needs `from` and `to`, and takes no `at` or `facing`", plan.name,
               name_of(plan.kind));
    const Vec run = plan.to->vec() - plan.from->vec();
    if (length(run) < 1_in) refuse("{}: `from` and `to` must be at least 1\" apart", plan.name);
    const Vec middle = plan.from->vec() + run * 0.5;
    if (plan.kind == Work::ramp) return about(middle, Bearing::along(run), thickness, length(run));
    return about(middle, Bearing::along(run).turned(-90), length(run), thickness);
}

Base part_built(const Base& ramp, Inches built) {
    const double half_depth = built.value() / 2;
    return {ramp.centre + ramp.forward * (half_depth - ramp.half_depth), ramp.forward,
            ramp.half_width, half_depth, norm({ramp.half_width, half_depth})};
}

}  // namespace astragal
