#pragma once

#include "rules/marnon/model/forces.hpp"

namespace astragal::marnon {

/// One unit's movement in one turn, on the ground and about the walls.
class March {
public:
    enum class End : std::uint8_t { there, on_the_way, no_way };

    March(Scene& scene, UnitId id) : scene_(&scene), id_(id) {}

    /// Takes its middle toward a point on the ground. It is `there` if it could come no nearer.
    End to(Vec point, std::optional<Bearing> facing = {}, std::optional<UnitId> quarry = {});
    /// Takes it up on a work, near to a point.
    End onto(UnitId work, Vec near);

    /// The enemy that stood in its way, if any did.
    [[nodiscard]] std::optional<UnitId> barred_by() const { return barred_by_; }

private:
    /// MA-4. Gives whether it is at the end of the steps.
    bool take_steps(UnitId work, const char* way);
    bool come_down();
    End along_the_walls(UnitId work, Vec near);
    /// It is seen to march, and leaves behind what cannot go with it.
    void set_off();
    void step_to(Stance stance, Inches gone, const RuleIds& rules);
    [[nodiscard]] Inches left(bool is_by_road = false) const;

    Scene* scene_;
    UnitId id_;
    double spent_ = 0;  ///< The share of the turn that has gone.
    std::optional<UnitId> barred_by_;
};

/// MA-37: a turn's march toward whatever a unit's order needs, and what it does on arriving.
void run_errand(Scene& scene, UnitId id);

}  // namespace astragal::marnon
