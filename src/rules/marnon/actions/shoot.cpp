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
constexpr auto in_partial_cover = "the target has partial cover";

// MA-31, MA-36: from what it carries or stands on.
bool has_own_cover(const Siege& siege, UnitId id) {
    const auto on = siege.unit(id).on;
    return is_sheltered(siege, id) || siege.machine_with(id) == Machine::siege_tower ||
           (on && siege.work(*on).has_parapet());
}

}  // namespace

bool is_in_range(Weapon weapon, Inches range, const RuleData& rules) {
    return is_within(rules.of(weapon).least, range) && is_within(range, rules.of(weapon).reach);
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
}

Objection Shoot::check_facts(const Siege& siege) const {
    const Weapon weapon = *weapon_in_hand(siege, unit);
    if (is_in_range(weapon, range(), siege.rules())) return std::nullopt;
    const WeaponData& data = siege.rules().of(weapon);
    const RuleId rule = ma(height > 0_in ? 30 : weapon == Weapon::bow ? 1 : 3);
    if (range() > data.reach) {
        return Refusal{"the range to {other} is {measured}, and {unit} reaches {limit}", rule,
                       target, range(), data.reach};
    }
    return Refusal{"the range to {other} is {measured}, and {unit} needs at least {limit}", rule,
                   target, range(), data.least};
}

void Shoot::resolve(Scene& scene) const {
    const Weapon weapon = *weapon_in_hand(scene, unit);
    const bool is_garrison = scene.is_garrison(unit);
    Parties parties{scene.name(unit), scene.name(target)};
    parties.rules.add_if(weapon != Weapon::bow && is_garrison, ma(26));
    spend_shot(scene, unit);
    if (weapon == Weapon::catapult) {
        let_fall(scene, {figures, is_garrison, parties}, target);  // MA-39: the garrison's is foul.
        return;
    }
    parties.rules.add_if(has_cover && is_sheltered(scene, target), ma(36));
    const Volley volley{.weapon = weapon,
                        .figures = weapon == Weapon::bow ? std::optional(figures) : std::nullopt,
                        .armour = scene.muster(target).armour,
                        .has_cover = has_cover,
                        .distance = distance,
                        .height = height,
                        .targets = scene.unit(target).figures,
                        .parties = parties};
    scene.foresee("Each shot", volley);
    foresee_test(scene);
    suffer(scene, target, scene.roll(volley).kills, Cause::missiles);
}

}  // namespace action

Volley::Result Volley::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const bool is_bow = weapon == Weapon::bow;
    const Inches range = distance + height;
    RuleIds cited = RuleIds{ma(1)}.add_if(!is_bow, ma(3)).add(parties.rules);
    cited.add_if(height > 0_in, ma(30));
    if (!is_in_range(weapon, range, rules)) {
        log.note(cited, "At {}, {} is out of the reach of a {}.", range, parties.whom,
                 name_of(weapon));
        return {0, false};
    }

    // MA-31
    const bool is_above_full = has_cover && armour == Armour::full;
    const int needed = score_to_kill(
        static_cast<Armour>(index_of(armour) + (has_cover && !is_above_full ? 1 : 0)), rules);
    const int most = targets.value_or(std::numeric_limits<int>::max());

    int kills = dice.successes(rules.of(weapon).dice * (is_bow ? *figures : 1), needed,
                               {parties.who, is_above_full ? "hits" : "kills"});
    log.note(cited.add_if(has_cover, ma(31)), "{} shoots {} at {}{}, needing {}: {}.", parties.who,
             range, parties.whom, has_cover ? " in cover" : "", needed,
             is_above_full ? Count{kills, "hit"}.text() : toll_text(log, kills, most))
        .with(dice.last());
    if (is_above_full && kills > 0) {
        kills = dice.successes(kills, rules.kills.above_full, {parties.who, "kills"});
        log.note({ma(31)}, "In full armour and in cover, a man who is hit dies only on {}: {}.",
                 rules.kills.above_full.value, toll_text(log, kills, most))
            .with(dice.last());
    }
    return {std::min(kills, most), true};
}

Heading Volley::heading() {
    return {"shoot", "One unit's shot. For a catapult, see `impact`.",
            "figures=8 armour=half cover=true distance=11 height=3"};
}

void Volley::describe(FactList& facts, const RuleData& /*rules*/) {
    constexpr std::array weapons{Weapon::bow, Weapon::ballista, Weapon::cannon};
    const std::array names{name_of(weapons[0]), name_of(weapons[1]), name_of(weapons[2])};
    auto place = static_cast<int>(std::ranges::find(weapons, weapon) - weapons.begin());
    facts.choice("weapon", place, "what shoots", names, 0);
    weapon = weapons.at(static_cast<std::size_t>(place));
    facts.number("figures", figures, "with bows", {1, most_figures})
        .choice("armour", armour, "the target's", Armour::unarmoured)
        .flag("cover", has_cover, in_partial_cover)
        .length("distance", distance, along_the_ground, 0_in)
        .length("height", height, up_at_a_wall, 0_in)
        .number("targets", targets, "the figures that there are to kill", {1, most_figures});
}

void Volley::check(const RuleData& /*rules*/) const {
    if (weapon == Weapon::bow && !figures) refuse("figures: say how many have bows");
}

void Volley::note_idle(const RuleData& /*rules*/, Log& log) const {
    if (weapon != Weapon::bow && figures)
        astragal::note_idle(log, ma(39), "figures", "an engine has its own dice");
}

}  // namespace astragal::marnon
