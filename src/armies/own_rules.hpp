#pragma once

#include "formats/rulebook.hpp"

// The special rules, troop types and nations that an army brings with it. They are house rules
// that go wherever the army does.

namespace astragal {

/// Takes them off the top of an army's file, or from under its `house`. Refuses any other house
/// rule, which would bind its enemy too.
Tree take_own_rules(Tree& army);

/// Those that `house` adds to the published rules, and that `army` names or needs.
Tree own_rules_used(const Tree& house, const Tree& army, const RuleSet& set);

/// The published rules, with no more of the book's own than `army` needs to be read.
Rulebook unamended(const Rulebook& book, const Tree& army);

/// Puts among an army's `own` rules those of the book's that it names or needs.
void copy_rules_used(Tree& own, const Tree& army, const Rulebook& book);

/// Refuses a key to which the two give different meanings.
void require_agreement(const Tree& first, const Tree& second);

}  // namespace astragal
