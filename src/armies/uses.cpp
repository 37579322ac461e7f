#include "armies/uses.hpp"

#include <fmt/format.h>

#include "armies/enforcing.hpp"
#include "base/names.hpp"

namespace astragal {
namespace {

const Recruit* unit_called(const ListedArmy& army, std::string_view name) {
    for (const auto spelling : {canonical, bare_letters}) {
        const auto unit = std::ranges::find(
            army.units, spelling(name), [&](const Recruit& each) { return spelling(each.name); });
        if (unit != army.units.end()) return &*unit;
    }
    return nullptr;
}

/// The unit, with the commander whose `division` names it among its values.
Recruit with_its_commander(Recruit unit, const ListedArmy& army) {
    for (const ListedCommander& commander : army.commanders) {
        if (commander.division && same_name(*commander.division, unit.name))
            unit.values.set("commander", {commander.name});
    }
    return unit;
}

std::string_view key_in(std::string_view word) {
    return word.substr(0, word.find('='));
}

const Parameter* parameter_for(std::string_view word, const Procedure& procedure) {
    const auto parameter = std::ranges::find_if(procedure.parameters, [&](const Parameter& each) {
        return same_name(each.name, key_in(word));
    });
    return parameter == procedure.parameters.end() ? nullptr : &*parameter;
}

/// Those of a unit's arguments that the procedure takes.
std::vector<std::string> taken_by(const Procedure& procedure, std::vector<std::string> arguments) {
    const std::string own = procedure.name + ':';
    for (std::string& argument : arguments) {
        if (argument.starts_with(own)) argument.erase(0, own.size());
    }
    std::erase_if(arguments, [&](const std::string& argument) {
        return parameter_for(argument, procedure) == nullptr;
    });
    return arguments;
}

/// It is cast as it would be for a duel. It has no name there, so that its copies are solved once.
Contender contender_for(const Recruit& unit, Side side, const Procedure& procedure,
                        const Quartermaster& quartermaster) {
    constexpr std::string_view role = "attacker";
    Contender contender{unit.name, {}};
    for (const std::string& word : taken_by(procedure, quartermaster.cast(unit, role, side))) {
        if (word.starts_with(role) && key_in(word) != "attacker.name")
            contender.arguments.push_back(word.substr(role.size()));
    }
    return contender;
}

/// Nothing if the word names no unit.
std::optional<std::vector<std::string>> casting_of(std::string_view word,
                                                   const Procedure& procedure,
                                                   const PerSide<ListedArmy>& armies,
                                                   const Quartermaster& quartermaster) {
    const std::string role = canonical(key_in(word));
    const bool acts = role == "attacker" || role == "shooter" || role == "unit";
    if (role.size() == word.size() || (!acts && role != "defender" && role != "target"))
        return std::nullopt;
    const std::string_view name = word.substr(word.find('=') + 1);
    const Side usual = acts ? Side::first : Side::second;
    for (const Side side : {usual, opponent(usual)}) {
        const Recruit* unit = unit_called(armies[side], name);
        if (unit == nullptr) continue;
        const Recruit led = with_its_commander(*unit, armies[side]);
        auto arguments = taken_by(procedure, quartermaster.cast(led, role, side));
        if (arguments.empty())
            refuse("{}: {} takes nothing from a unit as `{}`", word, procedure.name, role);
        return arguments;
    }
    const Parameter* parameter = parameter_for(word, procedure);
    if (parameter != nullptr && find_name(name, parameter->choices)) return std::nullopt;
    std::vector<std::string> names;
    for (const Recruit& unit : armies[usual].units) names.push_back(unit.name);
    refuse("{}: {}", role, unknown_name("unit", name, names));
}

}  // namespace

MatchUps require_match_ups(const Rulebook& book) {
    auto how = book.rules().match_ups();
    if (!how)
        refuse("{} has no fight to the finish, so it has no match-ups; see astragal odds",
               book.set().name);
    return std::move(*how);
}

std::vector<Contender> contenders_of(const ListedArmy& army, Side side, const Rulebook& book) {
    constexpr std::size_t most_contenders = 500;
    if (army.units.size() > most_contenders) {
        refuse("{} has {} units, and the limit for match-ups is {}", army.name, army.units.size(),
               most_contenders);
    }
    const Procedure procedure = book.rules().procedure(require_match_ups(book).procedure);
    const auto quartermaster = book.rules().quartermaster();
    std::vector<Contender> contenders;
    contenders.reserve(army.units.size());
    for (const Recruit& unit : army.units) {
        if (!unit.arguments.empty())
            contenders.push_back(contender_for(unit, side, procedure, *quartermaster));
    }
    if (contenders.empty()) refuse("{} has no troops for a table of match-ups", army.name);
    return contenders;
}

std::vector<std::string> cast_units(std::span<const std::string> words, const Procedure& procedure,
                                    const PerSide<ListedArmy>& armies,
                                    const Quartermaster& quartermaster) {
    std::vector<std::string> outright;
    std::vector<std::string> cast;
    for (const std::string& word : words) {
        if (const auto arguments = casting_of(word, procedure, armies, quartermaster)) {
            cast.insert(cast.end(), arguments->begin(), arguments->end());
        } else {
            outright.push_back(word);
        }
    }
    std::erase_if(cast, [&](const std::string& argument) {
        return std::ranges::any_of(outright, [&](const std::string& word) {
            const Parameter& parameter = *parameter_for(argument, procedure);
            return same_name(key_in(word), parameter.name) ||
                   (!parameter.also.empty() && same_name(key_in(word), parameter.also));
        });
    });
    cast.insert(cast.end(), outright.begin(), outright.end());
    return cast;
}

QuickBattle quick_battle(PerSide<ListedArmy> armies, const Rulebook& book, std::uint64_t seed) {
    if (same_name(armies[Side::first].name, armies[Side::second].name)) {
        const std::string stem = one_line(armies[Side::first].name, longest_name - 3);
        armies[Side::first].name = stem + " I";
        armies[Side::second].name = stem + " II";
    }
    const auto quartermaster = book.rules().quartermaster();
    RandomStream random({seed});
    QuickBattle battle = quartermaster->draw_up(armies, random);
    refused_at("these armies make no battle", [&] { return book.rules().set_up(battle.scenario); });
    battle.scenario = quartermaster->scenario_form().tidied(battle.scenario);
    if (auto house = book.house_rules()) battle.scenario.set("house", std::move(*house));
    for (const ListedArmy& army : armies) {
        if (const auto enforced = with_rules_enforced(army, book))
            battle.notes.push_back(enforced->note() + " This battle leaves them so.");
        std::ranges::move(notes_on_limits(army, book), std::back_inserter(battle.notes));
    }
    return battle;
}

Tree starter_scenario(const Rulebook& book) {
    const auto quartermaster = book.rules().quartermaster();
    PerSide<ListedArmy> armies;
    armies[Side::first].name = "Invaders";
    armies[Side::second].name = "Defenders";
    for (const Tree& entry : quartermaster->example()) {
        for (ListedArmy& army : armies) army.units.push_back(recruit(entry, *quartermaster));
    }
    Tree scenario = quick_battle(std::move(armies), book, 1).scenario;
    scenario.set("title", {"A new scenario"});
    return scenario;
}

}  // namespace astragal
