#include "armies/survivors.hpp"

#include <fmt/format.h>

#include "armies/own_rules.hpp"
#include "armies/recruiter.hpp"
#include "base/names.hpp"

namespace astragal {
namespace {

/// Whether a commander's `division` still names something: a division, or under some rules a unit.
bool has_post(const ListedArmy& army, const std::string& post) {
    return std::ranges::any_of(army.units, [&](const Recruit& unit) {
        const Tree* division = unit.entry.find("division");
        return same_name(division != nullptr ? division->text() : unit.name, post);
    });
}

void add_commanders(ListedArmy& army, Survivors& survivors) {
    for (const auto& [name, has_fallen, next] : survivors.remnants.commanders) {
        if (has_fallen) {
            const std::string sequel = !next                ? ""
                                       : next->name == name ? ", and recovers"
                                                            : ", and a deputy takes over";
            survivors.notes.push_back(fmt::format("{} has fallen{}.", name, sequel));
        }
        if (!next || army.units.empty()) continue;
        ListedCommander& commander = army.commanders.emplace_back(*next);
        if (commander.general == false) commander.general.reset();
        if (!commander.division || has_post(army, *commander.division)) continue;
        survivors.notes.push_back(fmt::format("{} has lost {}, and is free to lead others.",
                                              commander.name, *commander.division));
        commander.division.reset();
    }
}

/// An army brings only its own special rules and types. Other house rules may have given a unit
/// more strength to lose than it has without them.
void warn_of_house_rules(const ListedArmy& army, const RuleSet& set, Notes& notes) {
    try {
        const auto plain = Rulebook(set, {army.house}).rules().quartermaster();
        for (const Recruit& unit : army.units) recruit(unit.entry, *plain);
    } catch (const InputError& error) {
        notes.push_back(fmt::format(
            "The army can be fielded only under this game's house rules. Without them: {}.",
            error.what()));
    }
}

}  // namespace

std::string Survivors::summary() const {
    const std::vector<Remnant>& units = remnants.units;
    const auto going = std::ranges::count_if(units, &Remnant::goes_on);
    if (going == 0) return "No unit is left.";
    const auto hurt = std::ranges::count_if(
        units, [](const Remnant& unit) { return unit.goes_on && unit.next() < unit.full; });
    return fmt::format("{} of {} {} on, {} hurt.", going, Count{std::ssize(units), "unit"},
                       going == 1 ? "goes" : "go", hurt == 0 ? "none" : std::to_string(hurt));
}

Survivors survivors_of(const Opening& opening, const Game& game, Side side, Recuperation recovery) {
    const Rulebook& book = opening.book;
    const auto quartermaster = book.rules().quartermaster();
    const ArmyFile file = side_of_scenario(opening.scenario, side);
    const ListedArmy fielded = muster_army(file, book);
    const ListedArmy enemy = read_army(side_of_scenario(opening.scenario, opponent(side)), book);
    Survivors survivors{fielded.name, quartermaster->remnants(
                                          {&game, side, &file.tree, &fielded, &enemy, recovery})};

    const Form form = quartermaster->unit_form();
    ListedArmy army{.name = fielded.name};
    for (const Remnant& unit : survivors.remnants.units) {
        if (unit.goes_on) army.units.push_back(recruit(form.tidied(unit.entry), *quartermaster));
    }
    add_commanders(army, survivors);
    if (army.units.empty()) return survivors;
    // The book has those of a house-rule file too, which the scenario's text has not.
    army.house = own_rules_used(book.data(), unit_entries(army), book.set());
    warn_of_house_rules(army, book.set(), survivors.notes);
    survivors.toml = army_toml(book.set(), army);
    return survivors;
}

Side side_called(std::string_view word, const Scenario& scenario) {
    if (word == "1") return Side::first;
    if (word == "2") return Side::second;
    for (const auto spelling : {canonical, bare_letters}) {
        for (const Side side : both_sides) {
            if (!spelling(word).empty() && spelling(word) == spelling(scenario.sides[side]))
                return side;
        }
    }
    refuse("{} is not a side; give 1 for {} or 2 for {}", in_quotes(word),
           scenario.sides[Side::first], scenario.sides[Side::second]);
}

}  // namespace astragal
