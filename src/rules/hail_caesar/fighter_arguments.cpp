#include "rules/hail_caesar/fighter_arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal::hail_caesar {
namespace {

struct Stat {
    const char* name;
    const char* help;
    DiceCount Profile::* member;
};

constexpr std::array<Stat, 4> dice_stats{{
    {".clash", "dice in the first round", &Profile::clash},
    {".sustained", "dice in later rounds", &Profile::sustained},
    {".short", "dice in support and at short range", &Profile::short_range},
    {".long", "dice at long range", &Profile::long_range},
}};

Parameter save_parameter(const std::string& name) {
    Parameter save =
        Parameter::choice(name, "its morale save", {"2+", "3+", "4+", "5+", "6+", "none"});
    save.aliases = {{"2", "2+"}, {"3", "3+"}, {"4", "4+"}, {"5", "5+"}, {"6", "6+"}, {"0", "none"}};
    return std::move(save).optional();
}

}  // namespace

std::vector<Parameter> fighter_parameters(const std::string& unit) {
    std::vector<Parameter> all;
    all.push_back(
        Parameter::choice(unit + ".size", "applied before the rest", names_of<Size>()).optional());
    for (const Stat& stat : dice_stats) {
        all.push_back(Parameter::number(unit + stat.name, stat.help, 0, most_dice).optional());
    }
    all.push_back(Parameter::number(unit + ".stamina", "casualties that shake it", 1, most_stamina)
                      .optional());
    all.push_back(save_parameter(unit + ".save"));
    all.push_back(Parameter::list(unit + ".rules", "special rules, in place of the type's",
                                  names_of<Special>(),
                                  static_cast<int>(names_of<Special>().size())));
    all.push_back(
        Parameter::choice(unit + ".missile", "what it shoots at long range", names_of<Missile>())
            .optional());
    all.push_back(
        Parameter::choice(unit + ".formation", "`open` is open order", names_of<Formation>())
            .optional());
    all.push_back(Parameter::number(unit + ".casualties", "those that it carries", 0, most_stamina)
                      .by_default("0"));
    all.push_back(Parameter::flag(unit + ".disordered", "it is disordered"));
    all.push_back(Parameter::name_for(unit));
    return all;
}

Fighter fighter_from(const Arguments& arguments, const std::string& unit, const Profile& type,
                     const RuleData& rules) {
    const auto given = [&](const char* name, int otherwise) {
        return arguments.has(unit + name) ? arguments.number(unit + name) : otherwise;
    };
    const auto chosen = [&]<class Enum>(const char* name, Enum otherwise) {
        return static_cast<Enum>(given(name, static_cast<int>(otherwise)));
    };
    Profile profile = resized(type, chosen(".size", type.size), rules);
    for (const Stat& stat : dice_stats)
        profile.*stat.member = {given(stat.name, profile.*stat.member)};
    profile.stamina = {given(".stamina", profile.stamina)};
    profile.missile = chosen(".missile", profile.missile);
    if (arguments.has(unit + ".save")) profile.save = {2 + arguments.number(unit + ".save")};
    if (arguments.has(unit + ".rules")) {
        profile.rules = {};
        for (const int rule : arguments.list(unit + ".rules"))
            profile.rules.add(static_cast<Special>(rule));
    }

    const Fighter fighter{arguments.name_for(unit, type.name), profile,
                          chosen(".formation", profile.usual_formation()),
                          arguments.number(unit + ".casualties"),
                          arguments.flag(unit + ".disordered")};
    if (fighter.casualties > profile.stamina) {
        refuse("{}.casualties: a unit carries no more than its stamina, which is {} (HC-16)", unit,
               profile.stamina.value);
    }
    if (profile.tests_as == Arm::skirmishers && fighter.formation != Formation::open) {
        refuse("{}.formation: skirmishers are always in open order (HC-39)", unit);
    }
    return fighter;
}

std::vector<std::string> differences(const Fighter& fighter, const Profile& type,
                                     const RuleData& rules) {
    const Profile& own = fighter.profile;
    const Profile plain = resized(type, own.size, rules);
    std::vector<std::string> words;
    const auto add_if = [&](bool differs, const char* name, const auto& value) {
        if (differs) words.push_back(fmt::format("{}={}", name, value));
    };
    add_if(own.size != type.size, ".size", name_of(own.size));
    for (const Stat& stat : dice_stats) {
        add_if(own.*stat.member != plain.*stat.member, stat.name, (own.*stat.member).value);
    }
    add_if(own.stamina != plain.stamina, ".stamina", own.stamina.value);
    add_if(own.save.needs != plain.save.needs, ".save", own.save.text());
    add_if(own.rules != plain.rules, ".rules",
           fmt::format("{}", fmt::join(names_in(own.rules), ",")));
    add_if(own.missile != plain.missile, ".missile", name_of(own.missile));
    add_if(fighter.formation != own.usual_formation(), ".formation", name_of(fighter.formation));
    add_if(fighter.casualties > 0, ".casualties", fighter.casualties);
    add_if(fighter.disordered, ".disordered", true);
    return words;
}

const std::pair<std::string, Profile>& type_of(const Profile& profile, const RuleData& rules) {
    return rules.troops.at(profile.type);
}

}  // namespace astragal::hail_caesar
