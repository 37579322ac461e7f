#pragma once

#include "base/codec.hpp"
#include "game/modifiers.hpp"
#include "game/price.hpp"
#include "game/special_set.hpp"
#include "game/vocabulary.hpp"

// Special rules as data: ours and a club's alike. A roll asks here for what a unit's rules add to
// it, and says which conditions hold. It knows no rule by name.

namespace astragal {

inline constexpr std::size_t most_own_special_rules = 150;
inline constexpr std::size_t most_effects = 12;  ///< Of one rule.
inline constexpr std::size_t most_rules_of_a_unit = 24;
/// A club's rules are cited by the ids from here up, such as HC-101.
inline constexpr int first_own_rule = 101;

struct SpecialEffect {
    std::size_t roll = 0;  ///< A place in the vocabulary.
    int add = 0;
    int rerolls = 0;
    ConditionSet required{};
    ConditionSet forbidden{};

    [[nodiscard]] bool applies(ConditionSet now) const {
        return now.has_all(required) && !now.has_any(forbidden);
    }
};

struct SpecialRule {
    std::string key;
    std::string name;
    std::string against;  ///< What it is called in the enemy's roll.
    std::string text;     ///< Empty for one of ours, whose words are in the ledger.
    RuleId rule;
    int points = 0;
    int small_points = 0;
    std::vector<SpecialEffect> effects{};
    SpecialSet itself{};
    /// A unit that has one of these gains nothing by this rule, and does not pay for it.
    SpecialSet yields_to{};

    [[nodiscard]] bool is_own() const { return rule.number >= first_own_rule; }
};

/// Every special rule of a rule set, under its house rules.
class SpecialRules {
public:
    SpecialRules() = default;
    /// Reads the table `special-rules` of `data`. Refuses bad rules, listing their problems.
    SpecialRules(const Tree& data, const Vocabulary& vocabulary);

    [[nodiscard]] const Vocabulary& vocabulary() const { return *vocabulary_; }
    [[nodiscard]] std::span<const SpecialRule> all() const { return rules_; }
    [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

    /// Refuses an unknown key, or too many.
    [[nodiscard]] SpecialSet set_of(std::span<const Word> keys) const;
    [[nodiscard]] SpecialSet set_of(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> keys_in(const SpecialSet& held) const;
    /// The rules that a unit's card explains, each once.
    [[nodiscard]] std::vector<RuleId> cited_by(const SpecialSet& held) const;
    void add_to(Price& price, const SpecialSet& held, bool is_small = false) const;

    /// "+1 to hit when it is charging.", with a sentence for each effect.
    [[nodiscard]] std::string effects_text(const SpecialRule& rule) const;

protected:
    /// Adds a modifier for each held rule whose effects on the roll come to anything.
    void gather(Modifiers& modifiers, int SpecialEffect::* amount, std::size_t roll,
                const SpecialSet& held, ConditionSet now) const {
        if (held.has_any(on_roll_[roll])) gather_some(modifiers, amount, roll, held, now);
    }
    [[nodiscard]] ConditionSet asked_by(const SpecialSet& held, std::uint32_t rolls) const;

private:
    void gather_some(Modifiers& modifiers, int SpecialEffect::* amount, std::size_t roll,
                     const SpecialSet& held, ConditionSet now) const;

    const Vocabulary* vocabulary_ = nullptr;
    Indexed<SpecialId, std::vector<SpecialRule>> rules_;
    std::vector<std::string> keys_;
    std::vector<SpecialSet> on_roll_;  ///< For each roll, the rules that have an effect on it.
};

/// The same, in a rule set's own rolls and conditions. `now` is as the holder of the rules sees it,
/// even on a roll of his enemy's.
template <NamedEnum On, NamedEnum When>
class SpecialRulesOf : public SpecialRules {
public:
    using SpecialRules::add_to;
    using SpecialRules::SpecialRules;

    void add_to(Modifiers& modifiers, On roll, const SpecialSet& held, EnumSet<When> now) const {
        gather(modifiers, &SpecialEffect::add, index_of(roll), held, now);
    }
    /// The total of `rerolls` is how many failures are rolled again. `Log::citing` names them.
    void add_rerolls(Modifiers& rerolls, On roll, const SpecialSet& held, EnumSet<When> now) const {
        gather(rerolls, &SpecialEffect::rerolls, index_of(roll), held, now);
    }
    [[nodiscard]] Modifiers added(On roll, const SpecialSet& held, EnumSet<When> now) const {
        Modifiers modifiers;
        add_to(modifiers, roll, held, now);
        return modifiers;
    }

    /// The conditions that can sway those rolls. A stage's key keeps these and no others, so it
    /// misses none, and is shared as widely as it can be.
    [[nodiscard]] EnumSet<When> asked_by(const SpecialSet& held, EnumSet<On> rolls) const {
        return EnumSet<When>::of_bits(SpecialRules::asked_by(held, rolls.bits()).bits);
    }
    /// Whether it can sway any roll of theirs.
    [[nodiscard]] bool asks(const SpecialSet& held, When when) const {
        return SpecialRules::asked_by(held, UINT32_MAX).has(index_of(when));
    }
};

}  // namespace astragal
