#include "rules/age_of_magic/model/roster_picture.hpp"
#include "rules/age_of_magic/screen/layout.hpp"
#include "rules/age_of_magic/screen/orders.hpp"

namespace astragal::age_of_magic {
namespace {

using Places = PerUnit<std::optional<Base>>;

Mark::Kind arrow_for(Errand errand) {
    if (errand == Errand::charge) return Mark::Kind::charge;
    if (errand == Errand::shoot || errand == Errand::hit_and_run) return Mark::Kind::shot;
    return errand == Errand::defend ? Mark::Kind::guard : Mark::Kind::order;
}

/// An order that goes nowhere has no arrow, nor one whose target has left the field.
void add_arrow(Picture& picture, const Battle& battle, UnitId id, const Plan& plan, Area from,
               Vec start, const Places& places) {
    const Side side = battle.side_of(id);
    std::optional<Vec> end;
    if (plan.target && places[*plan.target]) end = places[*plan.target]->centre;
    if (plan.to) end = way_into(*plan.to, from, side, start);
    if (plan.errand == Errand::retreat || plan.errand == Errand::disengage)
        end = way_into(area_behind(from, side), from, side, start);
    if (end)
        picture.marks.push_back({arrow_for(plan.errand),
                                 side,
                                 {start, *end},
                                 0.5_in,
                                 battle.name(id) + ": " + plan_text(battle, plan)});
}

void add_revealed(Picture& picture, const Battle& battle, const Places& places) {
    for (const UnitId id : battle.present()) {
        const Unit& unit = battle.unit(id);
        const Plan& plan = unit.conduct.plan;
        const Vec here = places[id]->centre;
        const bool has_left = unit.area != unit.conduct.from;
        const std::size_t drawn = picture.marks.size();
        add_arrow(picture, battle, id, plan, unit.conduct.from,
                  has_left ? nearest_in(unit.conduct.from, here) : here, places);
        // The arrow of a move or charge that is made ends at the unit, and does not run through it.
        const bool has_arrived =
            has_left &&
            (arrow_for(plan.errand) == Mark::Kind::order ||
             (plan.errand == Errand::charge && unit.area == battle.unit(*plan.target).area));
        if (has_arrived && picture.marks.size() > drawn) picture.marks.back().points.back() = here;
    }
    for (Mark& mark : picture.marks) mark.is_past = battle.record.phase == Phase::orders;
}

}  // namespace

Picture picture_of(const WholeBattle& whole, Audience audience) {
    const auto& [battle, plans] = whole;
    Picture picture = roster_of(battle);
    picture.phases = std::span(names_of<Phase>()).first(index_of(Phase::over));
    const Places places = places_of(battle);
    add_revealed(picture, battle, places);
    for (const UnitId id : battle.present()) {
        const Side side = battle.side_of(id);
        picture.pieces.push_back({battle.setup->names.handle(id), side, *places[id], {}});
        const std::optional<Plan> plan = audience.may_know(side) ? plans[side][id] : std::nullopt;
        if (!plan) continue;
        const std::string text = "to " + plan_text(battle, *plan);
        picture.entries[index_of(id)].remarks.push_back({text, Counter::waiting});
        std::string& state = picture.rosters[side]
                                 .rows[index_of(id) - index_of(battle.setup->armies[side].front())]
                                 .back();
        state += (state.empty() ? "" : ", ") + text;
        add_arrow(picture, battle, id, *plan, battle.unit(id).area, places[id]->centre, places);
    }
    return picture;
}

}  // namespace astragal::age_of_magic
