#pragma once

#include "rules/age_of_magic/model/areas.hpp"

namespace astragal::age_of_magic {

enum class Phase : std::uint8_t { orders, movement, evasion, shooting, melee, consequences, over };
BOOST_DESCRIBE_ENUM(Phase, orders, movement, evasion, shooting, melee, consequences, over)

// clang-format off
enum class Errand : std::uint8_t {
    stand, shoot, defend, charge, hit_and_run, stay, disengage, move, retreat, rally
};
BOOST_DESCRIBE_ENUM(Errand, stand, shoot, defend, charge, hit_and_run, stay, disengage, move,
                    retreat, rally)
// clang-format on

/// AM-15: a unit's order for one turn.
struct Plan {
    Errand errand{};
    std::optional<UnitId> target{};
    std::optional<Area> to{};

    bool operator==(const Plan&) const = default;
};
BOOST_DESCRIBE_STRUCT(Plan, (), (errand, target, to))

/// AM-17
enum class Response : std::uint8_t { brace, counter_charge, evade };
BOOST_DESCRIBE_ENUM(Response, brace, counter_charge, evade)

enum class Deed : std::uint8_t { halted, charged, interposed, moved, shot, fought, rallied };
BOOST_DESCRIBE_ENUM(Deed, halted, charged, interposed, moved, shot, fought, rallied)

/// A unit's part in the latest turn whose orders have been revealed.
struct Conduct {
    Plan plan{};
    Area from{};
    EnumSet<Deed> deeds{};
    std::optional<Response> response{};
    std::optional<UnitId> aim{};
    int falling = 0;  ///< AM-13: casualties that come off at the end of the phase.
    int lost = 0;
    int killed_in_melee = 0;
    int lost_in_melee = 0;
    int men_committed = 0;  ///< AM-19: those who have struck.

    bool operator==(const Conduct&) const = default;
};
BOOST_DESCRIBE_STRUCT(Conduct, (),
                      (plan, from, deeds, response, aim, falling, lost, killed_in_melee,
                       lost_in_melee, men_committed))

using Skill = Bounded<-20, 50>;

/// AM-1
struct Leader {
    Skill tactics{0};
    Skill specialism{0};
    Skill talent{0};
    Skill iq{0};

    /// AM-4
    [[nodiscard]] int in_an_attack() const { return tactics + specialism + talent + iq; }
    /// AM-18
    [[nodiscard]] int in_a_chase() const { return tactics + specialism + iq; }
    /// AM-21
    [[nodiscard]] int in_a_rally() const { return tactics + iq; }
    bool operator==(const Leader&) const = default;
};
BOOST_DESCRIBE_STRUCT(Leader, (), (tactics, specialism, talent, iq))

using Value = Bounded<0, 200>;

/// AM-1. All of it is state, since a game master may edit any of it.
struct Unit {
    int men = 0;
    int size = 0;  ///< At full strength.
    Value melee{};
    Value missile{};  ///< 0 for a unit that has none.
    Value defence{};
    Quality quality{};
    Formation order{};
    bool is_mounted = false;
    Weapon weapon{};
    Leader leader{};
    Morale morale{};
    Tiredness tiredness{};

    Area area{};
    Position ground = Position::normal;  ///< Until it leaves its area.
    bool has_won = false;                ///< Last turn's melee.
    std::optional<int> standing_risk{};
    Conduct conduct{};

    [[nodiscard]] bool is_present() const { return men > 0 && morale != Morale::routing; }
    /// Without those who are falling in this phase.
    [[nodiscard]] int men_left() const { return men - conduct.falling; }
    /// AM-30: its full strength, or the men that it was `hurt_to` at the start. A game master may
    /// since have made it smaller than that, or larger.
    [[nodiscard]] int men_brought(std::optional<int> hurt_to) const {
        return hurt_to ? std::min(std::max(*hurt_to, men), size) : size;
    }
    [[nodiscard]] bool has(Deed deed) const { return conduct.deeds.has(deed); }
    /// AM-5, AM-26
    [[nodiscard]] Position position_on(Position footing, const RuleData& rules) const {
        return has_won ? stepped(footing, rules.melee.winning_steps) : footing;
    }
    /// What it is doing now, which is to stand if its order has come to nothing.
    [[nodiscard]] Errand errand() const {
        return has(Deed::halted) ? Errand::stand : conduct.plan.errand;
    }
    bool operator==(const Unit&) const = default;
};
BOOST_DESCRIBE_STRUCT(Unit, (),
                      (men, size, melee, missile, defence, quality, order, is_mounted, weapon,
                       leader, morale, tiredness, area, ground, has_won, standing_risk, conduct))

struct Contact {
    UnitId attacker{};
    UnitId defender{};
    bool is_new = true;      ///< A charge has made it in this turn.
    Facing facing{};         ///< The defender's side that the charge strikes.
    bool is_caught = false;  ///< AM-18: the defender has failed to evade it.
    // In this turn.
    bool attacker_has_struck = false;
    bool defender_has_struck = false;

    [[nodiscard]] bool involves(UnitId id) const { return id == attacker || id == defender; }
    [[nodiscard]] UnitId enemy_of(UnitId id) const { return id == attacker ? defender : attacker; }
    [[nodiscard]] bool has_struck(UnitId id) const {
        return id == attacker ? attacker_has_struck : defender_has_struck;
    }
    /// A charge that has gone in, with no blow struck yet.
    [[nodiscard]] bool is_pending() const {
        return is_new && !attacker_has_struck && !defender_has_struck;
    }
    bool operator==(const Contact&) const = default;
};
BOOST_DESCRIBE_STRUCT(Contact, (),
                      (attacker, defender, is_new, facing, is_caught, attacker_has_struck,
                       defender_has_struck))

/// A roll that waits for its leader to choose a risk.
struct DueRoll {
    enum class Kind : std::uint8_t { chase, evasion, shot, blow, rally };
    BOOST_DESCRIBE_NESTED_ENUM(Kind, chase, evasion, shot, blow, rally)

    Kind kind{};
    UnitId unit{};
    UnitId enemy{};        ///< For a rally, the unit again.
    int chasers_risk = 1;  ///< A chase becomes an evasion once its charger has chosen.

    [[nodiscard]] bool is_opposed() const { return kind == Kind::chase || kind == Kind::evasion; }
    bool operator==(const DueRoll&) const = default;
};
BOOST_DESCRIBE_STRUCT(DueRoll, (), (kind, unit, enemy, chasers_risk))

/// All that both sides know.
struct Open {
    int turn = 1;
    Phase phase{};
    PerSide<bool> is_ready{};  ///< It has written its orders, or answered the charges.
    std::optional<Side> winner{};
    Visibility visibility{};
    Wind wind{};
    PerUnit<Unit> units{};
    std::vector<Contact> contacts{};
    std::vector<DueRoll> rolls{};  ///< The next is the first.

    bool operator==(const Open&) const = default;
};
BOOST_DESCRIBE_STRUCT(Open, (),
                      (turn, phase, is_ready, winner, visibility, wind, units, contacts, rolls))

}  // namespace astragal::age_of_magic
