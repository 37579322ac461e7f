#include "field/way_finder.hpp"

#include <queue>
#include <unordered_set>

#include "field/turning_points.hpp"

namespace astragal {
namespace {

/// A* over turning points. A leg is tested only when it is the most promising, and an area gives
/// its points only when it has been in the way, so ground elsewhere on the table costs nothing.
class WayFinder {
public:
    WayFinder(const Traveller& traveller, const Objective& objective)
        : start_(traveller), objective_(objective) {}

    std::vector<Leg> run() {
        const double room = start_.base.radius + leeway;
        nodes_.push_back({.leg = {start_.base.centre, start_.facing}});
        settle({.facing = start_.facing});
        // One that is hard by an obstacle may have to draw off before it can turn.
        for (const Vec way : {start_.base.forward, start_.base.right()})
            add({start_.base.centre + way * room, start_.base.centre - way * room});
        add(turning_points(objective_.base, room + start_.berth.value()));

        for (int tests = 0; tests < most_tests && !queue_.empty();) {
            const Hop hop = queue_.top();
            queue_.pop();
            if (hop.to == arrival) return legs_to(hop.from);
            if (nodes_[hop.to].is_settled) continue;
            if (hop.facing) {
                settle(hop);
            } else {
                test(hop);
                ++tests;
            }
        }
        return {};
    }

private:
    static constexpr int most_tests = 3'000;
    static constexpr std::size_t arrival = std::numeric_limits<std::size_t>::max();

    struct Node {
        Leg leg;  ///< The facing counts once it is settled.
        double cost = 0;
        std::size_t before = 0;
        bool is_settled = false;
    };

    struct Hop {
        double estimate = 0;
        std::size_t from = 0;
        std::size_t to = 0;
        double cost = 0;
        std::optional<Bearing> facing;  ///< Once it is found to be open.

        bool operator>(const Hop& other) const {
            return std::tie(estimate, from, to) > std::tie(other.estimate, other.from, other.to);
        }
    };

    [[nodiscard]] Traveller at(std::size_t node) const { return start_.after(nodes_[node].leg); }

    /// No more than what is left from `point`.
    [[nodiscard]] double still_to_go(Vec point) const {
        const double apart = norm(objective_.base.nearest_point(point) - point);
        return std::max(apart - start_.base.radius - objective_.range.value(), 0.0);
    }

    void propose(std::size_t from, std::size_t to) {
        const Vec end = nodes_[to].leg.to;
        const double far = norm(end - nodes_[from].leg.to);
        if (far > leeway) queue_.push({nodes_[from].cost + far + still_to_go(end), from, to});
    }

    void add(const std::vector<Vec>& points) {
        for (const Vec point : points) {
            nodes_.push_back({.leg = {point, {}}});
            for (const std::size_t from : settled_) propose(from, nodes_.size() - 1);
        }
    }

    /// Adds the points of each new area that a unit could touch between two places.
    void survey(Vec from, Vec to) {
        Base swath = Base::line(from, to);
        swath.half_width += start_.base.radius;
        swath.half_depth += start_.base.radius;
        swath.radius += 2 * start_.base.radius;
        start_.terrain->areas.for_each_in(bounds_of(swath), [&](const Area& area) {
            if (!start_.barred.has(area.ground) || surveyed_.contains(&area)) return;
            if (!area.outline.overlaps(swath)) return;
            surveyed_.insert(&area);
            add(turning_points(*start_.terrain, start_.barred, area, start_.base));
        });
    }

    /// A unit may keep its facing, face the way that it goes, or sidle through a narrow place.
    void test(const Hop& hop) {
        const Traveller here = at(hop.from);
        const Vec end = nodes_[hop.to].leg.to;
        const Vec travel = end - here.base.centre;
        const Bearing heading = Bearing::along(travel);
        const Bearing side_on = heading.turned(heading.turn_to(here.facing) < 0 ? -90 : 90);
        std::array legs{Leg{end, here.facing}, Leg{end, heading}, Leg{end, side_on}};
        std::ranges::stable_sort(legs, {}, [&](Leg leg) { return here.cost_of(leg); });
        for (const Leg leg : legs) {
            if (!here.can_make(leg) || !keeps_its_distance(here, leg)) continue;
            const double cost = nodes_[hop.from].cost + here.cost_of(leg);
            queue_.push({cost + still_to_go(end), hop.from, hop.to, cost, leg.facing});
            return;
        }
        survey(here.base.centre, end);
    }

    [[nodiscard]] bool keeps_its_distance(const Traveller& here, Leg leg) const {
        const Base turned = here.after({here.base.centre, leg.facing}).base;
        return !overlap(turned, objective_.base) &&
               fraction_keeping_away(turned, leg.to - turned.centre, objective_.base,
                                     start_.berth) == 1;
    }

    void settle(const Hop& hop) {
        nodes_[hop.to] = {{nodes_[hop.to].leg.to, *hop.facing}, hop.cost, hop.from, true};
        settled_.push_back(hop.to);
        for (std::size_t next = 0; next < nodes_.size(); ++next) {
            if (!nodes_[next].is_settled) propose(hop.to, next);
        }
        const Traveller here = at(hop.to);
        if (const auto last = here.last_leg(objective_)) {
            queue_.push({hop.cost + norm(last->to - here.base.centre), hop.to, arrival});
        } else {
            survey(here.base.centre, objective_.base.centre);
        }
    }

    [[nodiscard]] std::vector<Leg> legs_to(std::size_t last) const {
        std::vector legs{*at(last).last_leg(objective_)};
        for (std::size_t node = last; node != 0; node = nodes_[node].before)
            legs.push_back(nodes_[node].leg);
        std::ranges::reverse(legs);
        return legs;
    }

    Traveller start_;
    Objective objective_;
    std::vector<Node> nodes_;
    std::vector<std::size_t> settled_;
    std::unordered_set<const Area*> surveyed_;
    std::priority_queue<Hop, std::vector<Hop>, std::greater<>> queue_;
};

}  // namespace

std::vector<Leg> find_way(const Traveller& traveller, const Objective& objective) {
    return WayFinder(traveller, objective).run();
}

}  // namespace astragal
