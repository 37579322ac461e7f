#include "rules/marnon/actions/shoot.hpp"

#include "base/text.hpp"
#include "game/idle.hpp"
#include "rules/marnon/actions/hiding.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/model/gear.hpp"
#include "rules/marnon/model/weather.hpp"

namespace astragal::marnon {
namespace {

constexpr auto along_the_ground = "along the ground";
constexpr auto up_at_a_wall = "of the wall, when shooting up at it";
constexpr auto to_pierce = "to the second die, against full armour in cover";
constexpr auto in_partial_cover = "the target has partial cover";

// MA-31, MA-36: from what it carries or stands on.
bool has_own_cover(const Siege& siege, UnitId id) {
    const auto on = siege.unit(id).on;
    return is_sheltered(siege, id) || siege.machine_with(id) == Machine::siege_tower ||
           (on && siege.work(*on).has_parapet());
}

bool reaches(const Troops& shooters, Weapon weapon, Inches range, const RuleData& rules) {
    return is_within(rules.of(weapon).least, range) &&
           is_within(range, reach_of(shooters, weapon, rules));
}

void tell_reach(std::string_view who, const Troops& shooters, Weapon weapon, const RuleData& rules,
                Log& log) {
    if (shooters.rules.empty()) return;
    const Modifiers added = added_to_range(shooters, weapon, rules);
    if (!added.empty())
        log.note({}, "{} reaches {}.", who, reach_of(shooters, weapon, rules)).with(added);
}

Parties parties_to(const action::Shoot& shot, const Siege& siege) {
    const bool is_engine = weapon_in_hand(siege, shot.unit) != Weapon::bow;
    return {siege.name(shot.unit), siege.name(shot.target),
            RuleIds{}.add_if(is_engine && siege.is_garrison(shot.unit), ma(26))};
}

/// MA-31: the second die of each hit. Gives the kills.
int pierce_armour(const Volley& volley, int hits, int most, const RuleData& rules, Dice& dice,
                  Log& log) {
    Terms terms(On::pierce, volley.encounter(), rules, volley.on_pierce);
    const int needed = terms.needs(rules.kills.above_full);
    return terms.successes(hits, volley.parties.who, log, [&](int tries, int made) {
        const int kills = dice.successes(tries, needed, {volley.parties.who, "kills"});
        log.note({ma(31)}, "In full armour and in cover, a man who is hit dies only on {}: {}.",
                 needed, toll_text(log, kills, std::max(most - made, 0)))
            .with(dice.last())
            .with(terms.modifiers);
        return kills;
    });
}

}  // namespace

bool is_in_range(const Siege& siege, UnitId id, Inches range) {
    return reaches(Troops::of(siege, id), *weapon_in_hand(siege, id), range, siege.rules());
}

void note_reach(Scene& scene, UnitId id) {
    tell_reach(scene.name(id), Troops::of(scene, id), *weapon_in_hand(scene, id), scene.rules(),
               scene.log);
}

Objection why_no_missiles(const Siege& siege, UnitId id) {
    const Weather weather = siege.calendar().weather;
    if (siege.is_night()) return Refusal{"there is no shooting at night", ma(25)};
    if (is_windy(weather)) return Refusal{"strong winds stop all missiles", ma(33)};
    if (is_wet(weather) && weapon_in_hand(siege, id) == Weapon::cannon)
        return Refusal{"gunpowder will not burn in the wet", rule_of_the_wet(weather)};
    return std::nullopt;
}

Objection why_not_loaded(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    if (unit.deeds.has(Deed::dropped))
        return Refusal{"{unit} has dropped something this turn, and cannot also shoot", ma(27)};
    const bool is_bow = weapon_in_hand(siege, id) == Weapon::bow;
    if ((is_bow ? unit.ready_turn : siege.engine(*unit.engine).ready_turn) > siege.calendar().turn)
        return Refusal{"{unit} has shot, and is not yet ready again", ma(3)};
    return std::nullopt;
}

void spend_shot(Scene& scene, UnitId id) {
    const Weapon weapon = *weapon_in_hand(scene, id);
    Unit& unit = scene.unit(id);
    unit.deeds.add(Deed::shot);
    (weapon == Weapon::bow ? unit.ready_turn : scene.engine(*unit.engine).ready_turn) =
        scene.calendar().turn + scene.rules().of(weapon).reload;
}

namespace action {

Shoot Shoot::at(const Siege& siege, UnitId id, UnitId enemy) {
    const Weapon weapon = *weapon_in_hand(siege, id);
    return {id,
            enemy,
            siege.rules().of(weapon).least,
            std::max(siege.height_of(enemy) - siege.height_of(id), 0_in),
            has_own_cover(siege, enemy),
            weapon == Weapon::catapult ? figures_hit(siege, enemy) : siege.unit(id).figures};
}

bool Shoot::applies(const Siege& siege) const {
    return siege.can_fight(unit, target) && weapon_in_hand(siege, unit);
}

Objection Shoot::check_order(const Siege& siege) const {
    if (!weapon_in_hand(siege, unit))
        return Refusal{"{unit} has no bows, and no artillery that it can work", ma(39)};
    return siege.why_no_enemy(unit, target);
}

Objection Shoot::check_units(const Siege& siege) const {
    if (const Objection objection = check_order(siege)) return objection;
    if (const Objection objection = why_no_missiles(siege, unit)) return objection;
    if (const Objection objection = why_out_of_reach(siege, target)) return objection;
    return why_not_loaded(siege, unit);
}

Objection Shoot::check_turn(const Siege& siege) const {
    if (const Objection objection = why_busy(siege, unit)) return objection;
    return why_engaged(siege, target);
}

void Shoot::describe(FactList& facts, const Siege& siege) {
    const Shoot usual = at(siege, unit, target);
    const Weapon weapon = *weapon_in_hand(siege, unit);
    if (weapon == Weapon::catapult) describe_figures_hit(facts, figures, siege, target);
    facts.length("distance", distance, along_the_ground, usual.distance)
        .length("height", height, up_at_a_wall, usual.height);
    if (weapon != Weapon::catapult)
        facts.flag("cover", has_cover, in_partial_cover, usual.has_cover);
    if (weapon == Weapon::bow)
        facts.number("figures", figures, "that can shoot", {1, usual.figures}, usual.figures);
    umpire.describe(facts, "to hit", "shooter");
    if (weapon != Weapon::catapult && siege.muster(target).armour == Armour::full)
        on_pierce.describe(facts.under("pierce"), to_pierce);
    describe_test(facts, on_test);
}

Objection Shoot::check_facts(const Siege& siege) const {
    const Weapon weapon = *weapon_in_hand(siege, unit);
    const Inches least = siege.rules().of(weapon).least;
    const Inches reach = reach_of(Troops::of(siege, unit), weapon, siege.rules());
    if (is_within(least, range()) && is_within(range(), reach)) return std::nullopt;
    const RuleId rule = ma(height > 0_in ? 30 : weapon == Weapon::bow ? 1 : 3);
    if (range() > reach) {
        return Refusal{"the range to {other} is {measured}, and {unit} reaches {limit}", rule,
                       target, range(), reach};
    }
    return Refusal{"the range to {other} is {measured}, and {unit} needs at least {limit}", rule,
                   target, range(), least};
}

Impact Shoot::impact(const Siege& siege) const {
    return {.figures = figures,
            .is_foul = siege.is_garrison(unit),  // MA-39
            .parties = parties_to(*this, siege),
            .shooter = Troops::of(siege, unit),
            .target = Troops::of(siege, target),
            .umpire = umpire};
}

Volley Shoot::volley(const Siege& siege) const {
    const Weapon weapon = *weapon_in_hand(siege, unit);
    Parties parties = parties_to(*this, siege);
    parties.rules.add_if(has_cover && is_sheltered(siege, target), ma(36));
    return {.weapon = weapon,
            .figures = weapon == Weapon::bow ? std::optional(figures) : std::nullopt,
            .has_cover = has_cover,
            .distance = distance,
            .height = height,
            .targets = siege.unit(target).figures,
            .parties = parties,
            .shooter = Troops::of(siege, unit),
            .target = Troops::of(siege, target),
            .umpire = umpire,
            .on_pierce = on_pierce};
}

void Shoot::resolve(Scene& scene) const {
    const MoraleRoll test = MoraleRoll::after(Cause::missiles, scene, target, unit, on_test);
    spend_shot(scene, unit);
    if (weapon_in_hand(scene, unit) == Weapon::catapult) {
        note_reach(scene, unit);
        let_fall(scene, impact(scene), target, test);
        return;
    }
    const Volley shot = volley(scene);
    scene.foresee("Each shot", shot);
    foresee_test(scene, test);
    suffer(scene, target, scene.roll(shot).kills, test);
}

}  // namespace action

Encounter Volley::encounter() const {
    return {shooter, &target,
            Circumstances{When::shooting} | only_if(weapon != Weapon::bow, When::artillery) |
                only_if(has_cover, When::cover)};
}

Volley::Result Volley::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const bool is_bow = weapon == Weapon::bow;
    const Inches range = distance + height;
    RuleIds cited = RuleIds{ma(1)}.add_if(!is_bow, ma(3)).add(parties.rules);
    cited.add_if(height > 0_in, ma(30));
    tell_reach(parties.who, shooter, weapon, rules, log);
    if (!reaches(shooter, weapon, range, rules)) {
        log.note(cited, "At {}, {} is out of the reach of a {}.", range, parties.whom,
                 name_of(weapon));
        return {0, false};
    }

    // MA-31
    cited.add_if(has_cover, ma(31));
    const bool is_above_full = has_cover && target.armour == Armour::full;
    const auto armour =
        static_cast<Armour>(index_of(target.armour) + (has_cover && !is_above_full ? 1 : 0));
    Terms terms(On::hit, encounter(), rules, umpire);
    const int needed = terms.needs(score_to_kill(armour, rules));
    const int most = targets.value_or(std::numeric_limits<int>::max());

    const int count = dice_for(rules.of(weapon).dice * (is_bow ? *figures : 1), encounter(),
                               parties.who, rules, log);
    int kills = terms.successes(count, parties.who, log, [&](int tries, int made) {
        const int hits =
            dice.successes(tries, needed, {parties.who, is_above_full ? "hits" : "kills"});
        log.note(cited, "{} shoots {} at {}{}, needing {}: {}.", parties.who, range, parties.whom,
                 has_cover ? " in cover" : "", needed,
                 is_above_full ? Count{hits, "hit"}.text()
                               : toll_text(log, hits, std::max(most - made, 0)))
            .with(dice.last())
            .with(terms.modifiers);
        return hits;
    });
    if (is_above_full && kills > 0) kills = pierce_armour(*this, kills, most, rules, dice, log);
    return {std::min(kills, most), true};
}

Heading Volley::heading() {
    return {"shoot", "One unit's shot. For a catapult, see `impact`.",
            "figures=8 armour=half cover=true distance=11 height=3"};
}

void Volley::describe(FactList& facts, const RuleData& rules) {
    constexpr std::array weapons{Weapon::bow, Weapon::ballista, Weapon::cannon};
    const std::array names{name_of(weapons[0]), name_of(weapons[1]), name_of(weapons[2])};
    auto place = static_cast<int>(std::ranges::find(weapons, weapon) - weapons.begin());
    facts.choice("weapon", place, "what shoots", names, 0);
    weapon = weapons.at(static_cast<std::size_t>(place));
    facts.number("figures", figures, "with bows", {1, most_figures})
        .choice("armour", target.armour, "the target's", Armour::unarmoured)
        .also("target.armour")
        .flag("cover", has_cover, in_partial_cover)
        .length("distance", distance, along_the_ground, 0_in)
        .length("height", height, up_at_a_wall, 0_in)
        .number("targets", targets, "the figures that there are to kill", {1, most_figures});
    umpire.describe(facts, "to hit", "shooter");
    on_pierce.describe(facts.under("pierce"), to_pierce);
    if (!lists_circumstances(facts, shooter, target)) return;
    shooter.describe(facts.under("shooter"), rules);
    target.describe_but_armour(facts.under("target"), rules);
}

void Volley::check(const RuleData& /*rules*/) const {
    if (weapon == Weapon::bow && !figures) refuse("figures: say how many have bows");
}

void Volley::note_idle(const RuleData& /*rules*/, Log& log) const {
    if (weapon != Weapon::bow && figures)
        astragal::note_idle(log, ma(39), "figures", "an engine has its own dice");
    if (on_pierce.value != 0 && (!has_cover || target.armour != Armour::full))
        astragal::note_idle(log, ma(31), "pierce.modifier",
                            "only full armour in cover has a second die");
}

}  // namespace astragal::marnon
