#include "rules/age_of_magic/scripted_battle.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "base/tree_reader.hpp"
#include "formats/scenario_file.hpp"

namespace astragal::age_of_magic {
namespace {

std::string side_toml(std::string_view name, std::vector<Troop> troops, bool has_reserve) {
    if (has_reserve) troops.push_back({.area = "reserve", .men = 20'000});
    std::string text = fmt::format("[[sides]]\nname = '{}'\nunits = [\n", name);
    for (const Troop& each : troops) {
        text += fmt::format(
            "{{ name = 'Men', area = '{}', men = {}, melee = {}, missile = {}, defence = {}, "
            "morale = '{}', leader = {{ {} }}{}{} }},\n",
            each.area, each.men, each.melee, each.missile, each.defence, each.morale, each.leader,
            each.more.empty() ? "" : ", ", each.more);
    }
    return text + "]\n";
}

}  // namespace

std::string Lineup::toml() const {
    return fmt::format("title = 'Battle'\n{}\n{}{}", keys, side_toml("Red", reds, has_reserves),
                       side_toml("Blue", blues, has_reserves));
}

std::string Lineup::file() const {
    return "format = 1\nrules = 'age-of-magic'\n" + toml();
}

Open record_of(const Game& game) {
    return with_changes(Open{}, *game.state().find("open"));
}

bool is_high(const Roll& /*roll*/) {
    return false;
}

ScriptedBattle::ScriptedBattle(const Lineup& lineup)
    : game_(open_scenario({"battle.toml", lineup.file()}).game), dice_(is_high) {}

ScriptedBattle& ScriptedBattle::order(const std::string& command) {
    const std::vector<std::string_view> words = split(command);
    Side side = game_->side_to_act().value_or(red);
    if (words.size() > 1 && words[1].starts_with('R')) side = red;
    if (words.size() > 1 && words[1].starts_with('B')) side = blue;
    Log log(events_);
    game_->apply(side, game_->parse(command), dice_, log);
    test::require(!game_->fault(), "after " + command + ": " + game_->fault().value_or(""));
    return *this;
}

ScriptedBattle& ScriptedBattle::reveal(const std::vector<std::string>& orders) {
    for (const std::string& each : orders) order(each);
    order("done");
    events_.clear();
    return order("done");
}

ScriptedBattle& ScriptedBattle::rolls(const std::string& unit, const std::string& faces) {
    dice_.lay(unit, faces);
    return *this;
}

ScriptedBattle& ScriptedBattle::risks(const std::string& unit, const std::string& faces) {
    return rolls(unit, faces).order(fmt::format("risk {} {}", unit, split(faces).size()));
}

ScriptedBattle& ScriptedBattle::until(Phase phase) {
    for (Open open = now(); open.phase != phase; open = now()) {
        if (open.phase == Phase::over || open.phase == Phase::orders) break;
        if (open.rolls.empty()) {
            order("done");
        } else {
            risks(game_->scenario().names.handle(open.rolls.front().unit), "3");
        }
    }
    dice_.require_used();
    return *this;
}

ScriptedBattle& ScriptedBattle::turn(const std::vector<std::string>& orders) {
    return reveal(orders).finish();
}

std::string ScriptedBattle::refusal(const std::string& command) {
    const std::uint64_t before = game_->hash();
    const std::size_t events = events_.size();
    try {
        order(command);
    } catch (const InputError& error) {
        test::require(game_->hash() == before && events_.size() == events,
                      command + " was refused, but changed something");
        return error.what();
    }
    return "accepted";
}

std::string ScriptedBattle::refused_by(const std::string& command) {
    std::string message = refusal(command);
    const std::size_t at = message.rfind("(AM-");
    if (at == std::string::npos) return message;
    return message.substr(at + 1, message.find(')', at) - at - 1);
}

Unit ScriptedBattle::unit(const std::string& name) const {
    return now().units[game_->scenario().names.find(name)];
}

std::string ScriptedBattle::where(const std::string& name) const {
    const Area area = unit(name).area;
    return game_->scenario().sides[area.side] + ' ' + name_of(area.post);
}

std::string ScriptedBattle::melees() const {
    const UnitNames& names = game_->scenario().names;
    const Open open = now();
    std::vector<std::string> each;
    each.reserve(open.contacts.size());
    for (const Contact& contact : open.contacts)
        each.push_back(names.handle(contact.attacker) + '-' + names.handle(contact.defender));
    return fmt::format("{}", fmt::join(each, " "));
}

std::optional<int> ScriptedBattle::shot(const std::string& name, const std::string& at) const {
    return basic_after(name + " (Men) shoots at " + at);
}

std::optional<int> ScriptedBattle::blow(const std::string& name, const std::string& at) const {
    return basic_after(name + " (Men) strikes " + at);
}

std::optional<int> ScriptedBattle::basic_after(const std::string& opening) const {
    std::optional<int> basic;
    for (const Event& event : events_) {
        if (event.text.starts_with(opening))
            basic = std::stoi(event.text.substr(event.text.rfind(' ')));
    }
    return basic;
}

std::string ScriptedBattle::told() const {
    std::string text;
    for (const Event& event : events_) text += event.text + '\n';
    return text;
}

int ScriptedBattle::citing(int rule) const {
    return static_cast<int>(std::ranges::count_if(
        events_, [&](const Event& event) { return event.rules.contains(am(rule)); }));
}

}  // namespace astragal::age_of_magic
