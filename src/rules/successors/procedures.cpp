#include "rules/successors/procedures.hpp"

#include "base/tree.hpp"
#include "game/idle.hpp"
#include "rules/successors/pace.hpp"
#include "rules/successors/shooting.hpp"

namespace astragal::successors {
namespace {

using Data = std::shared_ptr<const RuleData>;

constexpr int most_wounds = most_figures * 20;

Parameter troop_type(const std::string& name, const RuleData& rules) {
    return Parameter::choice(name, "its troop type", names_in(rules.troops));
}

const Troop& troop_of(const Arguments& arguments, std::string_view name, const RuleData& rules) {
    return rules.troops[arguments.choice(std::string(name))].second;
}

std::vector<Parameter> fight_parameters(const RuleData& rules, Parameter round) {
    std::vector<Parameter> all;
    for (const std::string unit : {"attacker", "defender"}) {
        all.insert(
            all.end(),
            {troop_type(unit, rules),
             Parameter::number(unit + ".figures", "figures or models present now", 1, most_figures),
             Parameter::number(unit + ".front", "its frontage in figures", 1, most_figures),
             Parameter::number(unit + ".lost", "figures lost so far", 0, most_figures)
                 .by_default("0"),
             Parameter::number(unit + ".wounds", "wounds on a model still standing", 0, 19)
                 .by_default("0"),
             Parameter::flag(unit + ".column", "it is in column"), Parameter::name_for(unit)});
    }
    all.insert(all.end(),
               {std::move(round), Parameter::flag("rough", "the fight is in rough ground or woods"),
                Parameter::choice("facing", "the side of the defender that is attacked",
                                  names_of<Facing>())
                    .by_default("front")});
    return all;
}

Fighter fighter_of(const Arguments& arguments, const std::string& unit, const RuleData& rules) {
    const Troop& troop = troop_of(arguments, unit, rules);
    if (troop.is(Card::engine)) refuse("{}: an engine's crew cannot fight; it runs (SU-17)", unit);
    if (arguments.number(unit + ".wounds") >= troop.wounds) {
        refuse("{}.wounds: one of the {} dies at {}", unit, troop.name,
               Count{troop.wounds, "wound"});
    }
    return {troop.name,
            &troop,
            arguments.number(unit + ".figures"),
            arguments.number(unit + ".front"),
            arguments.number(unit + ".lost"),
            arguments.number(unit + ".wounds"),
            arguments.flag(unit + ".column")};
}

/// Keeps the name to which a fighter only refers.
struct NamedFighter {
    Fighter of_type;
    std::string name;

    [[nodiscard]] Fighter fighter() const {
        Fighter named = of_type;
        named.name = name;
        return named;
    }
};

std::pair<NamedFighter, NamedFighter> fighters_of(const Arguments& arguments,
                                                  const RuleData& rules) {
    const Fighter attacker = fighter_of(arguments, "attacker", rules);
    const Fighter defender = fighter_of(arguments, "defender", rules);
    const std::string one = arguments.name_for("attacker", attacker.troop->name);
    const std::string other = arguments.name_for("defender", defender.troop->name);
    if (one == other) return {{attacker, "Attacker"}, {defender, "Defender"}};
    return {{attacker, one}, {defender, other}};
}

/// Programs know it as kills, whatever the victim.
Outcome hits_by(const std::string& unit, Harm harm) {
    return {.name = path_to(unit, "kills"), .caption = path_to(unit, harm.plural())};
}

/// Says which of the flags given can make no difference to this fight.
void note_idle_flags(const Fighter& attacker, const Fighter& defender, Clash clash, Log& log) {
    if (!log.is_heard()) return;
    const auto minds_armour = [&](const Fighter& unit, const Fighter& enemy) {
        const Troop& troop = *unit.troop;
        const bool rolls = !troop.is(Card::elephant) && !troop.is(Card::chariot) &&
                           (!troop.is(Card::psiloi) || clash.rough);
        return rolls && enemy.troop->armour.front != enemy.troop->armour.rear;
    };
    const auto minds_ground = [](const Fighter& unit) {
        return unit.troop->is_light_infantry() || unit.troop->is(Card::phalanx) ||
               unit.troop->is(Card::cavalry);
    };
    const auto note_if = [&](bool is_idle, std::string_view flag, std::string_view why) {
        if (is_idle) note_idle(log, su(19), flag, why);
    };
    constexpr std::string_view same_armour = "rear armour makes no difference here";
    note_if(
        clash.facing != Facing::front && (defender.in_column || !minds_armour(attacker, defender)),
        "facing", same_armour);
    note_if(attacker.in_column && !minds_armour(defender, attacker), "attacker.column",
            same_armour);
    note_if(defender.in_column && !minds_armour(attacker, defender), "defender.column",
            same_armour);
    note_if(clash.rough && !minds_ground(attacker) && !minds_ground(defender), "rough",
            "these troops fight alike on any ground");
}

Procedure melee(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const bool charge = arguments.flag("charge");
        const Clash attack{charge ? Round::charge : Round::later,
                           arguments.choice<Facing>("facing"), arguments.flag("rough")};
        const bool is_met = arguments.flag("countercharge");
        if (is_met && (!charge || attack.facing != Facing::front))
            refuse("countercharge: only a charge on the front can meet another (SU-47)");
        const Round opening = is_met ? Round::charge : Round::first;
        const Clash reply{charge ? opening : Round::later, Facing::front, attack.rough};
        const auto units = fighters_of(arguments, *rules);
        return Situation{{hits_by("attacker", Harm::to(*units.second.of_type.troop)),
                          hits_by("defender", Harm::to(*units.first.of_type.troop))},
                         [=](Dice& dice, Log& log) {
                             const Fighter attacker = units.first.fighter();
                             const Fighter defender = units.second.fighter();
                             note_idle_flags(attacker, defender, attack, log);
                             const int dealt =
                                 strike(attacker, defender, attack, *rules, dice, log);
                             const int taken = strike(defender, attacker, reply, *rules, dice, log);
                             return Values{dealt, taken};
                         }};
    };
    std::vector<Parameter> parameters = fight_parameters(
        *rules, Parameter::flag("charge", "the first round, attacker charging", true));
    parameters.push_back(Parameter::flag("countercharge", "the defender was charging too"));
    return {"melee", "One round of melee between two units.",
            "attacker=gauls attacker.figures=12 attacker.front=6 defender=hoplites "
            "defender.figures=16 defender.front=8",
            std::move(parameters), prepare};
}

Procedure single_strike(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const Clash clash{arguments.choice<Round>("round"), arguments.choice<Facing>("facing"),
                          arguments.flag("rough")};
        const auto units = fighters_of(arguments, *rules);
        return Situation{{hits_by("", Harm::to(*units.second.of_type.troop))},
                         [=](Dice& dice, Log& log) {
                             const Fighter attacker = units.first.fighter();
                             const Fighter defender = units.second.fighter();
                             note_idle_flags(attacker, defender, clash, log);
                             return Values{strike(attacker, defender, clash, *rules, dice, log)};
                         }};
    };
    return {"strike", "One unit's attack alone, as when it joins a melee of several.",
            "attacker=heavy-cavalry attacker.figures=8 attacker.front=4 defender=phalangites-1 "
            "defender.figures=32 defender.front=8 facing=flank",
            fight_parameters(*rules,
                             Parameter::choice("round", "`first` is a first round with no charge",
                                               names_of<Round>())
                                 .by_default("charge")),
            prepare};
}

Fighter shooter_of(const Arguments& arguments, const RuleData& rules) {
    const Troop& troop = troop_of(arguments, "shooter", rules);
    const int figures = arguments.number("shooter.figures");
    if (!troop.shoots()) refuse("shooter: {} have no missiles (SU-15)", troop.name);
    if (troop.is(Card::engine)) {
        if (figures <= troop.crew) return {troop.name, &troop, figures, 1};
        refuse("shooter.figures: the {} has a crew of {} (SU-16)", troop.name, troop.crew.value);
    }
    if (!arguments.has("shooter.front"))
        refuse("shooter.front is missing: its frontage in figures");
    return {troop.name, &troop, figures, arguments.number("shooter.front")};
}

Procedure shoot(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const Fighter unit = shooter_of(arguments, *rules);
        const NamedFighter shooter{unit, arguments.name_for("shooter", unit.troop->name)};
        const bool woods = arguments.flag("woods");
        const bool is_measured = arguments.has("range");
        const Inches range =
            is_measured ? arguments.length("range") : range_of(*unit.troop, woods, *rules);
        if (const auto objection = why_out_of_range(*unit.troop, range, woods, *rules)) {
            refuse("{}: {}", is_measured ? "range" : "woods",
                   objection->explain("the shooter", "the target"));
        }
        std::optional<int> target;
        if (arguments.has("target.figures")) target = arguments.number("target.figures");
        const bool front_is_idle = unit.troop->is(Card::engine) && arguments.has("shooter.front");
        const Harm harm =
            arguments.has("target") ? Harm::to(troop_of(arguments, "target", *rules)) : Harm{};
        return Situation{
            {hits_by("", harm)}, [=](Dice& dice, Log& log) {
                if (front_is_idle) {
                    note_idle(log, su(16), "shooter.front", "it is an engine");
                }
                if (is_measured) {
                    log.note({su(14)}, "At {} the target is in range.", range);
                } else if (woods) {
                    note_idle(log, su(14), "woods", fmt::format("the shot is within {}", range));
                }
                return Values{volley(shooter.fighter(), target, harm, *rules, dice, log)};
            }};
    };
    return {"shoot",
            "One unit's shot.",
            "shooter=psiloi-bow shooter.figures=10 shooter.front=5 range=9",
            {troop_type("shooter", *rules),
             Parameter::number("shooter.figures", "figures or crew present now", 1, most_figures),
             Parameter::number("shooter.front", "its frontage; engines need none", 1, most_figures)
                 .optional(),
             Parameter::name_for("shooter"),
             Parameter::length("range", "the distance to the target").optional(),
             Parameter::flag("woods", "the shot is into, out of or through woods"),
             troop_type("target", *rules).optional(),
             Parameter::number("target.figures", "figures or wounds that the target has left", 0,
                               most_wounds)
                 .optional()},
            prepare};
}

Procedure morale(const Data& rules, Test test) {
    const auto prepare = [rules, test](const Arguments& arguments) {
        const int present = arguments.number("figures");
        const int lost = arguments.number("lost");
        return Situation{{{"passed", ValueKind::flag}}, [=](Dice& dice, Log& log) {
                             const bool passed =
                                 passes(test, "The unit", present, lost, *rules, dice, log);
                             return Values{passed ? 1 : 0};
                         }};
    };
    return {test == Test::rally ? "rally" : "morale",
            test == Test::rally ? "A routing unit's one try at rallying."
                                : "The test of a unit that took casualties.",
            "figures=12 lost=12",
            {Parameter::number("figures", "figures present now; wounds for elephants and chariots",
                               1, most_wounds),
             Parameter::number("lost", "figures or wounds lost so far", 0, most_wounds)},
            prepare};
}

Procedure first_side() {
    const auto run = [](Dice& dice, Log& log) {
        static const PerSide<std::string> sides{{"Side A", "Side B"}};
        return Values{static_cast<int>(initiative(sides, dice, log))};
    };
    return {"initiative", "Which side acts first this turn.", "", {}, [run](const Arguments&) {
                return Situation{{{"first", ValueKind::choice, {"a", "b"}}}, run};
            }};
}

Procedure berserk() {
    const auto run = [](Dice& dice, Log& log) {
        return Values{berserk_turn("The elephant", dice, log)};
    };
    return {"berserk",
            "The way that a berserk elephant charges, in degrees to its right.",
            "",
            {},
            [run](const Arguments&) { return Situation{{{"degrees"}}, run}; }};
}

Procedure move(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const Troop& troop = troop_of(arguments, "troop", *rules);
        const auto formation = arguments.choice<Formation>("formation");
        const auto purpose = arguments.choice<Purpose>("purpose");
        if (const auto objection = why_not_formation(troop, formation)) {
            refuse("formation: {}", objection->explain(troop.name, ""));
        }
        if (troop.is(Card::engine) && purpose != Purpose::manoeuvre) {
            refuse("purpose: an engine can only manoeuvre (SU-17)");
        }
        Going going{.on_road = arguments.flag("road")};
        if (arguments.flag("rough")) going.grounds.add(Ground::rough);
        if (arguments.flag("mountain")) going.grounds.add(Ground::mountain);
        return Situation{{{"inches", ValueKind::length}}, [=, &troop](Dice& /*dice*/, Log& log) {
                             const Pace pace = pace_of(troop, formation, purpose, going, *rules);
                             const double speed =
                                 pace.ignores_ground ? 1 : speed_on(troop, going.grounds, *rules);
                             if (going.on_road && !pace.ignores_ground) {
                                 note_idle(log, su(8), "road",
                                           "it speeds only a manoeuvring column");
                             }
                             log.note(RuleIds(pace.rules)
                                          .add_if(purpose == Purpose::manoeuvre, su(10))
                                          .add_if(purpose == Purpose::flight, su(12)),
                                      "{} can go {}.", troop.name, pace.allowance * speed);
                             return Values{(pace.allowance * speed).ticks};
                         }};
    };
    return {
        "move",
        "How far a unit goes over one kind of ground.",
        "troop=heavy-cavalry purpose=charge rough=true",
        {troop_type("troop", *rules),
         Parameter::choice("formation", "its formation", names_of<Formation>()).by_default("line"),
         Parameter::choice("purpose", "`pounce` is a charge from hold", names_of<Purpose>())
             .by_default("manoeuvre"),
         Parameter::flag("rough", "in rough ground or woods"),
         Parameter::flag("mountain", "in mountains"), Parameter::flag("road", "along a road")},
        prepare};
}

void add_fighter(Call& call, std::string_view as, const Fighter& unit, const RuleData& rules) {
    call.arguments.insert(
        call.arguments.end(),
        {fmt::format("{}={}", as, rules.key_of(*unit.troop)),
         fmt::format("{}.figures={}", as, unit.figures), fmt::format("{}.front={}", as, unit.front),
         fmt::format("{}.lost={}", as, unit.lost), fmt::format("{}.wounds={}", as, unit.wounds),
         fmt::format("{}.column={}", as, unit.in_column)});
}

}  // namespace

std::vector<Procedure> procedures_of(const Data& rules) {
    return {melee(rules),
            single_strike(rules),
            shoot(rules),
            morale(rules, Test::morale),
            morale(rules, Test::rally),
            first_side(),
            berserk(),
            move(rules)};
}

Call strike_call(const Fighter& unit, const Fighter& enemy, Clash clash, const RuleData& rules) {
    Call call{"strike",
              {"round=" + name_of(clash.round), "facing=" + name_of(clash.facing),
               fmt::format("rough={}", clash.rough)}};
    add_fighter(call, "attacker", unit, rules);
    add_fighter(call, "defender", enemy, rules);
    return call;
}

Call shoot_call(const Fighter& unit, const Troop& target, int target_strength,
                const RuleData& rules) {
    return {
        "shoot",
        {"shooter=" + rules.key_of(*unit.troop), fmt::format("shooter.figures={}", unit.figures),
         fmt::format("shooter.front={}", unit.front), "target=" + rules.key_of(target),
         fmt::format("target.figures={}", target_strength)}};
}

Call morale_call(Test test, int present, int lost) {
    return {test == Test::rally ? "rally" : "morale",
            {fmt::format("figures={}", present), fmt::format("lost={}", lost)}};
}

}  // namespace astragal::successors
