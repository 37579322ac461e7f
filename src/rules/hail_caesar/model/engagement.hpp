#pragma once

#include "dice/rounds/position.hpp"
#include "field/facing.hpp"
#include "game/umpire_modifier.hpp"
#include "rules/hail_caesar/model/fighter.hpp"

namespace astragal::hail_caesar {

/// How a fighting unit comes to a round. `first` is a first round without a charge.
enum class Round : std::uint8_t { charging, first, later };
BOOST_DESCRIBE_ENUM(Round, charging, first, later)

/// Who won a round.
enum class Winner : std::uint8_t { none, attacker, defender, draw };
BOOST_DESCRIBE_ENUM(Winner, none, attacker, defender, draw)

/// What the ground does for a fighting unit. The screen measures it, and an umpire and the
/// calculator are asked for it.
struct Vantage {
    bool uphill = false;

    void describe(FactList& facts, const Vantage& usual) {
        facts.flag("uphill", uphill, "it has the higher ground", usual.uphill);
    }
    bool operator==(const Vantage&) const = default;
};

/// All that a fighting unit has from its place on the table.
struct Footing : Vantage {
    std::vector<UnitId> supports{};

    bool operator==(const Footing&) const = default;
};
BOOST_DESCRIBE_STRUCT(Footing, (), (supports, uphill))

/// HC-54: for a fighting unit's rolls, in every round.
struct FightModifiers {
    UmpireModifier hits, saves, test;

    /// With a `role`, each is taken under that prefix too.
    void describe(const FactList& facts, std::optional<std::string_view> role = std::nullopt) {
        const auto also = [&](std::string_view roll) {
            return role ? std::optional(path_to(*role, roll)) : std::nullopt;
        };
        hits.describe(facts, "to hit", role);
        saves.describe(facts.under("saves"), "to its saves", also("saves"));
        test.describe(facts.under("test"), "to its break test", also("test"));
    }
};

/// A fighting unit and its supports.
struct Group {
    /// The fighting unit first.
    std::vector<Fighter> units;
    Round round = Round::first;
    /// The side of its enemy that it strikes.
    Facing facing = Facing::front;
    int commander = 0;  ///< Attacks added.
    bool wild_spent = false;
    bool closed_ranks = false;
    Vantage vantage{};
    FightModifiers umpire{};

    [[nodiscard]] const Fighter& leader() const { return units.front(); }
};

/// One unit against one or several, as the fight begins. It does not change as they fight.
struct Engagement {
    const RuleData* rules = nullptr;
    /// The attackers in order, then the defender, who strikes the first of them that still stands.
    std::vector<Group> groups;
    Winner previous = Winner::none;
    bool closing_shots = false;
    bool commanders_risk = false;

    [[nodiscard]] std::size_t defender() const { return groups.size() - 1; }
    [[nodiscard]] bool has_commander() const {
        return std::ranges::any_of(groups, [](const Group& group) { return group.commander > 0; });
    }
    /// HC-74: the side of `target` that a group strikes. A square is all front.
    [[nodiscard]] Facing side_struck(std::size_t group, std::size_t target) const {
        return groups[target].leader().is_square() ? Facing::front : groups[group].facing;
    }
    [[nodiscard]] Winner side_of(std::size_t group) const {
        return group == defender() ? Winner::defender : Winner::attacker;
    }
};

/// HC-72: how a freshly raised unit takes its first round.
enum class Nerve : std::uint8_t { usual, falters, eager };

/// What fighting has done to one unit. It is small because exact odds keep very many.
struct Condition {
    std::uint8_t casualties : 5;
    bool has_fought : 1;  ///< A round of this engagement. It is kept only if a test may ask.
    Nerve nerve : 2;
    Effect test : 4;  ///< Before the round's tests, `breaks` marks a unit that is shattered.
    bool disordered : 1;
    bool valiant_spent : 1;
    bool commander_fell : 1;
    bool unused : 1;  ///< A Plain value has no gaps.
};

enum class Ending : std::uint8_t {
    continues,
    attacker_breaks,
    defender_breaks,
    both_break,
    separate
};
BOOST_DESCRIBE_ENUM(Ending, continues, attacker_breaks, defender_breaks, both_break, separate)

/// A group's, the fighting unit first.
using Conditions = std::array<Condition, 1 + room_for_supports>;

/// One side's groups. The defender has only one.
using Force = rounds::Force<Conditions, room_for_attackers>;

/// How the last round went.
struct Verdict {
    Winner winner;
    std::uint8_t margin;
    Ending ending;
    bool is_first_round : 1;  ///< None has been fought yet.
    // For the round's tests alone: HC-5, HC-73, and the attacker that the defender struck.
    bool is_defender_flanked : 1;
    bool has_elephant_won : 1;
    std::uint8_t struck : 5;

    [[nodiscard]] bool is_over() const { return ending != Ending::continues; }
};

inline constexpr Side attacking = Side::first;
inline constexpr Side defending = Side::second;

/// All that changes in a fight.
using Fight = rounds::Position<Force, Verdict>;

using rounds::GroupPlace;

inline GroupPlace place_of(const Engagement& engagement, std::size_t group) {
    return group == engagement.defender() ? GroupPlace{defending} : GroupPlace{attacking, group};
}

template <class AnyFight>
auto& conditions_of(const Engagement& engagement, AnyFight& fight, std::size_t group) {
    const GroupPlace place = place_of(engagement, group);
    return fight.forces[place.side][place.group];
}

inline void set_casualties(Condition& unit, int casualties) {
    constexpr unsigned five_bits = 0x1F;
    static_assert(most_stamina <= five_bits);
    unit.casualties = static_cast<unsigned>(casualties) & five_bits;
}

}  // namespace astragal::hail_caesar
