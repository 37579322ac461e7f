#include "game/umpiring.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal {
namespace {

std::string spelled(const Parameter& parameter, int value) {
    if (parameter.kind == ValueKind::flag) return value != 0 ? "yes" : "no";
    if (parameter.kind == ValueKind::length) return Inches{value}.text();
    if (parameter.kind == ValueKind::number) return std::to_string(value);
    return parameter.choices.at(static_cast<std::size_t>(value));
}

std::vector<std::string> handles_of(std::span<const UnitId> units, const UnitNames& names) {
    std::vector<std::string> handles;
    handles.reserve(units.size());
    for (const UnitId unit : units) handles.push_back(names.handle(unit));
    return handles;
}

}  // namespace

std::vector<UnitId> Particulars::units_in(const std::string& name, const UnitNames& names) const {
    std::vector<UnitId> units;
    if (!has(name)) return units;
    const Parameter& parameter = choose_named("parameter", name, parameters_);
    for (const int choice : list(name)) {
        const UnitId unit = names.find(spelled(parameter, choice));
        if (std::ranges::count(units, unit) > 0)
            refuse("{}: {} is named twice", name, names.handle(unit));
        units.push_back(unit);
    }
    return units;
}

void Particulars::note_correction(std::string_view subject, Log& log) const {
    const Arguments present(parameters_, {});
    std::vector<std::string> changes;
    for (const Parameter& each : parameters_) {
        if (number(each.name) == present.number(each.name)) continue;
        changes.push_back(fmt::format("{} from {} to {}", each.name,
                                      spelled(each, present.number(each.name)),
                                      spelled(each, number(each.name))));
    }
    if (changes.empty()) refuse("change a value first");
    log.note({}, "The umpire corrects {}: {}.", subject, fmt::join(changes, ", "));
}

Parameter unit_list(std::string name, std::string help, std::span<const UnitId> candidates,
                    std::span<const UnitId> chosen, std::size_t most, const UnitNames& names) {
    return Parameter::list(std::move(name), std::move(help), handles_of(candidates, names),
                           static_cast<int>(most))
        .by_default(fmt::format("{}", fmt::join(handles_of(chosen, names), ",")));
}

Ruling Ruling::read(std::size_t duty, std::span<const std::string_view> words, std::size_t units,
                    const UnitNames& names) {
    if (words.size() <= units)
        refuse("{} takes {}", words.front(), Count{static_cast<std::int64_t>(units), "unit"});
    Ruling ruling{duty};
    for (const std::string_view word : words.subspan(1, units)) {
        const UnitId unit = names.find(word);
        if (std::ranges::count(ruling.units, unit) > 0)
            refuse("{} is named twice", in_quotes(word));
        ruling.units.push_back(unit);
    }
    for (const std::string_view word : words.subspan(1 + units)) ruling.words.emplace_back(word);
    return ruling;
}

std::string Ruling::spell(std::string_view verb, const UnitNames& names) const {
    std::vector<std::string> all = handles_of(units, names);
    all.insert(all.begin(), std::string(verb));
    all.insert(all.end(), words.begin(), words.end());
    return fmt::format("{}", fmt::join(all, " "));
}

std::string umpire_question(const Progress& progress) {
    if (progress.over) return "The battle is over.";
    if (progress.turn == 0) return "Set out the armies.";
    return fmt::format("Turn {}, {} phase.", progress.turn, progress.phase);
}

Usage umpire_usage(std::string verb, std::size_t units, std::string title) {
    constexpr std::array forms{"[KEY=VALUE...]", "UNIT [KEY=VALUE...]",
                               "UNIT TARGET [KEY=VALUE...]"};
    return {std::move(verb), forms.at(units), std::move(title)};
}

}  // namespace astragal
