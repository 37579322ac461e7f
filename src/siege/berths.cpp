#include "siege/berths.hpp"

namespace astragal {

Berths berths_against(const Base& mover, const Base& target, EnumSet<Facing> sides) {
    constexpr double least_contact = 0.5;
    constexpr std::array<std::pair<int, Facing>, 4> turns{
        {{180, Facing::front}, {90, Facing::flank}, {-90, Facing::flank}, {0, Facing::rear}}};
    const Bearing facing = Bearing::along(target.forward);
    Berths berths;
    for (const auto& [turn, side] : turns) {
        if (!sides.has(side)) continue;
        const Vec inward = facing.turned(turn).direction();
        const Vec along = right_of(inward);
        const Vec middle = target.centre - inward * target.extent(inward);
        const double square = std::abs(target.extent(along) - mover.half_width);
        const double lapped =
            std::max(square, target.extent(along) + mover.half_width - 2 * least_contact);
        const double own = std::clamp(dot(mover.centre - middle, along), -square, square);
        std::vector offsets{own, 0.0, square / 2, -square / 2, square, -square};
        if (mover.half_width > target.extent(along) / 2)
            offsets.insert(offsets.end(), {lapped, -lapped});
        for (const double offset : offsets) {
            const Stance stance{Point::at(middle + along * offset), facing.turned(turn)};
            if (std::ranges::count(berths, stance, &Berth::stance) == 0)
                berths.push_back({stance, side});
        }
    }
    // Square on is better than a little nearer.
    std::ranges::stable_sort(berths, {}, [&](const Berth& berth) {
        const Vec at = berth.stance.at.vec();
        const Vec along = right_of(berth.stance.facing.direction());
        const double overhang = std::abs(dot(at - target.centre, along)) -
                                std::abs(target.extent(along) - mover.half_width);
        return norm(at - mover.centre) + 2 * std::max(overhang, 0.0);
    });
    return berths;
}

}  // namespace astragal
