#include "rules/marnon/procedures.hpp"

#include "base/text.hpp"
#include "game/idle.hpp"
#include "rules/marnon/combat.hpp"
#include "rules/marnon/siegecraft.hpp"
#include "rules/marnon/weather.hpp"

namespace astragal::marnon {
namespace {

using Data = std::shared_ptr<const RuleData>;

constexpr int most_men = 10'000;

Outcome yes_or_no(std::string name) {
    return {std::move(name), ValueKind::flag};
}

Outcome fraction(std::string name, int parts) {
    return {std::move(name), ValueKind::length, {}, parts};
}

Procedure cost_procedure(const Data& rules) {
    std::vector<Parameter> parameters;
    for (const auto& [item, price] : rules->prices) {
        parameters.push_back(
            Parameter::number(item, fmt::format("{} each", Count{price, "point"}), 0, 10'000)
                .by_default(0));
    }
    const auto prepare = [rules](const Arguments& arguments) {
        const auto run = [=](Dice& /*dice*/, Log& log) {
            int points = 0;
            for (const auto& [item, price] : rules->prices) {
                const int count = arguments.number(item);
                if (count > 0) log.note({ma(22)}, "{}: {} at {}.", item, count, price.value);
                points += count * price;
            }
            log.note({ma(22)}, "That comes to {}.", Count{points, "point"});
            return Values{points};
        };
        return Situation{{{"points"}}, run};
    };
    return {"cost", "The price of a train or a castle.", "catapult=2 ladder=4 siege-tower-inches=5",
            std::move(parameters), prepare};
}

Procedure build_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const int points = arguments.number("points");
        const int men = arguments.number("men");
        const bool is_night = arguments.flag("night");
        const Outcome turns = fraction("turns", labour_of_a_turn(men, is_night, *rules));
        const auto run = [=](Dice& /*dice*/, Log& log) {
            const int labour = labour_in(man_turns_for(points), *rules);
            log.note(RuleIds{ma(23)}.add_if(is_night, ma(25)),
                     "{} squared is {} man-turns, which takes {} {} turns{}.",
                     Count{points, "point"}, man_turns_for(points), Count{men, "man", "men"},
                     turns.spell(labour), is_night ? " by night" : "");
            return Values{labour};
        };
        return Situation{{turns}, run};
    };
    return {"build",
            "The time to build something.",
            "points=5 men=10",
            {Parameter::number("points", "its price", 0, 5000),
             Parameter::number("men", "the builders", 1, most_men),
             Parameter::flag("night", "they work by night")},
            prepare};
}

Procedure breach_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const auto breacher = arguments.choice<Breacher>("engine");
        const Hit hit = hit_of(breacher, arguments.choice<Material>("material"), *rules);
        if (hit.depth == 0_in) refuse("material: a siege axe cuts only wood (MA-36)");
        const Inches thickness = arguments.length("thickness");
        const bool is_shot = breacher == Breacher::catapult || breacher == Breacher::cannon;
        const auto run = [=](Dice& /*dice*/, Log& log) {
            const int hits = (thickness.ticks + hit.depth.ticks - 1) / hit.depth.ticks;
            log.note({hit.rule}, R"(At {}" each, {}" takes {} on one spot.)",
                     Decimal{hit.depth.ticks}.text(), Decimal{thickness.ticks}.text(),
                     Count{hits, is_shot ? "hit" : "turn"});
            return Values{hits};
        };
        return Situation{{{"hits"}}, run};
    };
    return {
        "breach",
        "The hits that break through a wall, or the turns for a ram or one axe.",
        "engine=catapult thickness=1",
        {Parameter::choice("engine", "what batters it", names_of<Breacher>()),
         Parameter::length("thickness", "of the wall"),
         Parameter::choice("material", "of the wall", names_of<Material>()).by_default("stone")},
        prepare};
}

Procedure mine_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const int men = arguments.number("men");
        const int width = arguments.number("width");
        const Inches length = arguments.length("length");
        const bool is_short = arguments.flag("short");
        const Outcome turns = fraction("turns", dug_by(men, *rules).ticks);
        const auto run = [=](Dice& /*dice*/, Log& log) {
            const int earth = length.ticks * width;
            log.note({ma(12)}, "A tunnel {} long and {}\" wide takes {} {} turns.", length, width,
                     Count{men, "man", "men"}, turns.spell(earth));
            const Inches gap = is_short ? 0_in : gap_from(width, *rules);
            log.note({ma(13)}, "It brings down {} of wall.", gap);
            return Values{earth, gap.ticks};
        };
        return Situation{{turns, {"gap", ValueKind::length}}, run};
    };
    return {"mine",
            "The time to dig a tunnel, and the gap that it makes.",
            "men=8 length=20 width=2",
            {Parameter::number("men", "with mining tools", 1, most_men),
             Parameter::length("length", "of the tunnel"),
             Parameter::number("width", "in inches", 1, 100).by_default(1),
             Parameter::flag("short", "it ends under no wall")},
            prepare};
}

Procedure listen_procedure(const Data& rules) {
    const auto run = [rules](Dice& dice, Log& log) {
        const bool finds = has_keen_ears("The listener", *rules, dice);
        log.note({ma(16)}, "The listener {} any tunnel head within {}.", finds ? "finds" : "misses",
                 rules->mines.hearing)
            .with(dice.last());
        return Values{finds ? 1 : 0};
    };
    return {"listen",
            "Whether a listener would find a tunnel head that is near enough.",
            "",
            {},
            [=](const Arguments&) { return Situation{{yes_or_no("finds")}, run}; }};
}

Procedure weather_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const auto run = [=](Dice& dice, Log& log) {
            return Values{static_cast<int>(roll_weather(
                arguments.number("month"), arguments.choice<Region>("region"), *rules, dice, log))};
        };
        return Situation{{{"weather", ValueKind::choice, names_of<Weather>()}}, run};
    };
    return {"weather",
            "A day's weather.",
            "month=10",
            {Parameter::number("month", "January is 1", 1, 12),
             Parameter::choice("region", "where the siege is", names_of<Region>())
                 .by_default("lowland")},
            prepare};
}

Procedure fire_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const auto weather = arguments.choice<Weather>("weather");
        const int turns = arguments.number("turns");
        const int men = arguments.number("men");
        const int casks = arguments.number("casks");
        const auto run = [=](Dice& /*dice*/, Log& log) {
            if (is_wet(weather)) {
                log.note({rule_of_the_wet(weather)}, "Nothing burns in {}.", words_for(weather));
                return Values{0, 0, 0};
            }
            const int inches = turns * spread_in(weather, *rules);
            log.note(RuleIds{ma(5)}.add_if(is_windy(weather), ma(33)),
                     "In {}, fire spreads {}\" through fuel.", Count{turns, "turn"}, inches);
            const int oil = casks * rules->fire.cask;
            if (casks > 0) log.note({ma(6)}, "The oil covers {} square inches.", oil);
            const int doused = turns * doused_by(men, *rules);
            if (men > 0) log.note({ma(8)}, "Water puts out {} square inches, but no oil.", doused);
            return Values{inches, oil, doused};
        };
        return Situation{{{"inches"}, {"oil"}, {"doused"}}, run};
    };
    return {
        "fire",
        "How far fire spreads, the square inches that oil covers, and those that water puts out.",
        "turns=3 weather=strong-winds men=4",
        {Parameter::number("turns", "for which it burns", 1, 1000).by_default(1),
         Parameter::choice("weather", "the day's", names_of<Weather>()).by_default("fine"),
         Parameter::number("casks", "of oil", 0, 1000).by_default(0),
         Parameter::number("men", "with water", 0, most_men).by_default(0)},
        prepare};
}

Procedure attrition_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const auto run = [=](Dice& /*dice*/, Log& log) {
            const int days = arguments.number("days");
            int sick = 0;
            for (int day = 1; day <= days; ++day) sick += sick_on(day, *rules);
            sick = std::min(sick, arguments.number("garrison"));
            log.note({ma(17)}, "In {} the garrison loses {}.", Count{days, "day"},
                     Count{sick, "man", "men"});
            return Values{sick};
        };
        return Situation{{{"losses"}}, run};
    };
    return {"attrition",
            "The garrison's losses to hunger and sickness.",
            "days=10 garrison=40",
            {Parameter::number("days", "of siege", 0, 10'000),
             Parameter::number("garrison", "its men", 0, most_men)},
            prepare};
}

Procedure relief_procedure() {
    const auto prepare = [](const Arguments& arguments) {
        const auto run = [=](Dice& dice, Log& log) {
            return Values{relief_delay(arguments.number("days"), arguments.number("dice"),
                                       "The garrison", dice, log)};
        };
        return Situation{{{"days"}}, run};
    };
    return {"relief",
            "The days until a relief force arrives.",
            "days=2 dice=1",
            {Parameter::number("days", "that are fixed", 0, 1000).by_default(0),
             Parameter::number("dice", "d6 to add", 0, 10).by_default(1)},
            prepare};
}

Parameter armour_parameter(std::string name, std::string help) {
    return Parameter::choice(std::move(name), std::move(help), names_of<Armour>())
        .by_default("unarmoured");
}

Procedure shoot_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const std::vector weapons{Weapon::bow, Weapon::ballista, Weapon::cannon};
        const Weapon weapon = weapons.at(arguments.choice("weapon"));
        const bool has_figures = arguments.has("figures");
        if (weapon == Weapon::bow && !has_figures) refuse("figures: say how many have bows");
        const Volley volley{weapon,
                            has_figures ? arguments.number("figures") : 1,
                            arguments.choice<Armour>("armour"),
                            arguments.flag("cover"),
                            arguments.length("distance"),
                            arguments.length("height"),
                            arguments.has("targets") ? arguments.number("targets")
                                                     : std::numeric_limits<int>::max()};
        const auto run = [=](Dice& dice, Log& log) {
            if (weapon != Weapon::bow && has_figures)
                note_idle(log, ma(39), "figures", "an engine has its own dice");
            return Values{shoot(volley, {"The shooter", "the target"}, *rules, dice, log),
                          is_in_range(weapon, volley.range(), *rules) ? 1 : 0};
        };
        return Situation{{{"kills"}, yes_or_no("in-range")}, run};
    };
    return {"shoot",
            "One unit's shot. For a catapult, see `impact`.",
            "figures=8 armour=half cover=true distance=11 height=3",
            {Parameter::choice("weapon", "what shoots", {"bow", "ballista", "cannon"})
                 .by_default("bow"),
             Parameter::number("figures", "with bows", 1, most_figures).optional(),
             armour_parameter("armour", "the target's"),
             Parameter::flag("cover", "the target has partial cover"),
             Parameter::length("distance", "along the ground").by_default("0"),
             Parameter::length("height", "of the wall, when shooting up at it").by_default("0"),
             Parameter::number("targets", "the figures that there are to kill", 1, most_figures)
                 .optional()},
            prepare};
}

Procedure impact_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const Impact impact{arguments.number("figures"), arguments.flag("foul")};
        const auto run = [=](Dice& dice, Log& log) {
            const int hit = lands(impact, {"The shooter", "the target"}, *rules, dice, log) ? 1 : 0;
            return Values{hit, hit * impact.figures, impact.is_foul ? hit : 0};
        };
        return Situation{{yes_or_no("hit"), {"kills"}, yes_or_no("unformed")}, run};
    };
    return {"impact",
            "A catapult's stone, or something dropped from a wall.",
            "figures=3 foul=true",
            {Parameter::number("figures", "within its circle", 0, most_figures)
                 .by_default(figures_in_circle(false, *rules)),
             Parameter::flag("foul", "it is boiling oil, lime, hot sand or the like")},
            prepare};
}

Procedure melee_procedure(const Data& rules) {
    std::vector<Parameter> parameters;
    for (const std::string role : {"attacker", "defender"}) {
        parameters.push_back(
            Parameter::number(role + ".figures", "that can strike", 0, most_figures));
        parameters.push_back(armour_parameter(role + ".armour", "their own"));
        parameters.push_back(Parameter::flag(role + ".unformed", "the unit is unformed"));
        parameters.push_back(
            Parameter::number(role + ".strength", "all that the unit has to lose", 1, most_figures)
                .by_default(most_figures));
    }
    const auto prepare = [rules](const Arguments& arguments) {
        const auto fighters = [&](const std::string& role) {
            return Fighters{
                arguments.number(role + ".figures"), arguments.choice<Armour>(role + ".armour"),
                arguments.flag(role + ".unformed"), arguments.number(role + ".strength")};
        };
        const Melee melee{fighters("attacker"), fighters("defender")};
        const auto run = [=](Dice& dice, Log& log) {
            const Slain slain = fight(melee, {"Attacker", "Defender"}, *rules, dice, log);
            return Values{slain.defenders, slain.attackers};
        };
        return Situation{{{"attacker.kills"}, {"defender.kills"}}, run};
    };
    return {"melee", "One turn of a melee, above ground or below.",
            "attacker.figures=6 attacker.armour=half defender.figures=4 defender.armour=full",
            std::move(parameters), prepare};
}

Procedure morale_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        if (arguments.has("figures") != arguments.has("lost"))
            refuse("give both `figures` and `lost`, or neither");
        bool tests = true;
        if (arguments.has("figures")) {
            const int figures = arguments.number("figures");
            if (arguments.number("lost") >= figures) refuse("lost: that leaves nobody to test");
            tests = must_test(figures - arguments.number("lost"), figures, *rules);
        }
        const auto run = [=](Dice& dice, Log& log) {
            if (!tests) log.note({ma(2)}, "The unit has lost too few to test.");
            return Values{tests && flees("The unit", *rules, dice, log) ? 1 : 0};
        };
        return Situation{{yes_or_no("flees")}, run};
    };
    return {"morale",
            "A unit's test after a loss.",
            "figures=12 lost=4",
            {Parameter::number("figures", "with which it began", 1, most_figures).optional(),
             Parameter::number("lost", "in all", 0, most_figures).optional()},
            prepare};
}

Procedure repel_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const int count = arguments.number("ladders");
        const Ladders ladders{count, arguments.has("men") ? arguments.number("men")
                                                          : count * rules->walls.on_a_ladder};
        const auto run = [=](Dice& dice, Log& log) {
            const Ladders fallen =
                repel(ladders, {"The garrison", "the besiegers"}, *rules, dice, log);
            return Values{fallen.count, fallen.men};
        };
        return Situation{{{"pushed"}, {"kills"}}, run};
    };
    return {
        "repel",
        "Pushing off ladders and ropes.",
        "ladders=4 men=6",
        {Parameter::number("ladders", "and ropes", 0, 1000),
         Parameter::number("men", "on them in all, if they are not full", 0, most_men).optional()},
        prepare};
}

Procedure catch_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const auto run = [=](Dice& dice, Log& log) {
            return Values{catch_weapons(arguments.number("weapons"),
                                        {"The garrison", "the besiegers"}, *rules, dice, log)};
        };
        return Situation{{{"disabled"}}, run};
    };
    return {"catch",
            "A ram catcher.",
            "weapons=2",
            {Parameter::number("weapons", "at work on the wall", 0, 1000).by_default(1)},
            prepare};
}

}  // namespace

std::vector<Procedure> procedures_of(const Data& rules) {
    return {shoot_procedure(rules),   impact_procedure(rules),    melee_procedure(rules),
            morale_procedure(rules),  repel_procedure(rules),     catch_procedure(rules),
            cost_procedure(rules),    build_procedure(rules),     breach_procedure(rules),
            mine_procedure(rules),    listen_procedure(rules),    fire_procedure(rules),
            weather_procedure(rules), attrition_procedure(rules), relief_procedure()};
}

}  // namespace astragal::marnon
