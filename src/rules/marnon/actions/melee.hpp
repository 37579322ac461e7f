#pragma once

#include "rules/marnon/actions/casualties.hpp"

namespace astragal::marnon {

/// MA-46: how a melee has come about, for special rules.
enum class Onset : std::uint8_t {
    none,
    attacker_charges,
    defender_charges,
    attacker_storms,
    defender_storms,
    underground
};
BOOST_DESCRIBE_ENUM(Onset, none, attacker_charges, defender_charges, attacker_storms,
                    defender_storms, underground)

/// One side of a melee.
struct Fighters {
    int figures = 0;  ///< That can strike.
    Troops troops{};
    int strength = most_figures;  ///< All that it has to lose.
    UmpireModifier umpire{};
};

struct Slain {
    int attackers = 0;
    int defenders = 0;
};

/// MA-1, MA-2: the dice of a turn of melee. Both strike at once.
struct MeleeRound {
    Fighters attacker{};
    Fighters defender{};
    Parties parties{"Attacker", "Defender"};
    Onset onset = Onset::none;
    bool is_night = false;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"attacker.kills"}, {"defender.kills"}};
    }
    Slain resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] static Values values(Slain slain) { return {slain.defenders, slain.attackers}; }
};

/// Those of a unit who can strike on so wide a front. A unit strikes once a turn (MA-38), and
/// builders do not strike at all (MA-23).
int strikers_of(const Siege& siege, UnitId id, int front);

/// MA-45: what the umpire adds for one unit in a melee.
struct MeleeModifiers {
    UmpireModifier to_hit{};
    UmpireModifier on_test{};

    /// They are also taken under `role`.
    void describe(const FactList& facts, std::string_view role);
};

/// MA-46: by how much the special rules of two units favour the first, if it charges.
int edge_in_a_charge(const Siege& siege, UnitId id, UnitId enemy);

namespace action {

/// MA-38: a unit reaches its enemy, and the two stay in melee to the end.
struct Attack {
    static constexpr auto verb = "attack";
    static constexpr auto title = "Attack, and fight later";

    UnitId unit{};
    UnitId target{};
    bool is_narrow = false;

    [[nodiscard]] bool applies(const Siege& siege) const;
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    void describe(FactList& facts, const Siege& siege);
    void resolve(Scene& scene) const;
};

/// A turn of melee, on the ground, at the top of a wall or in a tunnel.
struct Melee {
    static constexpr auto verb = "melee";
    static constexpr auto title = "Melee";

    UnitId unit{};
    UnitId target{};
    int attackers = 0;
    int defenders = 0;
    bool stays = false;  ///< It is also an Attack.
    RuleIds cited{};     ///< The rules that set its front.
    Onset onset = Onset::none;
    MeleeModifiers for_attacker{};
    MeleeModifiers for_defender{};

    /// MA-38: on the front that two units have in the open, or at a gap.
    [[nodiscard]] static Melee of(const Siege& siege, const Contact& contact);

    [[nodiscard]] bool applies(const Siege& siege) const { return siege.can_fight(unit, target); }
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    void describe(FactList& facts, const Siege& siege);
    Slain resolve(Scene& scene) const;
    [[nodiscard]] Melee for_odds() const { return *this; }
};

}  // namespace action

/// False once both units have struck this turn.
bool is_unfought(const Siege& siege, const Contact& contact);

}  // namespace astragal::marnon
