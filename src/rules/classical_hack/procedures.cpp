#include "rules/classical_hack/procedures.hpp"

#include "dice/stage.hpp"
#include "game/idle.hpp"
#include "rules/classical_hack/calls.hpp"
#include "rules/classical_hack/hazards.hpp"

namespace astragal::classical_hack {
namespace {

using Data = std::shared_ptr<const RuleData>;

/// A parameter that was given and can change nothing.
struct Idle {
    std::string parameter;
    const char* why;
    RuleId rule;
};

class Idlers {
public:
    explicit Idlers(const Arguments& arguments) : arguments_(&arguments) {}

    void add_if(bool is_idle, const std::string& parameter, const char* why, RuleId rule) {
        if (is_idle && arguments_->has(parameter) && arguments_->number(parameter) != 0)
            idle_.push_back({parameter, why, rule});
    }

    /// Points them out, and then plays `rule`.
    template <class Rule>
    [[nodiscard]] auto before(const Rule& rule) const {
        return [idle = idle_, rule](Dice& dice, Log& log) {
            for (const Idle& each : idle) note_idle(log, each.rule, each.parameter, each.why);
            return rule(dice, log);
        };
    }

private:
    const Arguments* arguments_;
    std::vector<Idle> idle_;
};

Outcome flag(std::string name) {
    return {std::move(name), ValueKind::flag};
}

Procedure shoot_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const Volley volley = volley_from(arguments, *rules);
        Idlers idlers(arguments);
        idlers.add_if(is_ballista(volley.weapon), "figures", "a ballista counts its crew's hits",
                      ch(9));
        idlers.add_if(!is_ballista(volley.weapon), "hits", "only a ballista has a crew", ch(9));
        idlers.add_if(!is_ballista(volley.weapon), "ball", "only a ballista shoots it", ch(8));
        return Situation{{{"casualties"}, {"chance"}}, idlers.before([=](Dice& dice, Log& log) {
                             return Values{
                                 shoot(volley, "The shooter", "the target", *rules, dice, log),
                                 weigh(volley, *rules).chance()};
                         })};
    };
    return {"shoot", "One unit's shot.", "weapon=bow figures=12 stationary=true cover=soft",
            volley_parameters(*rules), prepare};
}

/// Of `melee` and `strike`.
struct Pairing {
    Fighter attacker;
    Fighter defender;
    Idlers idlers;

    Pairing(const Arguments& arguments, const RuleData& rules)
        : attacker(fighter_from(arguments, "attacker")),
          defender(fighter_from(arguments, "defender")),
          idlers(arguments) {
        for (const std::string name : {"attacker", "defender"}) {
            const Fighter unit = fighter_from(arguments, name);
            const ArmyData& army = rules.of(unit.army);
            idlers.add_if(!unit.ladder, name + ".loose", "it is not on ladders", ch(26));
            idlers.add_if(army.alexander == 0, name + ".alexander", "he helps only Macedonians",
                          ch(33));
            idlers.add_if(army.defending == 0, name + ".defending", "it helps only Persians",
                          ch(10));
            idlers.add_if(!unit.charging, name + ".hoplite", "it is not charging", ch(11));
            idlers.add_if(!unit.hoplite && army.others_charging == 0, name + ".charging",
                          "only Persian hoplites gain by it", ch(10));
        }
    }

    static std::vector<Parameter> parameters() {
        std::vector<Parameter> all = fighter_parameters("attacker");
        std::ranges::move(fighter_parameters("defender"), std::back_inserter(all));
        return all;
    }
};

constexpr const char* example_fight =
    "attacker=macedonian attacker.figures=8 attacker.charging=true attacker.hoplite=true "
    "defender=persian defender.figures=8 defender.defending=true";

Procedure melee_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const Pairing pair(arguments, *rules);
        const auto round = [rules, attacker = pair.attacker, defender = pair.defender](Dice& dice,
                                                                                       Log& log) {
            const int dealt =
                strike(attacker, "The attacker", defender, "the defender", *rules, dice, log);
            const int taken =
                strike(defender, "The defender", attacker, "the attacker", *rules, dice, log);
            constexpr std::array verdicts{"The attacker wins.", "It is a draw.",
                                          "The defender wins."};
            const std::size_t winner = index_of(verdict_of(dealt, taken));
            log.note({ch(12)}, "{}", verdicts.at(winner));
            return Values{static_cast<int>(winner), dealt, taken,
                          weigh(attacker, defender, *rules).factor(),
                          weigh(defender, attacker, *rules).factor()};
        };
        return Situation{{{"winner", ValueKind::choice, {"attacker", "draw", "defender"}},
                          {"attacker.kills"},
                          {"defender.kills"},
                          {"attacker.factor"},
                          {"defender.factor"}},
                         pair.idlers.before(round)};
    };
    return {"melee", "One round between two units. The attacker's d100 comes first.", example_fight,
            Pairing::parameters(), prepare};
}

Procedure strike_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const Pairing pair(arguments, *rules);
        const auto blow = [rules, attacker = pair.attacker, defender = pair.defender](Dice& dice,
                                                                                      Log& log) {
            return Values{
                strike(attacker, "The attacker", defender, "the defender", *rules, dice, log),
                weigh(attacker, defender, *rules).factor()};
        };
        return Situation{{{"kills"}, {"factor"}}, pair.idlers.before(blow)};
    };
    return {"strike", "The attacker's d100 alone, for a melee of several.", example_fight,
            Pairing::parameters(), prepare};
}

Procedure morale_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const Spirit unit = spirit_from(arguments);
        const bool is_inspired = rules->of(unit.army).alexander != 0;
        Idlers idlers(arguments);
        idlers.add_if(!is_inspired, "alexander", "he helps only Macedonians", ch(33));
        idlers.add_if(is_inspired && unit.alexander, "commander", "Alexander counts in his place",
                      ch(33));
        return Situation{{flag("passed"), {"factor"}}, idlers.before([=](Dice& dice, Log& log) {
                             return Values{
                                 passes_test(unit, "The unit", "", *rules, dice, log) ? 1 : 0,
                                 morale_factor(unit, *rules)};
                         })};
    };
    return {"morale", "A morale test.", "army=persian lost=2 losing=true", spirit_parameters(),
            prepare};
}

/// Turn after turn against one hard target.
struct Persistence {
    /// One turn's dice: a miss, or a try and what came of it.
    enum class Turn : std::uint8_t { missed, held, destroyed };
    struct Standing {
        int turns_left;
        int tries;
    };
    struct End {
        int is_destroyed;
        int turns_left;
    };

    std::function<Turn(int tries, Dice&, Log&)> turn;

    static Turn tried(bool is_destroyed) { return is_destroyed ? Turn::destroyed : Turn::held; }

    static Turn one_turn(const Persistence& self, int tries, Dice& dice, Log& log) {
        return self.turn(tries, dice, log);
    }

    // Both are stages, so that the odds take work in proportion to the turns.
    static End go_on(const Persistence& self, Standing now, Dice& dice, Log& log) {
        const Turn turn = stage<one_turn>(self, [&] { return now.tries; }, dice, log);
        if (--now.turns_left == 0 || turn == Turn::destroyed)
            return {turn == Turn::destroyed ? 1 : 0, now.turns_left};
        if (turn == Turn::held) ++now.tries;
        return stage<go_on>(self, [&] { return now; }, dice, log);
    }

    static std::vector<Parameter> parameters() {
        return {
            Parameter::number("turns", "the most turns to go on for", 1, most_tries).by_default(10),
            Parameter::number("previous", "tries already made", 0, most_tries).by_default(0)};
    }

    [[nodiscard]] Situation with(const Arguments& arguments, std::string outcome) const {
        const Standing start{arguments.number("turns"), arguments.number("previous")};
        return {{flag(std::move(outcome)), {"turns"}}, [self = *this, start](Dice& dice, Log& log) {
                    const End end = go_on(self, start, dice, log);
                    return Values{end.is_destroyed, start.turns_left - end.turns_left};
                }};
    }
};

Procedure batter_procedure(const Data& rules) {
    const Persistence battering{[rules](int tries, Dice& dice, Log& log) {
        return Persistence::tried(
            destroys("The attacker", "the target", tries, ch(20), *rules, dice, log));
    }};
    return {"batter", "A ram at a wall, or stones dropped on an engine, turn after turn.",
            "turns=4", Persistence::parameters(), [battering](const Arguments& arguments) {
                return battering.with(arguments, "destroyed");
            }};
}

Procedure topple_procedure(const Data& rules) {
    const Persistence swaying{[rules](int tries, Dice& dice, Log& log) {
        return Persistence::tried(topples("The tower", tries, *rules, dice, log));
    }};
    return {"topple", "A tower that moves along a ramp, turn after turn.", "turns=3",
            Persistence::parameters(),
            [swaying](const Arguments& arguments) { return swaying.with(arguments, "toppled"); }};
}

// CH-21
Procedure bombard_procedure(const Data& rules) {
    std::vector<Parameter> parameters = Persistence::parameters();
    parameters.front().required = true;
    parameters.front().fallback.reset();
    for (Parameter& each : volley_parameters(*rules)) {
        if (each.name != "figures" && each.name != "ball") parameters.push_back(std::move(each));
    }
    const auto prepare = [rules](const Arguments& arguments) {
        if (!is_ballista(arguments.choice<Weapon>("weapon")))
            refuse("weapon: only a ballista shoots ball (CH-21)");
        Volley volley = volley_from(arguments, *rules);
        volley.is_ball = true;
        const Persistence bombarding{[rules, volley](int tries, Dice& dice, Log& log) {
            if (shoot(volley, "The ballista", "the target", *rules, dice, log) == 0)
                return Persistence::Turn::missed;
            return Persistence::tried(
                destroys("The ballista", "the target", tries, ch(21), *rules, dice, log));
        }};
        return bombarding.with(arguments, "destroyed");
    };
    return {"bombard", "A ballista shooting ball at a wall, vessel or engine, turn after turn.",
            "weapon=heavy-ballista turns=6 stationary=true cover=hard", std::move(parameters),
            prepare};
}

using HazardRoll = bool (*)(std::string_view, const RuleData&, Dice&, Log&);

Procedure hazard_procedure(const Data& rules, std::string name, std::string summary,
                           const char* outcome, const char* who, HazardRoll hazard) {
    const auto run = [=](Dice& dice, Log& log) {
        return Values{hazard(who, *rules, dice, log) ? 1 : 0};
    };
    return {std::move(name), std::move(summary), "", {}, [=](const Arguments&) {
                return Situation{{flag(outcome)}, run};
            }};
}

Procedure distance_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        std::vector strides{arguments.choice<Stride>("for")};
        if (arguments.has("plus")) strides.push_back(arguments.choice<Stride>("plus"));
        std::vector<Outcome> outcomes{{"inches"}};
        std::optional<Inches> needs;
        if (arguments.has("needs")) needs = arguments.length("needs");
        if (needs) outcomes.push_back(flag("far-enough"));
        const auto run = [=](Dice& dice, Log& log) {
            Inches inches;
            for (const Stride stride : strides)
                inches = inches + roll_inches(stride, "The piece", *rules, dice, log);
            Values values{inches.ticks / (1_in).ticks};
            if (needs) values.push_back(is_within(*needs, inches) ? 1 : 0);
            return values;
        };
        return Situation{std::move(outcomes), run};
    };
    return {
        "distance",
        "The inches that a die adds to a move.",
        "for=push",
        {Parameter::choice("for", "`dash` is Alexander's vessel, and `flight` the king's party",
                           names_of<Stride>()),
         Parameter::choice("plus", "a second die, as when that vessel charges", names_of<Stride>())
             .optional(),
         Parameter::length("needs", "how far it has to go beyond its move").optional()},
        prepare};
}

}  // namespace

std::vector<Procedure> procedures_of(const Data& rules) {
    return {shoot_procedure(rules),
            melee_procedure(rules),
            strike_procedure(rules),
            morale_procedure(rules),
            batter_procedure(rules),
            bombard_procedure(rules),
            hazard_procedure(rules, "ladders", "Whether ladders reach the top of a wall.",
                             "too-short", "The unit", are_ladders_short),
            hazard_procedure(rules, "collide", "A warship that rams or is rammed.", "wrecked",
                             "The warship", is_wrecked_by_contact),
            hazard_procedure(rules, "shoals", "A vessel that enters a harbour or shoals.",
                             "wrecked", "The vessel", runs_aground),
            topple_procedure(rules),
            hazard_procedure(rules, "risk", "A commander whose unit meets an enemy.", "killed",
                             "The commander", is_killed),
            distance_procedure(rules)};
}

}  // namespace astragal::classical_hack
