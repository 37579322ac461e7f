#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/enums.hpp"

// The words in which a rule set's special rules are written. The rule set has an enum `On` of its
// rolls and an enum `When` of its conditions, and says here what each means and where it can arise.

namespace astragal {

/// A set of one rule set's conditions, with their type erased.
struct ConditionSet {
    std::uint32_t bits = 0;

    ConditionSet() = default;
    template <NamedEnum When>
    ConditionSet(EnumSet<When> set) : bits(set.bits()) {}  // NOLINT(google-explicit-constructor)
    template <NamedEnum When>
    ConditionSet(std::initializer_list<When> list) : ConditionSet(EnumSet<When>(list)) {}

    [[nodiscard]] bool has(std::size_t place) const { return ((bits >> place) & 1U) != 0; }
    void add(std::size_t place) { bits |= 1U << place; }
    void remove(std::size_t place) { bits &= ~(1U << place); }
    void add(ConditionSet others) { bits |= others.bits; }
    [[nodiscard]] bool has_all(ConditionSet others) const { return (others.bits & ~bits) == 0; }
    [[nodiscard]] bool has_any(ConditionSet others) const { return (others.bits & bits) != 0; }
};

/// An enumerator, by its place and by the name that a user writes.
struct Term {
    std::size_t place;
    std::string name;

    template <NamedEnum Enum>
    Term(Enum term)  // NOLINT(google-explicit-constructor)
        : place(index_of(term)), name(name_of(term)) {}
};

/// What an effect's `when` may ask.
struct ConditionTerm {
    Term term;
    std::string holds;  ///< After "when": "it is shaken".
    std::string fails;  ///< The same for `not-`: "it is not shaken".
    ConditionSet implies{};
    ConditionSet excludes{};  ///< It is enough for one of a pair to name the other.
};

/// One way in which a roll comes about: what then always holds, and what else may.
struct Occasion {
    ConditionSet always{};
    ConditionSet maybe{};
};

/// What an effect may be `on`.
struct RollTerm {
    /// What `rerolls` counts, after "1" and after any other number.
    struct Failure {
        std::string one{};
        std::string many{};
    };

    Term term;
    std::string added;   ///< After "+1": "to hit". Empty if it takes no `add`.
    Failure rerolled{};  ///< Empty if it takes no `rerolls`.
    std::vector<Occasion> occasions;
    int most = 10;  ///< The largest `add`, either way, and the most `rerolls`.

    /// It is the enemy who rolls, so his modifier is "against" the rule.
    [[nodiscard]] bool is_enemys() const { return term.name.starts_with("enemy-"); }
};

struct Vocabulary {
    std::array<char, 2> prefix{};  ///< Of the ledger's ids.
    /// Each list is in the order of its enum. There can be 32 conditions.
    std::vector<RollTerm> rolls{};
    std::vector<ConditionTerm> conditions{};
    /// The names of the enum of those special rules that are code.
    std::vector<std::string> coded{};
    bool has_small_units = false;  ///< So a rule may have `small-points`.

    /// Whether a roll is ever made while all of `required` hold, and none of `forbidden`.
    [[nodiscard]] bool can_arise(const RollTerm& roll, ConditionSet required,
                                 ConditionSet forbidden) const;
};

}  // namespace astragal
