#pragma once

#include "armies/drafts.hpp"
#include "geometry/terrain_file.hpp"

namespace astragal {

/// The part of a draft's table on which a side may deploy, and what stands in the way there.
class SideGround {
public:
    /// Refuses a draft whose table, or whose side's edge, cannot be read.
    SideGround(const Tree& scenario, const Tree& side);

    /// Keeps units `margin` inches off it.
    void keep_clear_of(Base base, double margin);
    /// The same for each work of a side.
    void keep_clear_of_works(const Tree& side);

    /// The way that the side's units face.
    [[nodiscard]] Bearing facing() const { return facing_; }
    /// The middle of its front.
    [[nodiscard]] Vec front() const;

    /// Stands a unit there, if it has room on open ground.
    bool claim(const Recruit& unit, Point at);
    /// Stands it as near as it can be. Nothing if it has room nowhere.
    std::optional<Point> claim_near(const Recruit& unit, Point wanted);

private:
    struct Patch {
        Ground ground;
        Polygon outline;
    };

    [[nodiscard]] bool has_room(const Recruit& unit, Point at, bool takes_bad_going) const;
    [[nodiscard]] bool suits(const Base& base, bool floats, bool takes_bad_going) const;
    void occupy(const Recruit& unit, Point at);

    Bearing facing_;
    TableEntry table_;
    Polygon whole_;
    Polygon ground_;
    bool has_zone_;  ///< With none, ships may be in any water.
    std::vector<Patch> patches_;
    std::vector<Base> obstacles_;
    std::vector<Point> spots_;  ///< A grid, less what has been taken.
};

}  // namespace astragal
