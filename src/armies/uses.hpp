#pragma once

#include "armies/army_file.hpp"

// What can be done with an army, short of playing it.

namespace astragal {

/// Refuses rules that have no fight to the finish.
MatchUps require_match_ups(const Rulebook& book);

/// Its units as they would fight for that side, less any that have no `arguments`. Refuses an army
/// too large for a table of match-ups, or with nobody to put in one.
std::vector<Contender> contenders_of(const ListedArmy& army, Side side, const Rulebook& book);

/// `words`, with each ROLE=UNIT that names a unit of the armies spelled out as the procedure's own
/// arguments. The attacker is looked for in the first army first, and the defender in the second.
/// What the words say outright stands.
std::vector<std::string> cast_units(std::span<const std::string> words, const Procedure& procedure,
                                    const PerSide<ListedArmy>& armies,
                                    const Quartermaster& quartermaster);

/// A scenario that can be played, less its `format` and `rules`, with the book's house rules.
/// Refuses armies that make none.
QuickBattle quick_battle(PerSide<ListedArmy> armies, const Rulebook& book, std::uint64_t seed);

/// The rules' example army against itself.
Tree starter_scenario(const Rulebook& book);

}  // namespace astragal
