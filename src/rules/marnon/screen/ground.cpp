#include "rules/marnon/screen/ground.hpp"

namespace astragal::marnon {
namespace {

struct Size {
    Inches width;
    Inches depth;
};

Size size_of(Machine machine) {
    constexpr std::array<Size, count_of<Machine>> sizes{{{1.5_in, 2.5_in},
                                                         {2_in, 2_in},
                                                         {1.5_in, 1.5_in},
                                                         {2_in, 2_in},
                                                         {1.5_in, 2_in},
                                                         {1.5_in, 2_in},
                                                         {4_in, 0.5_in}}};
    return sizes.at(index_of(machine));
}

int divided_up(int things, int among) {
    return (things + among - 1) / among;
}

/// On a wall, as many more as keep its men on the walk.
int files_of(const Siege& siege, UnitId id, std::optional<UnitId> on) {
    const int figures = std::max(siege.unit(id).figures, 1);
    const int files = files_in_the_open(figures);
    if (!on) return files;
    const int ranks = std::max(1, static_cast<int>(siege.work(*on).thickness.value()));
    return std::max(files, divided_up(figures, ranks));
}

Size size_of_men(const Siege& siege, UnitId id, std::optional<UnitId> on) {
    const int files = files_of(siege, id, on);
    const int ranks = divided_up(std::max(siege.unit(id).figures, 1), files);
    Size size{1_in * files, depth_of_rank(siege.muster(id).arms) * ranks};
    if (on) size.width = std::min(size.width, Inches::of(2 * siege.work(*on).base.half_width));
    return size;
}

}  // namespace

Base base_of(Machine machine, Stance stance) {
    return Base::of(stance, size_of(machine).width, size_of(machine).depth);
}

Base base_of(const Siege& siege, UnitId id) {
    if (siege.is_work(id)) return siege.work(id).base;
    if (!siege.is_unit(id)) return base_of(siege.engine(id).machine, siege.engine(id).stance);
    const Size men = size_of_men(siege, id, siege.unit(id).on);
    const Base base = Base::of(siege.stance(id), men.width, men.depth);
    const auto machine = siege.machine_with(id);
    return machine ? base.shifted(-base.forward * size_of(*machine).depth) : base;
}

Base footprint(const Siege& siege, UnitId id, Stance stance, std::optional<UnitId> on) {
    Size size = size_of_men(siege, id, on);
    if (const auto machine = siege.machine_with(id)) {
        size = {std::max(size.width, size_of(*machine).width),
                size.depth + size_of(*machine).depth};
    }
    return Base::of(stance, size.width, size.depth);
}

Base footprint(const Siege& siege, UnitId id) {
    return footprint(siege, id, siege.stance(id), siege.unit(id).on);
}

Stance stance_about(Vec centre, Bearing facing, const Base& base) {
    return {Point::at(centre + facing.direction() * base.half_depth), facing};
}

void put(Scene& scene, UnitId id, Stance stance) {
    // Rounding can put a front edge a hair beyond the table's.
    const Terrain& table = scene.setup().terrain;
    stance.at = {std::clamp(stance.at.x, 0_in, table.width),
                 std::clamp(stance.at.y, 0_in, table.depth)};
    scene.unit(id).stance = stance;
    if (const auto engine = scene.unit(id).engine) scene.engine(*engine).stance = stance;
}

boost::container::small_vector<Vec, 16> places_of_figures(const Siege& siege, UnitId id) {
    const Base base = base_of(siege, id);
    const int figures = siege.unit(id).figures;
    const int files = files_of(siege, id, siege.unit(id).on);
    const int ranks = divided_up(figures, files);
    boost::container::small_vector<Vec, 16> places;
    for (int figure = 0; figure < figures; ++figure) {
        const int rank = figure / files;
        const double across = (2 * (figure % files) + 1.0) / files - 1;
        const double ahead = 1 - (2 * rank + 1.0) / ranks;
        places.push_back(base.centre + base.right() * (across * base.half_width) +
                         base.forward * (ahead * base.half_depth));
    }
    return places;
}

bool is_inside(const Siege& siege, Vec point) {
    return siege.setup().zones[siege.setup().garrison]->contains(point);
}

boost::container::small_vector<Base, 4> stretches_of(const Siege& siege,
                                                     const Fortification& work) {
    boost::container::small_vector<Base, 4> stretches;
    const auto& depths = siege.open().depths[index_of(work.id) - siege.setup().musters.size()];
    const bool is_whole = std::ranges::max(depths) < work.thickness;
    if (is_whole) stretches.push_back(work.base);
    bool is_joined = false;
    for (std::size_t i = 0; i < depths.size() && !is_whole; ++i) {
        const bool stands = depths[i] < work.thickness;
        if (stands && is_joined) {
            Base& last = stretches.back();
            last.centre = last.centre + last.right() * work.spots[i].half_width;
            last.half_width += work.spots[i].half_width;
            last.radius += work.spots[i].half_width;
        } else if (stands) {
            stretches.push_back(work.spots[i]);
        }
        is_joined = stands;
    }
    return stretches;
}

std::optional<UnitId> work_across(const Siege& siege, Vec from, Vec to, std::optional<UnitId> but,
                                  std::optional<UnitId> nor, Inches above) {
    if (from == to) return std::nullopt;
    const Base line = Base::line(from, to);
    for (const Fortification& work : siege.setup().works) {
        if (!work.is_high() || work.id == but || work.id == nor || work.height <= above ||
            !meet(line, work.base))
            continue;
        const auto cuts = [&](const Base& stretch) { return overlap(line, stretch); };
        if (std::ranges::any_of(stretches_of(siege, work), cuts)) return work.id;
    }
    return std::nullopt;
}

bool has_line_between(const Siege& siege, const Base& a, const Base& b, bool has_keys) {
    const auto is_clear = [&](Vec from, Vec to) {
        const auto work = work_across(siege, from, to);
        return !work || (has_keys && siege.work(*work).is_gate());
    };
    if (is_clear(a.centre, b.centre)) return true;
    for (const Fortification& work : siege.setup().works) {
        if (!work.is_high() || !may_be_within(a, work.base, touching)) continue;
        for (int spot = 0; spot < siege.spots_of(work.id); ++spot) {
            const Vec gap = siege.spot(work.id, spot).centre;
            if (siege.is_open(work.id, spot) &&
                is_within(distance_to(a, gap), siege.rules().walls.reach) &&
                is_within(distance_to(b, gap), siege.rules().walls.reach))
                return true;
        }
    }
    return false;
}

std::optional<UnitId> defender_above(const Siege& siege, UnitId id, UnitId work) {
    const Base below = footprint(siege, id);
    std::optional<UnitId> nearest;
    Inches least = longest_length;
    for (const UnitId enemy : siege.present(opponent(siege.side_of(id)))) {
        const bool is_behind_it =
            siege.work(work).part == Part::palisade &&
            work_across(siege, below.centre, base_of(siege, enemy).centre) == work;
        if (!(siege.unit(enemy).on || is_behind_it) || siege.is_in_melee(enemy)) continue;
        const Inches apart = distance_between(below, base_of(siege, enemy));
        const bool holds =
            siege.unit(enemy).on == work || is_within(apart, siege.rules().walls.reach);
        if (!holds || apart >= least) continue;
        least = apart;
        nearest = enemy;
    }
    return nearest;
}

Room::Room(const Siege& siege, std::optional<UnitId> unit) : siege_(&siege) {
    for (const Fortification& work : siege.setup().works) {
        if (!work.is_high()) continue;
        for (const Base& stretch : stretches_of(siege, work)) taken_.push_back(stretch);
    }
    for (const Side side : both_sides) {
        for (const UnitId other : siege.present(side)) {
            if (other != unit && !siege.unit(other).on) taken_.push_back(base_of(siege, other));
        }
    }
    for (std::size_t index = 0; const Engine& engine : siege.open().engines) {
        const UnitId id = siege.engine_id(index++);
        const bool is_own = unit && siege.unit(*unit).engine == id;
        if (!engine.is_wrecked && !engine.on && !is_own) taken_.push_back(base_of(siege, id));
    }
    for (const Flame& flame : siege.open().flames)
        taken_.push_back(base_of_cell(siege.setup(), flame.cell));
}

bool Room::is_free(const Base& base) const {
    return is_vacant(base) && siege_->setup().terrain.impassable_under(base) == nullptr;
}

bool Room::is_vacant(const Base& base) const {
    return std::ranges::none_of(taken_, [&](const Base& other) { return meet(base, other); }) &&
           siege_->setup().terrain.is_on_table(base);
}

std::optional<Stance> Room::near(Stance stance, const Base& base,
                                 const std::function<bool(const Base&)>& suits) const {
    constexpr int widest_ring = 8;
    const Base wanted = base.in(stance);
    if (is_free(wanted)) return stance;
    for (int ring = 1; ring <= widest_ring; ++ring) {
        for (const int turn : {180, 90, -90, 0, 135, -135, 45, -45}) {
            const Vec by = stance.facing.turned(turn).direction() * ring;
            if (is_free(wanted.shifted(by)) && (!suits || suits(wanted.shifted(by))) &&
                !work_across(*siege_, wanted.centre, wanted.centre + by))
                return Stance{Point::at(stance.at.vec() + by), stance.facing};
        }
    }
    return std::nullopt;
}

std::optional<Stance> place_on(const Siege& siege, UnitId id, UnitId work, Vec near,
                               bool must_fit) {
    const Base& walk = siege.work(work).base;
    const Base men =
        footprint(siege, id, {Point::at(walk.front()), Bearing::along(walk.forward)}, work);
    const auto at = [&](double offset) {
        return Stance{Point::at(walk.front() + walk.right() * offset),
                      Bearing::along(walk.forward)};
    };
    boost::container::small_vector<Base, 16> taken;
    for (int spot = 0; spot < siege.spots_of(work); ++spot) {
        if (siege.is_open(work, spot)) taken.push_back(siege.spot(work, spot));
    }
    for (const Side side : both_sides) {
        for (const UnitId other : siege.present(side)) {
            if (other != id && siege.unit(other).on == work)
                taken.push_back(footprint(siege, other));
        }
    }
    const double slack = std::max(walk.half_width - men.half_width, 0.0);
    const double wanted = std::clamp(walk.local(near).x, -slack, slack);
    for (int step = 0; step <= 4 * slack + 1; ++step) {
        for (const double way : {0.5, -0.5}) {
            const double offset = std::clamp(wanted + way * step, -slack, slack);
            const Base there = men.shifted(walk.right() * offset);
            if (std::ranges::none_of(taken, [&](const Base& other) { return meet(there, other); }))
                return at(offset);
        }
    }
    return must_fit ? std::nullopt : std::optional(at(wanted));
}

Vec foot_of_steps(const Siege& siege, Vec top, double clearance) {
    const Vec inward = siege.setup().keep - top;
    const auto is_clear = [&](Vec point) {
        return std::ranges::none_of(siege.setup().works, [&](const Fortification& work) {
            return work.is_high() && distance_to(work.base, point).value() < clearance;
        });
    };
    for (int inches = 1; inches < norm(inward); ++inches) {
        const Vec foot = top + direction_of(inward) * inches;
        if (is_clear(foot)) return foot;
    }
    return siege.setup().keep;
}

Stance stance_below(const Siege& siege, UnitId id) {
    const Stance above = siege.stance(id);
    const Base base = footprint(siege, id, above);
    const Vec foot = foot_of_steps(siege, above.at.vec(), base.half_depth + tolerance.value());
    const Stance wanted = stance_about(foot, above.facing, base);
    return Room(siege, id).near(wanted, base).value_or(wanted);
}

}  // namespace astragal::marnon
