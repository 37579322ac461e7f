#pragma once

#include "game/calculation.hpp"
#include "game/umpire_modifier.hpp"
#include "rules/classical_hack/actions/casualties.hpp"

// The dice of a melee.

namespace astragal::classical_hack {

/// Lists a nation among the facts of a roll.
void describe_army(FactList& facts, std::string_view name, Army& army, const RuleData& rules);

/// All that sways one unit's part in a melee.
struct Fighter {
    Army army{};
    int figures = 0;  ///< Those that fight.
    bool charging = false;
    bool hoplite = false;  ///< Or pikes.
    bool shieldless = false;
    bool defending = false;
    bool alexander = false;
    bool ladder = false;
    bool loose = false;
    bool flanked = false;
    Bearer unit{};

    void describe(FactList facts, const RuleData& rules);
    /// CH-42: a charge counts in the first round alone, and in that round a charger is not
    /// defending.
    [[nodiscard]] Fighter in_round(bool is_first) const {
        Fighter now = *this;
        now.charging = charging && is_first;
        now.hoplite = hoplite && now.charging;
        now.defending = defending && !now.charging;
        return now;
    }
};

enum class Verdict : std::uint8_t { won, drawn, lost };

/// CH-12
constexpr Verdict verdict_of(int dealt, int taken) {
    if (dealt == taken) return Verdict::drawn;
    return dealt > taken ? Verdict::won : Verdict::lost;
}

/// CH-12: how a round has gone for the first side. One with nobody left has lost, whatever it
/// killed.
Verdict judge_round(PerSide<int> kills, PerSide<bool> stands, PerSide<std::string_view> names,
                    Log& log);

constexpr std::optional<Side> winner_by(Verdict for_first) {
    if (for_first == Verdict::drawn) return std::nullopt;
    return for_first == Verdict::won ? Side::first : Side::second;
}

/// The attacker's Verdict, as the calculator gives it.
Outcome winner_outcome();

/// One unit's blow in one round.
struct Strike {
    Fighter attacker{};
    Fighter defender{};
    std::string_view who = "The attacker";
    std::string_view target = "the defender";
    int most = unlimited;  ///< The log tells of no more kills than this.
    bool is_first_round = true;
    UmpireModifier umpire{};

    /// CH-10, CH-11
    [[nodiscard]] Weighing weigh(const RuleData& rules) const;
    /// All but the umpire's modifier.
    void describe_fighters(FactList& facts, const RuleData& rules);

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void note_idle(const RuleData& rules, Log& log) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    Casualties resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] static Values values(Casualties kills) { return {kills.number, kills.factor}; }
};

/// A blow and the reply to it.
struct MeleeRound {
    Strike attack{};
    UmpireModifier on_reply{};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void note_idle(const RuleData& rules, Log& log) const { attack.note_idle(rules, log); }
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    Values resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

}  // namespace astragal::classical_hack
