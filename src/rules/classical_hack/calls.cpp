#include "rules/classical_hack/calls.hpp"

namespace astragal::classical_hack {
namespace {

template <class Subject>
struct Flag {
    const char* name;
    const char* help;
    bool Subject::* member;
};

constexpr std::array<Flag<Volley>, 5> volley_flags{{
    {"stationary", "the shooter did not move", &Volley::is_stationary},
    {"fenders", "the target is a padded wall, or on one", &Volley::has_fenders},
    {"ball", "a ballista shoots ball, not bolts", &Volley::is_ball},
    {"target.shieldless", "the target has no shields", &Volley::is_at_shieldless},
    {"target.missile-men", "the target is archers or slingers", &Volley::is_at_missile_men},
}};

constexpr std::array<Flag<Fighter>, 8> fighter_flags{{
    {".charging", "it charged this turn", &Fighter::charging},
    {".hoplite", "it is hoplites or pikes", &Fighter::hoplite},
    {".shieldless", "it has no shields", &Fighter::shieldless},
    {".disordered", "it is disordered", &Fighter::disordered},
    {".defending", "Persians who are defending", &Fighter::defending},
    {".alexander", "Alexander is with it", &Fighter::alexander},
    {".ladder", "it fights from ladders", &Fighter::ladder},
    {".loose", "it is in loose order, on ladders", &Fighter::loose},
}};

constexpr std::array<Flag<Surroundings>, 2> surrounding_flags{{
    {"friends-charging", "friends are charging nearby", &Surroundings::friends_charging},
    {"enemy-routing", "an enemy is routing nearby", &Surroundings::enemy_routing},
}};

constexpr std::array<Flag<Spirit>, 6> spirit_flags{{
    {"commander", "a commander is with it", &Spirit::commander},
    {"alexander", "Alexander is with it", &Spirit::alexander},
    {"winning", "it won its melee", &Spirit::winning},
    {"losing", "it lost its melee", &Spirit::losing},
    {"disordered", "it is disordered", &Spirit::disordered},
    {"routed", "it is routing", &Spirit::routed},
}};

void declare(const auto& flags, std::vector<Parameter>& all, const std::string& prefix = "") {
    for (const auto& flag : flags) all.push_back(Parameter::flag(prefix + flag.name, flag.help));
}

void read(const auto& flags, const Arguments& arguments, auto& subject,
          const std::string& prefix = "") {
    for (const auto& flag : flags) {
        const std::string name = prefix + flag.name;
        subject.*flag.member = arguments.has(name) && arguments.flag(name);
    }
}

void write(const auto& flags, const auto& subject, Call& call, const std::string& prefix = "") {
    for (const auto& flag : flags) {
        if (subject.*flag.member) call.arguments.push_back(prefix + flag.name + "=true");
    }
}

}  // namespace

std::vector<Parameter> volley_parameters(const RuleData& rules) {
    std::vector all{
        Parameter::choice("weapon", "what shoots", names_of<Weapon>()),
        Parameter::number("figures", "the archers or slingers", 0, most_figures).optional(),
        Parameter::number("hits", "taken by a ballista's crew", 0, rules.shooting.ballista_figures)
            .by_default(0),
        Parameter::choice("cover", "a stone wall is hard", names_of<Cover>()).by_default("none")};
    declare(volley_flags, all);
    return all;
}

Volley volley_from(const Arguments& arguments, const RuleData& rules) {
    Volley volley{.weapon = arguments.choice<Weapon>("weapon"),
                  .cover = arguments.choice<Cover>("cover")};
    read(volley_flags, arguments, volley);
    if (is_ballista(volley.weapon)) {
        volley.figures = rules.shooting.ballista_figures - arguments.number("hits");  // CH-9
    } else {
        if (!arguments.has("figures")) refuse("figures is missing: give the number who shoot");
        volley.figures = arguments.number("figures");
        volley.is_ball = false;
    }
    return volley;
}

Call call_for(const Volley& volley, const RuleData& rules) {
    Call call{"shoot",
              {"weapon=" + name_of(volley.weapon), "cover=" + name_of(volley.cover),
               is_ballista(volley.weapon)
                   ? fmt::format("hits={}", rules.shooting.ballista_figures - volley.figures)
                   : fmt::format("figures={}", volley.figures)}};
    write(volley_flags, volley, call);
    return call;
}

Call bombardment_of(const Volley& volley, int turns, int previous, const RuleData& rules) {
    Call call = call_for(volley, rules);
    call.procedure = "bombard";
    std::erase(call.arguments, "ball=true");
    call.arguments.push_back(fmt::format("turns={}", turns));
    call.arguments.push_back(fmt::format("previous={}", previous));
    return call;
}

std::vector<Parameter> fighter_parameters(const std::string& unit) {
    std::vector all{Parameter::choice(unit, "its army", names_of<Army>()),
                    Parameter::number(unit + ".figures", "those that fight", 0, 2 * most_figures)};
    declare(fighter_flags, all, unit);
    return all;
}

Fighter fighter_from(const Arguments& arguments, const std::string& unit) {
    Fighter fighter{arguments.choice<Army>(unit), arguments.number(unit + ".figures")};
    read(fighter_flags, arguments, fighter, unit);
    return fighter;
}

Call call_for(std::string procedure, const Fighter& attacker, const Fighter& defender) {
    Call call{std::move(procedure), {}};
    for (const auto& [unit, fighter] :
         {std::pair{"attacker", &attacker}, {"defender", &defender}}) {
        call.arguments.push_back(fmt::format("{}={}", unit, name_of(fighter->army)));
        call.arguments.push_back(fmt::format("{}.figures={}", unit, fighter->figures));
        write(fighter_flags, *fighter, call, unit);
    }
    return call;
}

Call call_for(std::string procedure, int turns, int previous) {
    return {std::move(procedure),
            {fmt::format("turns={}", turns), fmt::format("previous={}", previous)}};
}

std::vector<Parameter> spirit_parameters() {
    std::vector all{
        Parameter::choice("army", "its army", names_of<Army>()),
        Parameter::choice("engine", "the weight of the engine, if it is a crew", names_of<Weight>())
            .optional(),
        Parameter::number("lost", "the figures that it has lost", 0, most_figures).by_default(0),
        Parameter::number("routs", "friends routing close by", 0, most_figures).by_default(0)};
    declare(surrounding_flags, all);
    declare(spirit_flags, all);
    return all;
}

Spirit spirit_from(const Arguments& arguments) {
    Spirit unit{.army = arguments.choice<Army>("army"),
                .lost = arguments.number("lost"),
                .around = {arguments.number("routs")}};
    if (arguments.has("engine")) unit.engine = arguments.choice<Weight>("engine");
    read(surrounding_flags, arguments, unit.around);
    read(spirit_flags, arguments, unit);
    return unit;
}

Call call_for(const Spirit& unit) {
    Call call{"morale",
              {"army=" + name_of(unit.army), fmt::format("lost={}", unit.lost),
               fmt::format("routs={}", unit.around.routs)}};
    if (unit.engine) call.arguments.push_back("engine=" + name_of(*unit.engine));
    write(surrounding_flags, unit.around, call);
    write(spirit_flags, unit, call);
    return call;
}

}  // namespace astragal::classical_hack
