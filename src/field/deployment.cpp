#include "field/deployment.hpp"

namespace astragal {

void check_deployment(const FieldScenario& scenario, const Field& field,
                      const PerUnit<Place>& places, Problems& problems) {
    for (const Side side : both_sides) {
        const auto& zone = scenario.zones[side];
        for (const UnitId id : scenario.armies[side]) {
            const std::string& name = scenario.names.label(id);
            const Base& base = field.base(id);
            const std::string size =
                fmt::format("{} wide and {} deep", Inches::of(2 * base.half_width),
                            Inches::of(2 * base.half_depth));
            if (const auto objection = field.why_no_room(id, base)) {
                problems.add(places[id], "{}; it is {}",
                             objection->explain(name, scenario.names.label(objection->other)),
                             size);
            } else if (zone && !zone->contains(base)) {
                problems.add(places[id], "{} starts outside its side's zone; it is {}", name, size);
            }
        }
    }
}

}  // namespace astragal
