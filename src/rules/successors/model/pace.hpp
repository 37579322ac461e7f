#pragma once

#include "game/modifiers.hpp"
#include "game/refusal.hpp"
#include "geometry/terrain.hpp"
#include "rules/successors/model/rule_data.hpp"

namespace astragal::successors {

enum class Formation : std::uint8_t { line, column, limbered };
BOOST_DESCRIBE_ENUM(Formation, line, column, limbered)

/// SU-17: engines limber, and nothing else does.
Objection why_not_formation(const Troop& troop, Formation formation);

/// Why a unit is moving. `pounce` is a charge from hold, which reaches only a normal move (SU-7).
enum class Purpose : std::uint8_t { manoeuvre, charge, pounce, flight };
BOOST_DESCRIBE_ENUM(Purpose, manoeuvre, charge, pounce, flight)

/// All the ground that a move crosses.
struct Going {
    Grounds grounds{};
    bool on_road = false;
};

/// SU-9: woods are rough.
inline bool is_rough(Grounds grounds) {
    return grounds.has(Ground::rough) || grounds.has(Ground::woods);
}

/// SU-50: the inches that special rules add to a unit's move.
Modifiers move_modifiers(const Troop& troop, Formation formation, Purpose purpose,
                         const RuleData& rules);

/// `usual` with those. They never stop a unit, nor start one that cannot move.
Inches modified_move(Inches usual, const Troop& troop, Formation formation, Purpose purpose,
                     const RuleData& rules);

/// A unit's move, before a charge or a column multiplies it.
inline Inches basic_move(const Troop& troop, Formation formation, Purpose purpose,
                         const RuleData& rules) {
    const Inches usual = formation == Formation::limbered ? troop.limbered_move : troop.move;
    return troop.rules.empty() ? usual : modified_move(usual, troop, formation, purpose, rules);
}

struct Pace {
    Inches allowance;  ///< Across open ground.
    bool ignores_ground = false;
    bool is_hindered = false;  ///< SU-5: a charge that earns no bonus.
    RuleIds rules;
};

Pace pace_of(const Troop& troop, Formation formation, Purpose purpose, Going going,
             const RuleData& rules);

/// SU-6, SU-8, SU-9: the share of its speed that a troop type keeps on some ground.
double speed_on(const Troop& troop, Grounds grounds, const RuleData& rules);

}  // namespace astragal::successors
