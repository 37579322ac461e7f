#pragma once

#include "game/quartermaster.hpp"
#include "geometry/terrain.hpp"

namespace astragal {

/// Units that stand together.
using Wing = std::vector<const Recruit*>;

/// Units drawn up in ranks, facing north, with the middle of their front line at the origin.
struct Ranks {
    std::vector<std::pair<const Recruit*, Vec>> posts;
    Inches width;
    Inches depth;

    /// Their entries, with the middle of the front line at `front`.
    [[nodiscard]] Tree::List entries(Vec front, Bearing facing) const;
};

[[nodiscard]] bool is_mounted(const Recruit& unit);

/// Half of the horse, the foot, and the other half.
std::vector<Wing> horse_on_the_wings(const Wing& units);

Wing all_of(const ListedArmy& army);

/// Wings side by side from the left, each behind its skirmishers, in as few lines as `frontage`
/// allows. A unit is never split, so the ranks may come out wider.
Ranks form_ranks(std::span<const Wing> wings, Inches frontage);

/// The corners of a rectangle.
std::vector<Point> rectangle(Vec south_west, Vec north_east);

/// A field battle: two armies face each other across some terrain, the first from the south.
/// `sides` are their entries so far, each with a name.
Tree pitched_battle(std::string title, PerSide<Tree> sides, const PerSide<std::vector<Wing>>& wings,
                    RandomStream& random);

/// An irregular patch of ground that reaches no further than `radius`.
Tree patch_of(Ground ground, std::string name, Vec centre, double radius, RandomStream& random);

}  // namespace astragal
