#pragma once

#include "dice/rounds/reading.hpp"
#include "rules/classical_hack/actions/strike.hpp"

// Two units that are left alone in a melee, turn after turn.

namespace astragal::classical_hack {

/// Only two units that can hardly hurt each other last so long.
inline constexpr int to_the_finish = 1000;

/// CH-32: those who fight aboard a vessel beside its crew. Its losses fall on them first.
struct Passengers {
    int figures = 0;
    int lost = 0;
    // CH-41: so many more losses wipe out the unit that he is with. With 0 he is with the crew.
    int alexander_goes_at = 0;
    int commander_goes_at = 0;
};

/// One of the two, as the fight begins.
struct Combatant {
    /// Its `figures` are its whole strength, and it is `defending` if it holds its ground.
    Fighter fighter{};
    int front = 0;
    int lost = 0;
    std::optional<Weight> engine{};
    bool is_vessel = false;
    Passengers passengers{};
    bool is_carried = false;
    bool commander = false;  ///< One who is not Alexander.
    UmpireModifier on_blows{};
    UmpireModifier on_tests{};
    std::string_view name{};

    [[nodiscard]] bool is_troops() const { return !engine && !is_vessel; }
    /// All that it could lose.
    [[nodiscard]] int at_stake() const { return fighter.figures - lost + passengers.figures; }
    /// All that it has lost once only so many are `left`.
    [[nodiscard]] int lost_with(int left) const {
        return fighter.figures + passengers.figures + passengers.lost - left;
    }
};

/// What the fight has made of a combatant.
struct Condition {
    std::uint16_t left = 0;   ///< Figures, with its passengers.
    std::uint8_t fought = 0;  ///< Rounds, as far as any rule counts them.
    bool disordered = false;
    bool alexander = false;
    bool commander = false;
    bool is_halved = false;  ///< By this round's blows.
    rounds::Standing standing = rounds::Standing::holding;
};

enum class Ending : std::uint8_t {
    continues,
    attacker_breaks,
    defender_breaks,
    both_break,
    separate
};
BOOST_DESCRIBE_ENUM(Ending, continues, attacker_breaks, defender_breaks, both_break, separate)

struct RoundResult {
    Verdict for_attacker = Verdict::drawn;
    bool is_one_wiped_out = false;
    Ending ending = Ending::continues;

    [[nodiscard]] bool is_over() const { return ending != Ending::continues; }
};

using FightResult = rounds::Fought<rounds::Force<Condition>, RoundResult>;

/// A round each turn, with the tests that it brings, until a unit routs, is wiped out or retires,
/// or the `rounds` are over. A game fights one round at a time.
struct Combat {
    PerSide<Combatant> units{};  ///< The attacker is first.
    int fought = 0;              ///< Rounds, before these.
    int rounds = to_the_finish;
    bool commanders_risk = false;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    void note_idle(const RuleData& rules, Log& log) const;
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    FightResult resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] Values values(const FightResult& result) const;
    [[nodiscard]] std::shared_ptr<const Solver> solver(const RuleData& rules) const;
    /// One for each of its outcomes.
    [[nodiscard]] std::vector<rounds::Reading> readings() const;
};

}  // namespace astragal::classical_hack
