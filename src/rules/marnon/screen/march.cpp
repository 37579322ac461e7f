#include "rules/marnon/screen/march.hpp"

#include "field/halts.hpp"
#include "rules/marnon/actions/build.hpp"
#include "rules/marnon/actions/walls.hpp"
#include "rules/marnon/model/weather.hpp"
#include "rules/marnon/screen/engines.hpp"
#include "rules/marnon/screen/objections.hpp"
#include "rules/marnon/screen/routes.hpp"

namespace astragal::marnon {

Inches March::left(bool is_by_road) const {
    return pace_of(*scene_, id_, is_by_road).far * std::max(1 - spent_, 0.0);
}

void March::set_off() {
    scene_->unit(id_).deeds.add(Deed::marched);
    abandon_work(*scene_, id_);
    shed_gear(*scene_, id_);
}

void March::step_to(Stance stance, Inches gone, const RuleIds& rules) {
    if (stance == scene_->stance(id_)) return;
    spent_ += gone / pace_of(*scene_, id_).far;
    put(*scene_, id_, stance);
    scene_->unit(id_).climbed = {};
    set_off();
    scene_->log.note(rules, "{} marches {}, to {}, {}.", scene_->name(id_), gone, stance.at.x,
                     stance.at.y);
    if (scene_->log.is_heard()) scene_->log.with(added_to_march(*scene_, id_));
}

bool March::take_steps(UnitId work, const char* way) {
    Unit& unit = scene_->unit(id_);
    const Inches height = scene_->work(work).height;
    // Steps are no more muddy than a road.
    if (left(true) < least_move) return false;
    const double share = share_of(scene_->rules().speed_percent.climbing);
    const Inches steps = std::min(left(true) * share, height - unit.climbed);
    spent_ += steps / pace_of(*scene_, id_, true).far / share;
    unit.climbed = unit.climbed + steps;
    set_off();
    const bool is_done = is_within(height, unit.climbed);
    scene_->log
        .note({ma(4)}, "{} {} {} the steps of {}.", scene_->name(id_),
              is_done ? "goes" : "is on its way", way, scene_->name(work))
        .with(added_to_march(*scene_, id_));
    if (is_done) unit.climbed = {};
    return is_done;
}

bool March::come_down() {
    const Unit& unit = scene_->unit(id_);
    if (!unit.on) return true;
    leave_engine(*scene_, id_);
    if (!take_steps(*unit.on, "down")) return false;
    put(*scene_, id_, stance_below(*scene_, id_));
    scene_->perform(action::ComeDown{id_});
    return true;
}

March::End March::to(Vec point, std::optional<Bearing> facing, std::optional<UnitId> quarry) {
    if (!come_down() || left() < least_move) return End::on_the_way;
    const Terrain& terrain = scene_->setup().terrain;
    point = {std::clamp(point.x, 0.0, terrain.width.value()),
             std::clamp(point.y, 0.0, terrain.depth.value())};
    const auto course = course_to(*scene_, id_, point, quarry);
    if (!course) {
        if (const Objection water = water_in_the_way(*scene_, id_, point))
            give_up(*scene_, id_, *water);
        return End::no_way;
    }
    const bool is_by_road =
        scene_->is_flooded() &&
        terrain.follows_road(course->way.points.front(), course->way.after(left(true)).at);
    const Inches far = left(is_by_road);
    const auto stage = stage_along(*scene_, id_, *course, far, facing);
    if (stage) step_to(stage->stance, stage->gone, pace_of(*scene_, id_, is_by_road).rules);
    if (is_within(course->clear, far)) barred_by_ = course->barred_by;
    if (is_within(course->way.length(), std::min(far, course->clear))) return End::there;
    if (!scene_->log.is_heard()) return End::on_the_way;
    if (const Objection why = what_stops(*scene_, id_, *course, far, stage ? stage->gone : 0_in)) {
        tell_of_halt(id_, why, scene_->setup().names, scene_->log);
        // Where it was going is its own side's secret.
        scene_->log.only_for(scene_->side_of(id_));
    }
    return End::on_the_way;
}

March::End March::along_the_walls(UnitId work, Vec near) {
    const Unit& unit = scene_->unit(id_);
    const Vec from = unit.stance.at.vec();
    const Vec toward = from + direction_of(near - from) * std::min(left(), length(near - from));
    const auto goal = place_on(*scene_, id_, work, near, true);
    const auto nearer = place_on(*scene_, id_, *unit.on, toward, true);
    const auto way_to = [&](Stance stance) { return length(stance.at.vec() - from); };
    const bool can_go_nearer =
        nearer && way_to(*nearer) >= touching && way_to(*nearer) <= left() + touching;
    if (can_go_nearer && !(goal && is_within(way_to(*goal), left()))) {
        step_to(*nearer, way_to(*nearer), {ma(38)});
        return End::on_the_way;
    }
    // From the end of its own wall, it steps on to the next.
    const auto next =
        goal && is_within(way_to(*goal), left()) ? goal : place_on(*scene_, id_, work, from, true);
    if (!next) return End::on_the_way;
    if (unit.on != work) scene_->perform(action::Man{id_, work});
    step_to(*next, way_to(*next), {ma(38)});
    return End::there;
}

March::End March::onto(UnitId work, Vec near) {
    const Unit& unit = scene_->unit(id_);
    const Base& walk = scene_->work(work).base;
    leave_engine(*scene_, id_);
    if (left() < least_move) return End::on_the_way;
    if (unit.on && is_within(distance_between(scene_->work(*unit.on).base, walk), touching))
        return along_the_walls(work, near);
    if (!come_down()) return End::on_the_way;

    const auto is_at_steps = [&] {
        return is_in_castle(*scene_, id_) &&
               is_within(distance_between(footprint(*scene_, id_), walk),
                         scene_->rules().walls.reach);
    };
    if (!is_at_steps()) {
        const Vec foot =
            foot_of_steps(*scene_, walk.nearest_point(near), footprint(*scene_, id_).half_depth);
        const End end = to(foot);
        if (!is_at_steps()) return end == End::no_way ? end : End::on_the_way;
    }
    const auto place = place_on(*scene_, id_, work, near, true);
    if (!place || !take_steps(work, "up")) return End::on_the_way;
    scene_->perform(action::Man{id_, work});
    put(*scene_, id_, *place);
    return End::there;
}

}  // namespace astragal::marnon
