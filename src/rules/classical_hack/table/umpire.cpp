#include "game/table_play.hpp"
#include "rules/classical_hack/actions/charge.hpp"
#include "rules/classical_hack/actions/melee.hpp"
#include "rules/classical_hack/actions/morale.hpp"
#include "rules/classical_hack/actions/move.hpp"
#include "rules/classical_hack/actions/place.hpp"
#include "rules/classical_hack/actions/pursuit.hpp"
#include "rules/classical_hack/actions/shoot.hpp"
#include "rules/classical_hack/actions/works.hpp"
#include "rules/classical_hack/table/corrections.hpp"

namespace astragal::classical_hack {
namespace {

// On screen the log is told of a move as it is made. Here it is told what the umpire has said, and
// what he must now do with the figures.

void enter(const action::Charge& charge, const Scene& scene) {
    const UnitId party = charge.party(scene);
    const std::optional<Contact> melee = charge.contact(scene);
    scene.log.note({}, "{} {} {}.", scene.name(party), melee ? "meets" : "reaches",
                   scene.name(melee ? melee->defender : charge.target));
    if (charge.resolve(scene))
        scene.log.note({ch(42)}, "{} can land, if there is room.", scene.name(party));
}

/// A melee, after the charge that begins it if the two are not yet fighting.
struct MeleeEntry : action::Melee {
    action::Charge charge{};

    [[nodiscard]] bool is_fresh(const Forces& forces) const {
        return find_contact(forces.roster.contacts, unit, target) == nullptr;
    }
    [[nodiscard]] bool applies(const Forces& forces) const {
        return !is_fresh(forces) ||
               (forces.muster(target).can_fight() && action::Charge{unit, target}.applies(forces));
    }
    [[nodiscard]] Objection check_units(const Forces& forces) const {
        return is_fresh(forces) ? action::Charge{unit, target}.check_units(forces) : std::nullopt;
    }
    [[nodiscard]] Objection check_turn(const Forces& forces) const {
        if (auto objection = action::Melee::check_turn(forces)) return objection;
        return is_fresh(forces) ? forces.why_not_free(unit) : std::nullopt;
    }
    void describe(FactList& facts, const Forces& forces) {
        charge.unit = unit;
        charge.target = target;
        if (is_fresh(forces)) charge.describe(facts, forces);
        describe_blows(facts, forces);
    }
    /// CH-48: a modifier for each unit that will strike.
    void describe_blows(FactList& facts, const Forces& forces) {
        std::vector<Contact> contacts = forces.roster.contacts;
        const Contact pair = is_fresh(forces) ? *charge.contact(forces) : Contact{unit, target};
        contacts.push_back(pair);
        for (const UnitId id : joined_to(contacts, pair.attacker)) {
            std::optional<std::string_view> role;
            if (pair.involves(id)) role = id == pair.attacker ? "attacker" : "defender";
            umpire[id].describe(facts.under(forces.names().handle(id)), "to its factor", role);
        }
    }
    [[nodiscard]] Objection check_facts(const Forces& forces) const {
        return is_fresh(forces) ? charge.check_facts(forces) : std::nullopt;
    }
    void resolve(const Scene& scene) const {
        if (!is_fresh(scene)) {
            action::Melee::resolve(scene);
        } else if (scene.log.foresees()) {
            foresee_first_round(charge, umpire, scene);
        } else {
            const Contact melee = *charge.contact(scene);
            enter(charge, scene);
            if (find_contact(scene.roster.contacts, melee.attacker, melee.defender) != nullptr)
                action::Melee{melee.attacker, melee.defender, umpire}.resolve(scene);
        }
    }
    [[nodiscard]] MeleeEntry for_odds() const { return *this; }
};

struct ChargeEntry : action::Charge {
    void resolve(const Scene& scene) const { enter(*this, scene); }
    [[nodiscard]] MeleeEntry for_odds() const { return {{unit, target}, *this}; }
};

struct TestEntry : action::MoraleTest {
    void resolve(const Scene& scene) const {
        if (action::MoraleTest::resolve(scene) != Upshot::routs) return;
        scene.log.note({ch(16)},
                       "Its friends within {} of any point of its flight must test, once a turn.",
                       scene.rules().morale.rout_distance);
    }
};

struct PursuitEntry : action::Pursue {
    void resolve(const Scene& scene) const {
        action::Pursue::resolve(scene);
        const Inches move = scene.tell_move(unit);
        scene.log.note({ch(43)}, "{} pursues {} for {}.", scene.name(unit), scene.name(target),
                       move);
    }
};

struct ReachEntry : action::Reach {
    void resolve(const Scene& scene) const {
        const Inches far = action::Reach::resolve(scene);
        scene.log.note({ch(3)}, "{} can {} {}.", scene.name(unit), is_charging ? "charge" : "move",
                       far);
    }
};

struct RunEntry : action::Run {
    void resolve(const Scene& scene) const {
        const Inches far = action::Run::resolve(scene);
        scene.log.note({}, "{} can run {}.", scene.name(unit), far);
    }
};

struct SetDownEntry : action::SetDown {
    void resolve(const Scene& scene) const {
        const bool lands = scene.is_afloat(unit);
        scene.log.note({lands ? ch(29) : ch(40)}, "{} {} from {}.", scene.name(unit),
                       lands ? "lands" : "comes down", scene.name(scene.footing(unit)));
        action::SetDown::resolve(scene);
    }
};

/// CH-2, CH-48: ends the shooting as `next` does. It is apart, so that `next` needs no form.
struct InitiativeEntry : NextPhase<Scoresheet> {
    static constexpr auto verb = "initiative";
    static constexpr auto title = "Modify the initiative";

    PerSide<UmpireModifier> umpire{};

    [[nodiscard]] static bool applies(const Scoresheet& sheet) {
        return sheet.record.clock.phase == Phase::shooting;
    }
    void describe(FactList& facts, const Scoresheet& sheet) {
        for (const Side side : both_sides) {
            umpire[side].describe(facts.under(side == Side::first ? "first" : "second"),
                                  "to the initiative of " + sheet.setup->sides[side]);
        }
    }
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const {
        sheet.next_phase(dice, log, umpire);
    }
};

constexpr auto duties =
    duties_of<Scoresheet, MeleeEntry, action::Bombard, action::Shoot, action::Batter, action::Drop,
              action::Catch, action::Place, ChargeEntry, PursuitEntry, action::Storm,
              Parting<Scoresheet>, action::Fill, TriesCorrection, Restoration, action::Build,
              action::Flee, action::Push, TestEntry, ReachEntry, RunEntry, action::Sway,
              action::EnterShoals, SetDownEntry, action::Barricade, action::Pad, UnitCorrection,
              NextPhase<Scoresheet>, RaceCorrection, TurnCorrection, InitiativeEntry>;

}  // namespace

std::unique_ptr<Game> table_game(Scoresheet start) {
    return game_of<TablePlay<Scoresheet, duties>>(std::move(start));
}

}  // namespace astragal::classical_hack
