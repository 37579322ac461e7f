#pragma once

#include "rules/hail_caesar/actions/fight.hpp"
#include "rules/hail_caesar/actions/placing.hpp"

namespace astragal::hail_caesar {

/// HC-30, HC-49: the units of the whole fight that a contact is part of, each with the contact in
/// which it strikes. The last is the one that the others all fight.
std::vector<std::pair<UnitId, Contact>> fighters_around(const Roster& roster,
                                                        const Contact& contact);

Group group_of(const Forces& forces, UnitId id, const Contact& contact, const Footing& footing);

/// The dice of a round, and the units that each of its groups stands for.
struct Encounter {
    Combat combat;
    std::vector<std::vector<UnitId>> units;

    [[nodiscard]] UnitId defender() const { return units.back().front(); }
    /// What the calculator takes for fighting it out.
    [[nodiscard]] Call call_to_the_finish() const;
    /// HC-12: neither its fights nor its supports count again this turn.
    void mark_fought(Roster& roster) const;
};

/// What a round has come to, for whoever moves the figures.
struct Aftermath {
    Encounter encounter;
    Fight fight;
    /// All that there were before any were parted by a draw.
    std::vector<Contact> contacts;

    [[nodiscard]] const Conditions& conditions(std::size_t group) const {
        return conditions_of(encounter.combat.engagement, fight, group);
    }
    /// HC-73: they are off the roster, but have yet to disorder those around them.
    [[nodiscard]] std::vector<UnitId> stampeded() const;
};

namespace action {

/// HC-3: a round of the fight that two units are in, with all who are joined to it.
struct Melee {
    static constexpr auto verb = "melee";
    static constexpr auto title = "Melee";

    UnitId unit{};
    UnitId target{};
    /// A fighting unit that has none here stands as the umpire last said.
    std::vector<Placing> placings{};

    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Forces& forces) const {
        return why_not_placed(placings, forces);
    }
    [[nodiscard]] Aftermath resolve(const Scene& scene) const;

    /// HC-54: that part of `describe` which is for this round alone.
    void describe_modifiers(const FactList& facts, const Forces& forces);
    [[nodiscard]] Encounter encounter(const Forces& forces) const;
};

}  // namespace action

}  // namespace astragal::hail_caesar
