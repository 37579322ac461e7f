#include "game/table_play.hpp"
#include "rules/successors/actions/berserk.hpp"
#include "rules/successors/actions/casualties.hpp"
#include "rules/successors/actions/charge.hpp"
#include "rules/successors/actions/commander.hpp"
#include "rules/successors/actions/melee.hpp"
#include "rules/successors/actions/morale.hpp"
#include "rules/successors/actions/shoot.hpp"
#include "rules/successors/actions/turn.hpp"
#include "rules/successors/table/corrections.hpp"

namespace astragal::successors {
namespace {

// On screen the log is told of a charge or a shot as it is measured. Here it is told what the
// umpire has said.

void announce(const action::Charge& charge, const Scene& scene) {
    if (const Objection overruled = charge.why_unwilling(scene))
        note_overruling(overruled->explain(charge.unit, scene.names()), scene.log);
    scene.log.note(RuleIds{su(43)}.add_if(charge.countercharge, su(47)), "{} {} the {} of {}{}.",
                   scene.name(charge.unit), charge.is_unhindered ? "charges" : "meets",
                   name_of(charge.facing), scene.name(charge.target),
                   charge.countercharge ? ", meeting its charge" : "");
}

struct ShotEntry : action::Shoot {
    void resolve(const Scene& scene) const {
        scene.log.note(RuleIds{}.add_if(from_hold, su(7)), "{} shoots {}at {}.", scene.name(unit),
                       from_hold ? "from hold " : "", scene.name(target));
        action::Shoot::resolve(scene);
    }
};

/// A melee, after the charge that begins it if the two are not yet fighting.
struct MeleeEntry : action::Melee {
    action::Charge charge{};

    [[nodiscard]] bool is_fresh(const Forces& forces) const {
        return action::Charge{unit, target}.applies(forces);
    }
    [[nodiscard]] Objection check_units(const Forces& forces) const {
        return is_fresh(forces) ? action::Charge{unit, target}.check_units(forces) : std::nullopt;
    }
    void describe(FactList& facts, const Forces& forces) {
        charge.unit = unit;
        charge.target = target;
        if (is_fresh(forces)) charge.describe(facts, forces);
        action::Melee::describe(facts, forces);
    }
    [[nodiscard]] Objection check_facts(const Forces& forces) const {
        return is_fresh(forces) ? charge.check_facts(forces) : std::nullopt;
    }
    void resolve(const Scene& scene) const {
        const bool begins = is_fresh(scene);
        remove_the_dead(scene);
        if (!scene.unit(unit).is_present() || !scene.unit(target).is_present()) return;
        if (begins) {
            announce(charge, scene);
            charge.resolve(scene);
        }
        action::Melee::resolve(scene);
    }
    [[nodiscard]] MeleeEntry for_odds() const { return *this; }
};

struct ChargeEntry : action::Charge {
    void resolve(const Scene& scene) const {
        announce(*this, scene);
        action::Charge::resolve(scene);
    }
    [[nodiscard]] MeleeEntry for_odds() const { return {{unit, target}, *this}; }
};

/// The end of a phase, with the roll for initiative if that begins a turn.
struct NextEntry : NextPhase<Scoresheet> {
    Initiative initiative{};

    void describe(FactList& facts, const Scoresheet& sheet) {
        const Phase phase = sheet.record.clock.phase;
        if (phase != Phase::deployment && phase != Phase::march) return;
        for (const Side side : both_sides) initiative.sides[side] = sheet.setup->sides[side];
        initiative.describe(facts, *sheet.setup->rules);
    }
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const {
        next_phase(sheet.scene(dice, log), sheet.record.clock, initiative.umpire);
    }
};

constexpr auto duties =
    duties_of<Scoresheet, MeleeEntry, ShotEntry, ChargeEntry, Parting<Scoresheet>, action::Join,
              action::Risk, action::MoraleTest, action::Berserk, UnitCorrection, NextEntry,
              action::AllMelees, TurnCorrection>;

}  // namespace

std::unique_ptr<Game> table_game(Scoresheet start) {
    return game_of<TablePlay<Scoresheet, duties>>(std::move(start));
}

}  // namespace astragal::successors
