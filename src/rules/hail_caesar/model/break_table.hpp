#pragma once

#include "base/codec.hpp"
#include "base/described.hpp"

namespace astragal::hail_caesar {

/// What a break test does to a unit.
enum class Effect : std::uint8_t {
    none,
    hold,
    wavers,  ///< It holds in disorder, or retreats in good order if its player prefers.
    give_ground,
    give_ground_disordered,
    give_ground_all_disordered,
    retreat,
    retreat_disordered,
    breaks,
    // No cell of the table has these.
    stampedes,        ///< HC-73
    hold_disordered,  ///< HC-74
};

constexpr bool gives_ground(Effect effect) {
    return effect >= Effect::give_ground && effect <= Effect::give_ground_all_disordered;
}
constexpr bool retreats(Effect effect) {
    return effect == Effect::retreat || effect == Effect::retreat_disordered;
}
constexpr bool goes_back(Effect effect) {
    return gives_ground(effect) || retreats(effect);
}
/// Whether the unit leaves the table.
constexpr bool destroys(Effect effect) {
    return effect == Effect::breaks || effect == Effect::stampedes;
}
/// HC-49: a charger that only wavers under closing shots presses on.
constexpr bool stops_a_charge(Effect effect) {
    return goes_back(effect) || destroys(effect);
}
constexpr bool disorders(Effect effect) {
    return effect == Effect::wavers || effect == Effect::hold_disordered ||
           effect == Effect::give_ground_disordered ||
           effect == Effect::give_ground_all_disordered || effect == Effect::retreat_disordered;
}

/// One cell of the table, written as "G", "S/Gall" or "C/Rd".
struct BreakCell {
    Effect effect = Effect::hold;
    bool breaks_if_shaken = false;
    bool breaks_if_hurt = false;

    static BreakCell parse(std::string_view text);
    [[nodiscard]] std::string text() const;
};

/// From a score of 2 or less up to 10 or more.
struct BreakColumn {
    static constexpr int lowest = 2;
    static constexpr int highest = 10;
    std::array<BreakCell, highest - lowest + 1> cells;

    [[nodiscard]] BreakCell at(int score) const;
};

}  // namespace astragal::hail_caesar

template <>
struct astragal::Codec<astragal::hail_caesar::BreakColumn> {
    static hail_caesar::BreakColumn read(const Tree& tree);
};
