#include "support/umpire.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/scenario_file.hpp"

namespace astragal::test {

Umpire::Umpire(std::string_view rules, const std::string& scenario, ScriptedDice::IsHigh is_high)
    : game_(open_scenario(
                {"table.toml", fmt::format("format = 1\nrules = '{}'\n{}", rules, scenario)},
                std::nullopt, Venue::table)
                .game),
      dice_(is_high) {}

Umpire& Umpire::rolls(const std::string& who, const std::string& faces) {
    dice_.lay(who, faces);
    return *this;
}

Umpire& Umpire::order(const std::string& command) {
    events_.clear();
    Log log(events_);
    game_->apply(Side::first, game_->parse(command), dice_, log);
    dice_.require_used();
    require(!game_->fault(), "after " + command + ": " + game_->fault().value_or(""));
    told_.clear();
    for (const Event& event : events_) told_ += (told_.empty() ? "" : "\n") + event.text;
    return *this;
}

Umpire& Umpire::until(std::string_view phase) {
    order("next");
    while (progress().phase != phase && !progress().over) order("next");
    return *this;
}

std::string Umpire::refusal(const std::string& command) {
    const std::uint64_t before = game_->hash();
    try {
        order(command);
    } catch (const InputError& error) {
        require(game_->hash() == before && events_.empty(),
                command + " was refused, but changed something");
        return error.what();
    }
    return "accepted";
}

std::string Umpire::state(const std::string& unit) const {
    const UnitNames& names = game_->scenario().names;
    const Picture picture = game_->picture(std::nullopt);
    const auto entry = std::ranges::find(picture.entries, names.find(unit), &RosterEntry::unit);
    const std::string remarks = entry->state(names);
    return entry->losses + (remarks.empty() ? "" : "; " + remarks);
}

std::vector<std::string> Umpire::dues() const {
    std::vector<std::string> texts;
    for (const Due& due : game_->prompt(Side::first).dues) texts.push_back(due.text);
    return texts;
}

std::string Umpire::verbs(const std::string& units) const {
    std::vector<std::string> open;
    for (const Task& task : tasks(units)) {
        if (task.refusal.empty()) open.push_back(task.verb);
    }
    return fmt::format("{}", fmt::join(open, " "));
}

std::vector<std::string> Umpire::form(const std::string& verb, const std::string& units) const {
    std::vector<std::string> fields;
    for (const Task& task : tasks(units)) {
        if (task.verb != verb) continue;
        for (const Parameter& each : task.parameters)
            fields.push_back(each.name + '=' + each.fallback.value_or(""));
    }
    return fields;
}

std::string Umpire::caution(const std::string& verb, const std::string& units) const {
    const std::vector<Task> offered = tasks(units);
    const auto task = std::ranges::find(offered, verb, &Task::verb);
    require(task != offered.end(), verb + " is not offered");
    return task->caution;
}

std::vector<Task> Umpire::tasks(const std::string& units) const {
    std::vector<UnitId> picked;
    for (const std::string_view word : split(units))
        picked.push_back(game_->scenario().names.find(word));
    return game_->tasks(picked);
}

}  // namespace astragal::test
