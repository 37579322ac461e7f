#pragma once

#include "base/ids.hpp"
#include "geometry/base.hpp"

// Any move may be halted by a unit on hold (SU-7), and a charge by its target's choice (SU-4). What
// is left to do then is data, so that a game can be saved at that moment.

namespace astragal::successors {

/// A charge from hold reaches only a normal move. A countercharge is one that meets a charge.
enum class Charging : std::uint8_t { ordered, from_hold, countercharge };
BOOST_DESCRIBE_ENUM(Charging, ordered, from_hold, countercharge)

/// Something that happens without another order. A move that was halted is taken again from its
/// start, so none may change anything before it has asked `is_halted`.
struct Step {
    enum class Kind : std::uint8_t {
        advance,    ///< Up to `inches` straight ahead.
        manoeuvre,  ///< To `to`.
        charge,     ///< At `other`.
        impact,     ///< On `other`, which has chosen to stand.
        pursuit,    ///< Of `other`, which stood before `to`.
        flight,     ///< From `other`.
        raid,       ///< At `other`, and then `inches` back.
        run_back,   ///< `inches` along `way`.
        rout,
        berserk,
        stampede,  ///< Along `way`.
        shying,
        pause,  ///< It stands where those on hold may answer it.
        next_phase,
        next_side,
    };
    BOOST_DESCRIBE_NESTED_ENUM(Kind, advance, manoeuvre, charge, impact, pursuit, flight, raid,
                               run_back, rout, berserk, stampede, shying, pause, next_phase,
                               next_side)

    Kind kind{};
    UnitId unit{};
    UnitId other{};
    Charging charging{};
    Stance to{};
    Bearing way{};
    Inches inches{};
    Inches gone{};                    ///< The part of the move that can no longer be answered.
    std::vector<UnitId> declined{};   ///< Units on hold that have let this move pass.
    std::vector<UnitId> scattered{};  ///< Units that have fled from this stampede.

    bool operator==(const Step&) const = default;
};
BOOST_DESCRIBE_STRUCT(Step, (),
                      (kind, unit, other, charging, to, way, inches, gone, declined, scattered))

/// The two ends of a straight move.
struct Leg {
    Stance from;
    Stance to;

    bool operator==(const Leg&) const = default;
};
BOOST_DESCRIBE_STRUCT(Leg, (), (from, to))

struct Agenda {
    std::vector<Step> steps;  ///< The last comes next.
    /// SU-7: the move of the next step, whose unit stands part of the way along it.
    std::optional<Leg> halted;
    /// SU-4: light cavalry that must stand or flee before the next step strikes them.
    std::optional<UnitId> charged;

    bool operator==(const Agenda&) const = default;
};
BOOST_DESCRIBE_STRUCT(Agenda, (), (steps, halted, charged))

}  // namespace astragal::successors
