#pragma once

#include "game/action.hpp"
#include "rules/hail_caesar/model/clock.hpp"

namespace astragal::hail_caesar {

/// Who stands in support of whom (HC-12). The screen measures that, and a real table keeps what the
/// umpire has said. This class by itself knows of no supports.
class Neighbours {
public:
    virtual ~Neighbours() = default;

    /// Those of a fighting unit, whether or not they have taken part this turn.
    [[nodiscard]] virtual std::vector<UnitId> supports_in_place(UnitId /*fighter*/) const {
        return {};
    }
    [[nodiscard]] virtual bool is_support_of(UnitId id, UnitId fighter) const {
        return std::ranges::count(supports_in_place(fighter), id) > 0;
    }
    /// As an umpire last gave it.
    [[nodiscard]] virtual Footing last_footing(UnitId /*fighter*/) const { return {}; }
};

/// The man who leads a division or the army at present (HC-47, HC-77).
struct Commander {
    std::string_view name;
    int leadership = 0;
    bool may_reroll = false;  ///< HC-32: the general's re-roll is still to be had.
};

/// What a move is for, which a special rule may ask.
enum class Gait : std::uint8_t { ordinary, charging };

inline constexpr Refusal in_disorder{"{unit} is disordered", hc(23)};
inline constexpr Refusal one_to_a_fight{
    "{unit} may have its commander or the general in its fight, but not both", hc(77)};
inline constexpr Refusal busy_supporting{"{unit} is supporting a fight", hc(12)};

/// What an action may know: the armies, the time and the supports, and no positions.
struct Forces {
    const Setup& setup;
    const Clock& clock;
    const Roster& roster;
    const Neighbours& neighbours;

    [[nodiscard]] const RuleData& rules() const { return *setup.rules; }
    [[nodiscard]] const UnitNames& names() const { return setup.names; }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup.names.label(id); }
    /// "B1, B2"
    [[nodiscard]] std::string handles(std::span<const UnitId> units) const;

    [[nodiscard]] const Unit& unit(UnitId id) const { return roster.units[id]; }
    [[nodiscard]] const Profile& profile(UnitId id) const { return setup.musters[id].profile; }
    [[nodiscard]] Side side_of(UnitId id) const { return setup.musters[id].side; }
    [[nodiscard]] bool has(UnitId id, Deed deed) const { return unit(id).deeds.has(deed); }
    [[nodiscard]] bool is_shaken(UnitId id) const {
        return profile(id).is_shaken_by(unit(id).casualties);
    }
    [[nodiscard]] Fighter fighter(UnitId id) const {
        return {name(id),
                profile(id),
                unit(id).formation,
                unit(id).casualties,
                unit(id).disordered,
                unit(id).valiant_spent};
    }

    /// HC-53: what holds of a unit as it is ordered, or moves.
    [[nodiscard]] Circumstances on_the_move(UnitId id, Gait gait) const;
    /// HC-35: one move over open ground.
    [[nodiscard]] Inches move_of(UnitId id, Gait gait = Gait::ordinary) const;
    /// Names any special rules that change that.
    void tell_of_pace(UnitId id, Gait gait, Log& log) const;

    [[nodiscard]] DivisionId division_of(UnitId id) const { return setup.musters[id].division; }
    [[nodiscard]] const Division& division(UnitId id) const {
        return roster.divisions[division_of(id)];
    }
    /// HC-77: null unless its army has one who is over the division commanders.
    [[nodiscard]] const General* general_of(UnitId id) const {
        const std::optional<General>& general = roster.generals[side_of(id)];
        return general ? &*general : nullptr;
    }
    /// The army must have a man of that rank.
    [[nodiscard]] const Officer& officer(UnitId id, Rank rank) const {
        if (rank == Rank::general) return *general_of(id);
        return division(id);
    }
    /// HC-77: he has been called on to give the next order to its division.
    [[nodiscard]] bool is_general_called(UnitId id) const;
    /// HC-77: who would give a unit its next order.
    [[nodiscard]] Rank rank_over(UnitId id) const;
    [[nodiscard]] Commander commander_of(UnitId id, Rank rank) const;
    /// HC-32, HC-47: why he can give no order.
    [[nodiscard]] Objection why_silent(UnitId id, Rank rank) const;
    /// HC-25: the attacks that he adds to a unit.
    [[nodiscard]] int attacks_added_to(UnitId id, Rank rank) const {
        const bool exists = rank == Rank::commander || general_of(id) != nullptr;
        return exists ? officer(id, rank).attacks_for(id) : 0;
    }
    /// The same, by whichever of them is in its fight.
    [[nodiscard]] int attacks_added_to(UnitId id) const {
        return attacks_added_to(id, Rank::commander) + attacks_added_to(id, Rank::general);
    }

    /// HC-7, HC-12: whether a unit is fit to support `fighter`, wherever it stands.
    [[nodiscard]] bool is_fit_to_support(UnitId id, UnitId fighter) const {
        return !unit(id).broken && !has(id, Deed::moved_shaken) && !roster.is_engaged(id) &&
               can_support(profile(id), unit(id).formation, profile(fighter));
    }
    /// The supports of every fight, which count as engaged (HC-12).
    [[nodiscard]] std::vector<UnitId> all_supports() const;
    [[nodiscard]] bool is_supporting(UnitId id) const;
    /// Whether it supports a fight that is under way. The neighbours of a charge are not held by it
    /// before its first round, so that a line can charge, or be charged, unit by unit.
    [[nodiscard]] bool is_held_in_support(UnitId id) const;

    /// HC-23, HC-44, HC-49: why a unit can do nothing but stand.
    [[nodiscard]] Objection why_not_free(UnitId id) const;
    /// HC-44
    [[nodiscard]] Objection why_retiring(UnitId id) const;
    /// Why `target` is not an enemy on the table.
    [[nodiscard]] Objection why_no_target(UnitId id, UnitId target) const;
};

/// The same, for an action that is being resolved.
struct Scene : Forces {
    Clock& clock;
    Roster& roster;
    Dice& dice;
    Log& log;

    [[nodiscard]] EnumSet<Deed>& deeds(UnitId id) const { return roster.units[id].deeds; }
    [[nodiscard]] Officer& officer(UnitId id, Rank rank) const {
        if (rank == Rank::general) return *roster.generals[side_of(id)];
        return roster.divisions[division_of(id)];
    }
    /// HC-21: for a unit that has failed its break test.
    void remove(UnitId id) const {
        roster.remove(setup, id);
        log.note({hc(21)}, "{} is removed.", name(id));
    }
};

}  // namespace astragal::hail_caesar
