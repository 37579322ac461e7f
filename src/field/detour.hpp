#pragma once

#include <functional>

#include "field/traveller.hpp"

namespace astragal {

/// A unit's way to an enemy, round the ground that it may not enter. It is found afresh for each
/// move, so a drill need remember nothing.
class Detour {
public:
    using IsLegal = std::function<bool(Stance)>;

    /// The cheapest that there is, or nothing if a unit of that shape has no way.
    static std::optional<Detour> find(const Traveller& traveller, const Objective& objective);

    [[nodiscard]] Leg first_leg() const { return legs_.front(); }
    [[nodiscard]] Inches length() const;
    /// How far the unit can go as it faces, and be little the worse for it.
    [[nodiscard]] Inches straight_ahead() const;

    /// The legal move of at most `most` that leaves least to do, if any gains ground. It steps
    /// aside for what the way takes no account of.
    [[nodiscard]] std::optional<Stance> step(Inches most, const IsLegal& is_legal) const;

private:
    Detour(const Traveller& traveller, std::vector<Leg> legs)
        : traveller_(traveller), legs_(std::move(legs)) {}

    Traveller traveller_;
    std::vector<Leg> legs_;
};

}  // namespace astragal
