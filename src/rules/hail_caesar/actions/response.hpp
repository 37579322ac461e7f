#pragma once

#include "rules/hail_caesar/model/forces.hpp"

// HC-36, HC-49: how a unit may answer a charge.

namespace astragal::hail_caesar {

enum class Response : std::uint8_t {
    stand,
    closing_shots,
    close_ranks,
    countercharge,
    turn,
    evade,
    parthian_shot
};
BOOST_DESCRIBE_ENUM(Response, stand, closing_shots, close_ranks, countercharge, turn, evade,
                    parthian_shot)

inline constexpr Refusal not_charged_in_front{"{unit} is not charged from the front", hc(36)};
inline constexpr Refusal stands_in_square{"{unit} is in square, and cannot move", hc(74)};

/// HC-7, HC-39, HC-74, HC-76: why troops may not charge others, however near.
Objection why_cannot_charge(bool is_shaken, Formation own, Formation enemy);

/// HC-36, HC-63: whether such troops ever evade.
bool can_evade(const Profile& profile, Formation formation);

/// A unit that is charged, as far as its answer goes.
struct Charged {
    const Profile& profile;
    Formation formation;
    bool is_shaken;
    bool is_disordered;
    Facing struck_in;
    Formation charger;
};

/// Why such troops cannot give that answer. The calculator knows no more than this.
Objection why_not_respond(const Charged& unit, Response response, const RuleData& rules);
/// That, or what else bars the defender of `charge` from it.
Objection why_not_respond(const Forces& forces, Response response, const Contact& charge);

/// A charge that has reached a unit which was free, and which has neither answered nor fought.
/// Null if `charger` has made no such charge.
const Contact* unanswered_charge(const Roster& roster, UnitId id, UnitId charger);

}  // namespace astragal::hail_caesar
