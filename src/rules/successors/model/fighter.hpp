#pragma once

#include "field/facing.hpp"
#include "game/fact_list.hpp"
#include "game/procedure.hpp"
#include "rules/successors/model/rule_data.hpp"

namespace astragal::successors {

/// SU-20: `charge` is the charger's first round, and `first` is anyone else's.
enum class Round : std::uint8_t { charge, first, later };
BOOST_DESCRIBE_ENUM(Round, charge, first, later)

/// All that fighting needs to know of a unit, whether it is on our table or a real one.
struct Fighter {
    /// Whether the calculator must be told its figures and its front.
    enum class Size : std::uint8_t { required, usual };

    std::string_view name;
    const Troop* troop = nullptr;
    int figures = 0;
    int front = 0;
    int lost = 0;
    int wounds = 0;  ///< Carried by a model that is still standing.
    bool in_column = false;
    bool has_commander = false;

    [[nodiscard]] int front_rank() const { return std::min(front, figures); }
    [[nodiscard]] int ranks() const { return (figures + front - 1) / front; }
    /// The kills that would finish it.
    [[nodiscard]] int strength() const { return figures * troop->wounds - wounds; }
    [[nodiscard]] int strength_lost() const { return lost * troop->wounds + wounds; }

    /// SU-28, SU-31: kills on elephants and chariots are wounds, which add up to whole models.
    [[nodiscard]] Fighter after(int kills) const;

    /// `kept` is given the troops that the facts describe, and must outlast this.
    void describe(FactList facts, TroopPtr& kept, const RuleData& rules,
                  Size size = Size::required);
    /// Refuses a model that is standing with enough wounds to kill it.
    void check_wounds(std::string_view role) const;
};

/// Two of one name are called by their roles, so that a player knows whose dice are asked for.
void tell_apart(Fighter& attacker, Fighter& defender);

/// What hits on a troop type are called: wounds where a model takes several, and otherwise kills.
struct Harm {
    bool is_wounding = false;

    static Harm to(const Troop& victim) { return {victim.wounds > 1}; }

    [[nodiscard]] std::string_view plural() const { return is_wounding ? "wounds" : "kills"; }
    [[nodiscard]] Count count(int hits) const { return {hits, is_wounding ? "wound" : "kill"}; }
    [[nodiscard]] Label rolled_by(std::string_view who) const { return {who, plural(), "kills"}; }
    [[nodiscard]] Label rolled_again_by(std::string_view who) const {
        return {who, is_wounding ? "wounds again" : "kills again", "kills again"};
    }
    /// Programs know it as kills, whatever the victim.
    [[nodiscard]] Outcome dealt_by(const std::string& role) const;
    /// Takes back those that the victim is too weak to suffer.
    [[nodiscard]] Modifier less(int spare, RuleId rule) const {
        return {is_wounding ? "nothing left to wound" : "nobody left to kill", -spare, rule};
    }
};

/// A round of melee, as one of its two units fights it.
struct Clash {
    Round round = Round::charge;
    Facing facing = Facing::front;  ///< The side of the enemy that it strikes.
    bool rough = false;
    bool is_charged = false;
    bool is_flanked = false;

    /// The same round as the enemy fights it.
    [[nodiscard]] Clash reply() const {
        const Round opening = is_charged ? Round::charge : Round::first;
        return {round == Round::later ? round : opening, is_flanked ? Facing::flank : Facing::front,
                rough, round == Round::charge, facing != Facing::front};
    }
    /// SU-20: any round after this one.
    [[nodiscard]] Clash next() const { return {Round::later, facing, rough, false, is_flanked}; }

    /// Lists `rough` and `facing`.
    void describe_ground(FactList& facts);
};

}  // namespace astragal::successors
