#pragma once

#include "game/fact_list.hpp"
#include "game/refusal.hpp"
#include "rules/hail_caesar/model/rule_data.hpp"

namespace astragal::hail_caesar {

/// All that shooting and fighting need to know of a unit, whether it is on our table or a real one.
struct Fighter {
    std::string name;
    Profile profile;
    Formation formation = Formation::line;
    int casualties = 0;
    bool disordered = false;
    bool valiant_spent = false;  ///< HC-68

    [[nodiscard]] bool is_shaken() const { return profile.is_shaken_by(casualties); }
    [[nodiscard]] bool is_square() const { return formation == Formation::square; }
    /// HC-53: what holds of it by itself; and what its type and formation make hold for its enemy.
    [[nodiscard]] Circumstances circumstances() const;
    [[nodiscard]] Circumstances as_enemy() const;

    /// Lists its troop type, as the fact that `facts` is under.
    void describe_type(FactList facts, const RuleData& rules, bool may_be_missing = false);
    /// Lists what sets it apart from that type.
    void describe(FactList facts, const RuleData& rules);
};

/// HC-9, HC-72: whether its first fight of the game differs from its others.
bool has_first_fight(const Profile& profile, const RuleData& rules);
/// HC-68: whether it may roll a break test again, once in a game.
inline bool has_one_reroll(const Profile& profile, const RuleData& rules) {
    return rules.specials.asks(profile.rules, When::first_reroll);
}

/// The names of its special rules that ask about a condition which a game uses up.
std::vector<std::string> rules_spent_with(When chance, const Profile& profile,
                                          const RuleData& rules);

/// HC-53: the inches that its special rules add to a move. `now` need not have its formation.
Modifiers pace_of(const Profile& profile, Formation formation, const RuleData& rules,
                  Circumstances now);
/// HC-35: one move over open ground, with those.
Inches move_of(const Profile& profile, Formation formation, const RuleData& rules,
               Circumstances now = {});

/// HC-37, HC-38
Inches range_of(const Profile& unit, const RuleData& rules);

/// HC-46: whether it may take open order anywhere, and not only to cross woods.
bool opens_at_will(const Profile& profile);

/// HC-39, HC-59, HC-73, HC-74, HC-76: whether such troops can support those, wherever they stand.
bool can_support(const Profile& support, Formation formation, const Profile& fighter);

/// HC-39, HC-40, HC-46
Objection why_not_formation(const Profile& profile, Formation formation);

}  // namespace astragal::hail_caesar
