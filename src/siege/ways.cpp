#include "siege/ways.hpp"

#include <queue>

namespace astragal {
namespace {

/// More than the tolerance, so that even a line blocks, and a corner can be rounded.
constexpr double hair = 2 * tolerance.value();

/// How far a point is outside a base, along whichever of its axes that is more.
double standoff(const Base& base, Vec point) {
    const Vec seen = base.local(point);
    return std::max(std::abs(seen.x) - base.half_width, std::abs(seen.y) - base.half_depth);
}

/// Each obstacle that could matter, grown by the clearance so that the traveller is a point. One
/// that he starts or ends too near is grown less.
std::vector<Base> grown(const Obstacles& obstacles, Vec from, Vec to, double longest) {
    std::vector<Base> bases;
    for (Base base : obstacles.bases) {
        base.radius += 2 * obstacles.clearance + hair;
        if (norm(base.centre - from) + norm(base.centre - to) > longest + 2 * base.radius) continue;
        const double room = std::min(standoff(base, from), standoff(base, to));
        const double margin = std::max(std::min(obstacles.clearance, room), hair);
        base.half_width += margin;
        base.half_depth += margin;
        bases.push_back(base);
    }
    return bases;
}

/// The share of the line from `from` to `to` that comes before `base`, if that blocks it.
std::optional<double> share_before(const Base& base, Vec from, Vec to) {
    const Vec start = base.local(from);
    const Vec end = base.local(to);
    Crossing inside{0, 1};
    const auto clip = [&](double first, double last, double half) {
        half -= tolerance.value();
        if (std::min(first, last) >= half || std::max(first, last) <= -half) return false;
        if (first == last) return true;
        const double near = (std::copysign(half, first - last) - first) / (last - first);
        const double far = (std::copysign(half, last - first) - first) / (last - first);
        inside = {std::max(inside.enter, near), std::min(inside.leave, far)};
        return inside.enter < inside.leave;
    };
    if (clip(start.y, end.y, base.half_depth) && clip(start.x, end.x, base.half_width))
        return inside.enter;
    return std::nullopt;
}

/// A* over the obstacles' corners. A leg is tested only when it is the most promising.
class Search {
public:
    Search(std::vector<Base> bases, Vec from, Vec to, double longest, Vec table)
        : bases_(std::move(bases)), corners_{{from}, {to}}, longest_(longest), table_(table) {}

    std::optional<Way> run() {
        if (blocker({0, 0, start, goal}) == nullptr)
            return Way{{corners_[start].at, corners_[goal].at}};
        for (const Base& base : bases_) add_corners(base);
        settle({0, 0, start, start});
        while (!legs_.empty() && !corners_[goal].is_settled) {
            const Leg leg = legs_.top();
            legs_.pop();
            Corner& end = corners_[leg.to];
            if (end.is_settled) continue;
            const Base* in_the_way = blocker(leg);
            if (in_the_way == nullptr) {
                settle(leg);
            } else if (leg.to != goal && standoff(*in_the_way, end.at) < 0) {
                end.is_settled = true;
            }
        }
        if (!corners_[goal].is_settled) return std::nullopt;
        Way way{{corners_[goal].at}};
        for (std::size_t at = goal; at != start; at = corners_[at].before)
            way.points.insert(way.points.begin(), corners_[corners_[at].before].at);
        return way;
    }

private:
    static constexpr std::size_t start = 0;
    static constexpr std::size_t goal = 1;

    struct Corner {
        Vec at;
        Vec out{};  ///< With `up`, the ways in which it juts from its base.
        Vec up{};
        double to_goal = 0;
        std::size_t before = 0;
        bool is_settled = false;

        /// A shortest way only ever grazes a corner.
        [[nodiscard]] bool is_grazed_by(Vec leg) const {
            return dot(leg, out) * dot(leg, up) <= hair;
        }
    };

    struct Leg {
        double estimate;
        double so_far;
        std::size_t from;
        std::size_t to;

        auto operator<=>(const Leg&) const = default;
    };

    void add_corners(const Base& base) {
        for (const Vec out : {base.right(), -base.right()}) {
            for (const Vec up : {base.forward, -base.forward}) {
                const Vec at =
                    base.centre + out * (base.half_width + hair) + up * (base.half_depth + hair);
                const double to_goal = norm(corners_[goal].at - at);
                const bool is_on_table =
                    at.x >= 0 && at.y >= 0 && at.x <= table_.x && at.y <= table_.y;
                if (is_on_table && norm(at - corners_[start].at) + to_goal <= longest_)
                    corners_.push_back({at, out, up, to_goal});
            }
        }
    }

    /// Legs from one corner tend to meet the same obstacle, so it is moved to the front.
    const Base* blocker(const Leg& leg) {
        const auto found = std::ranges::find_if(bases_, [&](const Base& base) {
            return share_before(base, corners_[leg.from].at, corners_[leg.to].at).has_value();
        });
        if (found == bases_.end()) return nullptr;
        std::rotate(bases_.begin(), found, std::next(found));
        return &bases_.front();
    }

    void settle(const Leg& leg) {
        Corner& here = corners_[leg.to];
        here.is_settled = true;
        here.before = leg.from;
        if (leg.to == goal) return;
        for (std::size_t next = goal; next < corners_.size(); ++next) {
            const Corner& there = corners_[next];
            const Vec step = there.at - here.at;
            if (there.is_settled || !here.is_grazed_by(step) || !there.is_grazed_by(step)) continue;
            const double so_far = leg.so_far + norm(step);
            if (so_far + there.to_goal <= longest_)
                legs_.push({so_far + there.to_goal, so_far, leg.to, next});
        }
    }

    std::vector<Base> bases_;
    std::vector<Corner> corners_;
    double longest_;
    Vec table_;
    std::priority_queue<Leg, std::vector<Leg>, std::greater<>> legs_;
};

}  // namespace

Inches Way::length() const {
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i) total += norm(points[i] - points[i - 1]);
    return Inches::of(total);
}

Way::Spot Way::after(Inches distance) const {
    double left = distance.value();
    for (std::size_t i = 1;; ++i) {
        const Vec leg = points[i] - points[i - 1];
        if (left <= norm(leg) || i + 1 == points.size()) {
            const Vec heading = direction_of(leg);
            return {points[i - 1] + heading * std::min(left, norm(leg)), heading};
        }
        left -= norm(leg);
    }
}

std::optional<Way> Obstacles::way(Vec from, Vec to, Inches longest) const {
    const double most = (longest + tolerance).value();
    if (norm(to - from) > most) return std::nullopt;
    return Search(grown(*this, from, to, most), from, to, most, table).run();
}

Way Obstacles::straight(Vec from, Vec to) const {
    double share = 1;
    for (const Base& base : grown(*this, from, from, 2 * norm(to - from)))
        share = std::min(share, share_before(base, from, to).value_or(1));
    return {{from, from + (to - from) * share}};
}

}  // namespace astragal
