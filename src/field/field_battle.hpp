#pragma once

#include "field/field.hpp"
#include "field/field_scenario.hpp"
#include "field/line_up.hpp"

namespace astragal {

/// A state, its setup, and the field that follows from them: what a rule set's Battle is built on.
/// `Setup` is a FieldScenario with `musters`, each of which has a `side`. `State` has `stances`.
template <class Setup, class State>
class FieldBattle {
public:
    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const std::shared_ptr<const Setup>& shared_setup() const { return setup_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const Field& field() const { return field_; }
    [[nodiscard]] const Terrain& terrain() const { return setup_->terrain; }

    [[nodiscard]] std::span<const UnitId> army(Side side) const { return setup_->armies[side]; }
    [[nodiscard]] std::span<const UnitId> enemies_of(UnitId id) const {
        return army(opponent(side_of(id)));
    }
    [[nodiscard]] Side side_of(UnitId id) const { return setup_->musters[id].side; }
    [[nodiscard]] bool are_friends(UnitId a, UnitId b) const { return side_of(a) == side_of(b); }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup_->names.label(id); }

    [[nodiscard]] Stance stance(UnitId id) const { return state_.stances[id]; }
    [[nodiscard]] const Base& base(UnitId id) const { return field_.base(id); }
    [[nodiscard]] Grounds ground_under(UnitId id) const {
        return terrain().grounds_at(base(id).centre);
    }
    [[nodiscard]] Inches gap_between(UnitId a, UnitId b) const { return gap(base(a), base(b)); }
    [[nodiscard]] Bearing bearing(UnitId from, UnitId to) const {
        return Bearing::along(base(to).centre - base(from).centre);
    }

    /// Between centres, among those on the table that `counts`.
    template <class Counts>
    [[nodiscard]] std::optional<UnitId> nearest_enemy(UnitId id, Counts counts) const {
        return field_.nearest(
            id, [&](UnitId other) { return !are_friends(id, other) && counts(other); });
    }
    [[nodiscard]] std::optional<UnitId> nearest_enemy(UnitId id) const {
        return nearest_enemy(id, [](UnitId) { return true; });
    }
    [[nodiscard]] Inches nearest_enemy_gap(UnitId id) const {
        const auto enemy = nearest_enemy(id);
        return enemy ? gap_between(id, *enemy) : longest_length;
    }

    /// Whether `nearest_enemy_gap` is at most `limit`. Any enemy whose centre is so near settles
    /// it.
    [[nodiscard]] bool is_enemy_within(UnitId id, Inches limit) const {
        const auto is_enemy = [&](UnitId other) { return !are_friends(id, other); };
        return field_.has_neighbour(id, limit, is_enemy) || nearest_enemy_gap(id) <= limit;
    }

    /// Calls `visit` with each legal `plan(enemy)` for the enemies within `reach`, in order of id.
    template <class Plan, class Visit>
    void for_each_plan(UnitId id, Inches reach, Plan plan, Visit visit) const {
        field_.for_each_near(id, base(id), reach + tolerance, [&](UnitId target) {
            if (are_friends(id, target)) return;
            if (const auto checked = plan(target)) visit(*checked);
        });
    }

    /// In the order to advance, so that units in front make room for those behind.
    [[nodiscard]] std::vector<UnitId> leaders_first(std::span<const UnitId> units) const {
        std::vector<UnitId> sorted(units.begin(), units.end());
        std::ranges::stable_sort(sorted, std::greater{}, [&](UnitId id) {
            return dot(stance(id).at.vec(), stance(id).facing.direction());
        });
        return sorted;
    }

    /// What is wrong with the place of a unit that should be standing on `due`.
    [[nodiscard]] std::optional<std::string> misplaced(UnitId id, const Base& due) const {
        if (corner_travel(due, base(id)) > 0_in || due.half_depth != base(id).half_depth) {
            return fmt::format("the field has lost track of {}", name(id));
        }
        const Objection objection = field_.why_no_room(id, due);
        return objection ? std::optional(objection->explain(name(id), name(objection->other)))
                         : std::nullopt;
    }

    // Each of these refuses a command, or lets it pass.

    void require_own(Side side, UnitId id) const {
        if (side_of(id) != side) refuse("{} belongs to {}", name(id), setup_->sides[side_of(id)]);
    }
    void require(UnitId id, const Objection& objection) const {
        if (objection) objection->raise(id, setup_->names);
    }
    template <class Plan>
    [[nodiscard]] Plan legal(UnitId id, const Checked<Plan>& plan) const {
        return plan.or_raise(id, setup_->names);
    }

    void move_to(UnitId id, Stance to) {
        // Rounding can put a front edge a hair beyond the table's.
        to.at = {std::clamp(to.at.x, 0_in, terrain().width),
                 std::clamp(to.at.y, 0_in, terrain().depth)};
        state_.stances[id] = to;
        field_.put(id, base(id).in(to));
    }

protected:
    /// The rule set then puts each unit on the field.
    FieldBattle(std::shared_ptr<const Setup> setup, State state, RuleId crowding)
        : setup_(std::move(setup)),
          state_(std::move(state)),
          field_(setup_->terrain, setup_->musters.size(), crowding) {}

    std::shared_ptr<const Setup> setup_;
    State state_;
    Field field_;
};

}  // namespace astragal
