#include "game/table_play.hpp"
#include "rules/hail_caesar/actions/charge.hpp"
#include "rules/hail_caesar/actions/disorder.hpp"
#include "rules/hail_caesar/actions/evade.hpp"
#include "rules/hail_caesar/actions/melee.hpp"
#include "rules/hail_caesar/actions/order.hpp"
#include "rules/hail_caesar/actions/shoot.hpp"
#include "rules/hail_caesar/table/corrections.hpp"

namespace astragal::hail_caesar {
namespace {

// On screen the log is told of an action as it is measured, and the figures are moved. Here it is
// told what the umpire has said, and he is told what to move.

struct OrderEntry : action::GiveOrder {
    void resolve(const Scene& scene) const {
        const Rank rank = giver(scene);
        scene.log.note(RuleIds{}.add_if(rank == Rank::general, hc(77)),
                       "{} gives an order to {}{}.", scene.commander_of(unit, rank).name,
                       scene.name(unit), with.empty() ? "" : " and its group");
        for (const auto& [id, moves] : GiveOrder::resolve(scene).obedient) {
            if (scene.unit(id).formation == Formation::square) {
                scene.log.note({hc(74)}, "{} may leave its square, but not move.", scene.name(id));
            } else {
                scene.tell_of_pace(id, gait(), scene.log);
            }
        }
    }
    [[nodiscard]] OrderEntry for_odds() const { return *this; }
};

struct EvasionEntry : action::Evade {
    void resolve(const Scene& scene) const {
        const int moves = Evade::resolve(scene);
        scene.tell_of_pace(unit, Gait::ordinary, scene.log);
        scene.log.note({hc(36)}, "Move {} {} away. If {} still reaches it, correct it to broken.",
                       scene.name(unit), scene.move_of(unit) * moves, scene.name(target));
    }
    [[nodiscard]] EvasionEntry for_odds() const { return *this; }
};

struct ShotEntry : action::Shoot {
    void resolve(const TableScene& scene) const {
        // He could not be cautioned until he had said that these are no closing shots.
        if (const Objection early = check_shooting_phase(scene);
            early && !aim.closing && !check_turn(scene))
            note_overruling(early->explain(unit, scene.names()), scene.log);
        scene.log.note({hc(48)}, "{} shoots at {}.", scene.name(unit), scene.name(target));
        const Effect effect = Shoot::resolve(scene);
        scene.sheet.find_refuges();
        if (aim.closing && goes_back(effect)) {
            scene.log.note({hc(49)}, "The charge of {} is stopped. Move it back one move.",
                           scene.name(target));
        } else if (effect == Effect::wavers && !aim.closing && holds) {
            scene.log.note({hc(18)}, "If {} retreats instead, correct its disorder.",
                           scene.name(target));
        }
    }
    [[nodiscard]] ShotEntry for_odds() const { return *this; }
};

/// A charge, with how the two then stand.
struct PlacedCharge : action::Charge {
    std::vector<Placing> placings{};

    void describe(FactList& facts, const Forces& forces) {
        Charge::describe(facts, forces);
        placings = {{unit}, {target}};
        placings.front().describe(facts, forces, false);
        placings.back().describe(facts, forces, !forces.roster.is_engaged(target));
    }
    [[nodiscard]] Objection check_facts(const Forces& forces) const {
        if (const Objection objection = why_not_placed(placings, forces)) return objection;
        return Charge::check_facts(forces);
    }
    void resolve(const TableScene& scene) const {
        scene.log.note({hc(11)}, "{} {} the {} of {}.", scene.name(unit),
                       is_charging ? "charges" : "meets", name_of(facing), scene.name(target));
        if (comes_late(scene)) scene.log.note({hc(52)}, "They first fight in the next turn.");
        scene.sheet.remember(placings, scene.log);
        Charge::resolve(scene);
        place_commanders(placings, scene);
    }
};

// HC-20, HC-22
void tell_who_goes_back(const Scene& scene, const Aftermath& round) {
    const Inches distance = scene.rules().movement.give_ground;
    for (std::size_t group = 0; group < round.encounter.units.size(); ++group) {
        if (!goes_back(round.conditions(group)[0].test)) continue;
        const UnitId id = round.encounter.units[group].front();
        if (round.fight.verdict.ending == Ending::separate) {
            scene.log.note({hc(20)}, "Move {} back {}. {}.", scene.name(id), distance,
                           round.fight.verdict.winner == Winner::draw
                               ? "Nobody follows up a draw"
                               : "A square does not follow up");
        } else if (scene.roster.is_engaged(id)) {
            scene.log.note({hc(20), hc(22)},
                           "Move {} back {}. If its enemy does not follow up, part them.",
                           scene.name(id), distance);
        }
    }
}

// HC-73
void tell_of_stampedes(const Scene& scene, const Aftermath& round) {
    for (const UnitId id : round.stampeded()) {
        scene.log.note({hc(73)},
                       "{} has stampeded. Correct every unit within {} of it to disordered, on "
                       "either side, and take it off the table.",
                       scene.name(id), scene.rules().melee.stampede_range);
    }
}

/// A round, after the charge that begins it if the two are not yet fighting.
struct MeleeEntry : action::Melee {
    std::optional<PlacedCharge> charge{};

    [[nodiscard]] Objection check_units(const Forces& forces) const {
        const action::Charge meeting{unit, target};
        if (!meeting.applies(forces)) return std::nullopt;
        if (const Objection objection = meeting.check_units(forces)) return objection;
        if (!meeting.comes_late(forces)) return std::nullopt;
        return Refusal{
            "that fight has had its round this turn; take the round back and enter {unit} "
            "first, or enter its charge to be fought next turn",
            hc(52)};
    }
    void describe(FactList& facts, const Forces& forces) {
        if (const action::Charge meeting{unit, target}; meeting.applies(forces)) {
            charge.emplace(PlacedCharge{meeting}).describe(facts, forces);
            placings = charge->placings;
            describe_modifiers(facts, forces);
        } else {
            Melee::describe(facts, forces);
        }
    }
    [[nodiscard]] Objection check_facts(const Forces& forces) const {
        return charge ? charge->check_facts(forces) : Melee::check_facts(forces);
    }
    void resolve(const TableScene& scene) const {
        if (charge) charge->resolve(scene);
        scene.sheet.remember(placings, scene.log);
        const Aftermath round = Melee::resolve(scene);
        tell_of_stampedes(scene, round);
        tell_who_goes_back(scene, round);
        scene.sheet.find_refuges();
    }
    [[nodiscard]] MeleeEntry for_odds() const { return *this; }
};

struct ChargeEntry : PlacedCharge {
    [[nodiscard]] MeleeEntry for_odds() const { return {{unit, target}, *this}; }
};

/// The end of a phase, with what the umpire says of the rolls that are then made.
struct PhaseEnd : NextPhase<Scoresheet> {
    std::vector<Recovery> rolls{};

    void describe(const FactList& all, const Scoresheet& sheet) {
        rolls = recoveries_due(sheet.forces());
        for (Recovery& each : rolls) {
            FactList facts = all.under(sheet.names().handle(each.unit));
            if (each.temper == Temper::brave)
                facts.flag("clear", each.is_clear, "it is far enough from the enemy to rally");
            each.umpire.describe(facts, "to its roll to recover");
        }
    }
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const {
        sheet.next_phase(rolls, dice, log);
    }
};

constexpr auto duties = duties_of<Scoresheet, MeleeEntry, ShotEntry, ChargeEntry, EvasionEntry,
                                  Parting<Scoresheet>, OrderEntry, action::FeignFlight,
                                  action::Pass, UnitCorrection, PhaseEnd, TurnCorrection>;

}  // namespace

std::unique_ptr<Game> table_game(Scoresheet start) {
    return game_of<TablePlay<Scoresheet, duties>>(std::move(start));
}

}  // namespace astragal::hail_caesar
