#pragma once

#include "game/fact_list.hpp"
#include "rules/age_of_magic/model/battle.hpp"

// AM-29: units as their special rules see them.

namespace astragal::age_of_magic {

/// Those of `own_state` that hold.
Circumstances state_of(const Unit& unit);

/// A unit's special rules, and what it is and does.
struct Party {
    SpecialSet rules{};
    Circumstances is{};

    /// Blank for a unit that has no rules, so that the call for its roll says nothing needless.
    static Party of(const Battle& battle, UnitId id, Circumstances doing = {}) {
        if (!battle.has_special_rules(id)) return {};
        return {battle.special_rules(id), state_of(battle.unit(id)) | doing};
    }

    [[nodiscard]] Modifiers added(On roll, const RuleData& data) const {
        return data.specials.added(roll, rules, is);
    }
    /// Its conditions, with those that follow from its enemy's.
    [[nodiscard]] Party facing(const Party& enemy) const;

    /// Lists `rules`, and a flag for each of the conditions that no other fact of the roll tells.
    void describe(FactList facts, const RuleData& data, Circumstances untold);
};

/// What a unit's rules add to a value that concerns no enemy.
int added_to(const Battle& battle, UnitId id, On value, Circumstances doing);
/// The same, at next to no cost in a battle that has no special rules.
inline int bonus_of(const Battle& battle, UnitId id, On value, Circumstances doing) {
    return battle.setup->has_special_rules ? added_to(battle, id, value, doing) : 0;
}

/// The unit that rolls, and its enemy.
struct Parties {
    Party own{};
    Party enemy{};

    /// Blank if neither has any rules.
    static Parties of(const Battle& battle, UnitId id, UnitId enemy) {
        if (!battle.has_special_rules(id) && !battle.has_special_rules(enemy)) return {};
        return {{battle.special_rules(id), state_of(battle.unit(id))},
                {battle.special_rules(enemy), state_of(battle.unit(enemy))}};
    }

    [[nodiscard]] bool have_rules() const { return !own.rules.empty() || !enemy.rules.empty(); }
    [[nodiscard]] Parties reversed() const { return {enemy, own}; }

    /// What the unit's rules add to `roll`, and its enemy's to the same roll as he calls it.
    [[nodiscard]] Modifiers added(On roll, On enemys, const RuleData& data) const;
    [[nodiscard]] Modifiers rerolls(On roll, On enemys, const RuleData& data) const;
};

}  // namespace astragal::age_of_magic
