#include "rules/hail_caesar/procedures.hpp"

#include "rules/hail_caesar/fight_procedure.hpp"
#include "rules/hail_caesar/fighter_arguments.hpp"

namespace astragal::hail_caesar {
namespace {

using Data = std::shared_ptr<const RuleData>;

void add_unit(std::vector<Parameter>& all, const std::string& name, bool is_listed,
              const RuleData& rules) {
    all.push_back(Parameter::choice(name, "its troop type", names_in(rules.troops)));
    for (Parameter& parameter : fighter_parameters(name)) {
        parameter.is_listed = parameter.is_listed && is_listed;
        all.push_back(std::move(parameter));
    }
}

Fighter unit_from(const Arguments& arguments, const std::string& name, const RuleData& rules) {
    return fighter_from(arguments, name, rules.troops[arguments.choice(name)].second, rules);
}

Procedure shoot_procedure(const Data& rules) {
    std::vector<Parameter> all;
    add_unit(all, "shooter", true, *rules);
    add_unit(all, "target", false, *rules);
    std::ranges::move(aim_parameters(), std::back_inserter(all));
    const auto prepare = [rules](const Arguments& arguments) {
        const Fighter unit = unit_from(arguments, "shooter", *rules);
        const Fighter target = unit_from(arguments, "target", *rules);
        const Aim aim = aim_from(arguments);
        if (const auto objection =
                why_cannot_shoot(unit.profile, unit.formation, aim.range, *rules)) {
            refuse("shooter: {}", objection->explain("the shooter", "the target"));
        }
        return Situation{{{"casualties"}, {"test", ValueKind::choice, result_names()}},
                         [=](Dice& dice, Log& log) {
                             const Volley volley = shoot(unit, target, aim, *rules, dice, log);
                             return Values{volley.casualties, result_of(volley.effect)};
                         }};
    };
    return {"shoot",
            "One unit's shot, and the break test that a 6 forces.",
            "shooter=archers target=warband range=15",
            std::move(all),
            prepare,
            "The target takes all the shooter's parameters."};
}

Procedure break_test_procedure(const Data& rules) {
    constexpr int widest_margin = 100;
    std::vector<Parameter> all;
    add_unit(all, "unit", true, *rules);
    all.push_back(Parameter::choice("cause", "what it is testing for", names_of<Cause>())
                      .by_default("melee"));
    all.push_back(Parameter::number("margin",
                                    "what it lost by; from shooting, casualties beyond stamina", 0,
                                    widest_margin)
                      .by_default("0"));
    const auto prepare = [rules](const Arguments& arguments) {
        const Fighter unit = unit_from(arguments, "unit", *rules);
        const auto cause = arguments.choice<Cause>("cause");
        const int margin = arguments.number("margin");
        const bool is_shaken = unit.is_shaken() || (cause == Cause::shooting && margin > 0);
        const Trial trial{cause, unit.profile.tests_as, is_shaken, is_shaken || unit.casualties > 0,
                          static_cast<std::uint8_t>(margin)};
        const RuleId why = cause == Cause::melee ? hc(14) : hc(37);
        return Situation{
            {{"test", ValueKind::choice, result_names()}}, [=](Dice& dice, Log& log) {
                return Values{result_of(break_test(unit.name, trial, why, *rules, dice, log))};
            }};
    };
    return {"break-test", "One unit's break test.", "unit=legionaries unit.casualties=6 margin=2",
            std::move(all), prepare};
}

Procedure order_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const Authority commander{"The commander", arguments.number("leadership"),
                                  arguments.length("distance"), arguments.flag("reroll")};
        const bool has_free_move = arguments.flag("free-move");
        const int needs = arguments.has("needs") ? arguments.number("needs") : 0;
        std::vector<Outcome> outcomes{
            {"moves"}, {"failed", ValueKind::flag}, {"blunder", ValueKind::flag}};
        if (needs > 0) outcomes.push_back({"enough-moves", ValueKind::flag});
        const auto run = [=](Dice& dice, Log& log) {
            const Obedience result = give_order(commander, *rules, dice, log);
            const bool is_free = has_free_move && result.moves == 0 && !result.is_blunder;
            if (is_free) log.note({hc(29)}, "The unit has its free move.");
            const int moves = is_free ? 1 : result.moves;
            Values values{moves, result.moves == 0 ? 1 : 0, result.is_blunder ? 1 : 0};
            if (needs > 0) values.push_back(moves >= needs ? 1 : 0);
            return values;
        };
        return Situation{std::move(outcomes), run};
    };
    return {
        "order",
        "A commander's order, and the moves that it gives.",
        "leadership=8 distance=15",
        {Parameter::number("leadership", "the commander's", 0, 18)
             .by_default(std::to_string(rules->command.leadership)),
         Parameter::length("distance", "from him to the furthest unit ordered").by_default("0"),
         Parameter::flag("reroll", "the general's re-roll is still to be had"),
         Parameter::flag("free-move", "the unit is drilled, or has a free move for another reason"),
         Parameter::number("needs", "the moves that it takes to arrive", 1, most_moves).optional()},
        prepare};
}

Procedure blunder_procedure(const Data& rules) {
    const auto run = [rules](Dice& dice, Log& log) {
        const Mishap mishap = roll_blunder("The commander", *rules, dice, log);
        return Values{static_cast<int>(mishap.blunder), mishap.moves};
    };
    return {"blunder", "What a double 6 makes of an order.", "", {}, [run](const Arguments&) {
                return Situation{{{"blunder", ValueKind::choice, names_of<Blunder>()}, {"moves"}},
                                 run};
            }};
}

using OneRoll = bool (*)(std::string_view, const RuleData&, Dice&, Log&);

Procedure one_roll(const Data& rules, std::string name, std::string summary,
                   const std::string& outcome, OneRoll roll) {
    const auto run = [rules, roll](Dice& dice, Log& log) {
        return Values{roll("The unit", *rules, dice, log) ? 1 : 0};
    };
    return {std::move(name), std::move(summary), "", {}, [run, outcome](const Arguments&) {
                return Situation{{{outcome, ValueKind::flag}}, run};
            }};
}

}  // namespace

std::vector<Procedure> procedures_of(const Data& rules) {
    std::vector<Procedure> all;
    all.push_back(fight_procedure(rules));
    all.push_back(shoot_procedure(rules));
    all.push_back(break_test_procedure(rules));
    all.push_back(order_procedure(rules));
    all.push_back(blunder_procedure(rules));
    all.push_back(one_roll(rules, "pass-through",
                           "Whether passing through friends disorders a unit.", "disordered",
                           is_disordered_by_passing));
    all.push_back(one_roll(rules, "recover", "Whether an elite unit sheds its disorder.",
                           "recovered", recovers_order));
    return all;
}

std::vector<Parameter> aim_parameters() {
    return {Parameter::length("range", "the distance; short if not given").optional(),
            Parameter::flag("front", "the shot strikes the target's front", true),
            Parameter::flag("obscured", "the target is partly hidden"),
            Parameter::flag("cover", "the target is in cover"),
            Parameter::flag("closing", "these are closing shots at a charger")};
}

Aim aim_from(const Arguments& arguments) {
    return {arguments.has("range") ? arguments.length("range") : 0_in, arguments.flag("front"),
            arguments.flag("obscured"), arguments.flag("cover"), arguments.flag("closing")};
}

Call shoot_call(const Fighter& unit, const Fighter& target, Aim aim, const RuleData& rules) {
    Call call{"shoot",
              {"range=" + Decimal{aim.range.ticks}.text(), fmt::format("front={}", aim.at_front),
               fmt::format("obscured={}", aim.obscured), fmt::format("cover={}", aim.cover),
               fmt::format("closing={}", aim.closing)}};
    for (const auto& [name, fighter] :
         {std::pair("shooter", &unit), std::pair("target", &target)}) {
        const auto& [key, type] = type_of(fighter->profile, rules);
        call.arguments.push_back(fmt::format("{}={}", name, key));
        for (const std::string& word : differences(*fighter, type, rules))
            call.arguments.push_back(name + word);
    }
    return call;
}

Call order_call(const Authority& commander) {
    return {"order",
            {fmt::format("leadership={}", std::max(commander.leadership, 0)),
             "distance=" + Decimal{std::min(commander.distance, longest_length).ticks}.text(),
             fmt::format("reroll={}", commander.may_reroll)}};
}

}  // namespace astragal::hail_caesar
