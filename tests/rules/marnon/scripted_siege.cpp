#include "rules/marnon/scripted_siege.hpp"

#include <fmt/ranges.h>

#include "formats/rulebook.hpp"
#include "formats/toml.hpp"
#include "rules/marnon/model/invariants.hpp"
#include "rules/marnon/model/picture.hpp"
#include "rules/marnon/screen/orders.hpp"
#include "rules/marnon/setup/setup.hpp"

namespace astragal::marnon {
namespace {

std::string entries(const std::vector<std::string>& units, std::string_view facing) {
    std::string text;
    for (const std::string& unit : units)
        text += fmt::format("{{ name = 'Men', facing = '{}', {} }},\n", facing, unit);
    return text;
}

std::string with(std::string keys, std::string_view more) {
    return more.empty() ? std::move(keys) : fmt::format("{}, {}", keys, more);
}

SiegeInPlay set_up(const Lineup& lineup) {
    std::vector<Tree> house;
    if (!lineup.house.empty()) house.push_back(parse_toml({"house.toml", lineup.house}));
    const Rulebook book(find_rule_set("marnon"), std::move(house));
    return {read_scenario(parse_toml({"siege.toml", lineup.toml()}),
                          std::make_shared<const RuleData>(RuleData::read(book.data())))};
}

}  // namespace

std::string Lineup::toml() const {
    return fmt::format(
        R"(title = 'Siege'
[calendar]
{}
[table]
width = 60
depth = 60
{}
[[sides]]
name = 'Besiegers'
edge = 'south'
budget = 100
zone = [[0, 0], [60, 0], [60, 40], [0, 40]]
{}
units = [
{}{}]
[[sides]]
name = 'Garrison'
edge = 'east'
budget = 100
zone = [[20, 42], [42, 42], [42, 56], [20, 56]]
{}
units = [
{}{}]
works = [
{{ name = 'Front', part = 'battlemented-wall', from = [30, 41], to = [20, 41] }},
{{ name = 'Gate', part = 'gate', from = [32, 40.5], to = [30, 40.5] }},
{{ name = 'Bare', part = 'stone-wall', from = [40, 41], to = [32, 41] }},
{{ name = 'Tower', part = 'square-tower', at = [42, 42], facing = 'south' }},
{{ name = 'East', part = 'stone-wall', from = [43, 56], to = [43, 44] }},
{{ name = 'North', part = 'stone-wall', from = [18, 57], to = [44, 57] }},
{{ name = 'West', part = 'stone-wall', from = [19, 40], to = [19, 56] }},
{}]
)",
        calendar, terrain, outside_keys, entries(outside, "north"),
        has_reserves ? entries({men(49, 4, 7, full_armour)}, "north") : "", inside_keys,
        entries(inside, "south"),
        has_reserves ? entries({men(16, 39, 52, full_armour)}, "south") : "", works);
}

std::string men(int figures, double x, double y, std::string_view more) {
    return with(fmt::format("figures = {}, at = [{}, {}]", figures, x, y), more);
}

std::string men_on(int figures, std::string_view work, std::string_view more) {
    return with(fmt::format("figures = {}, on = '{}'", figures, work), more);
}

bool is_high(const Roll& roll) {
    return roll.label.what == "morale";
}

ScriptedSiege::ScriptedSiege(const Lineup& lineup) : ScriptedGame(set_up(lineup), is_high) {}

ScriptedSiege ScriptedSiege::begun(const Lineup& lineup) {
    ScriptedSiege game(lineup);
    game.rolls("The", lineup.weather);
    for (const bool is_buying : {true, false}) {
        for (const auto* orders : {&lineup.train, &lineup.stores}) {
            for (const std::string& order : *orders) {
                if (order.starts_with("buy") == is_buying) game.order(order);
            }
            game.order("done");
        }
    }
    return game;
}

std::optional<std::string> ScriptedSiege::apply(const std::string& command, Log& log) {
    const Setup& setup = battle_.setup();
    const Side side = clock().acting;
    const Order order = CommandText<Order>::parse(command, setup.names, side);
    obey(battle_, side, order, dice_, log);
    return misfit(setup, battle_.state());
}

ScriptedSiege& ScriptedSiege::hand_over() {
    return clock().acting == besiegers ? order("done") : *this;
}

ScriptedSiege& ScriptedSiege::defend(const std::string& command) {
    return hand_over().order(command);
}

ScriptedSiege& ScriptedSiege::turns(int count) {
    const int until = clock().turn + count;
    while (clock().turn < until && clock().phase != Phase::over) order("done");
    dice_.require_used();
    return *this;
}

ScriptedSiege& ScriptedSiege::dawn(const std::string& weather) {
    const int day = siege().rules().day.turns();
    return rolls("The", weather).turns(day - (clock().turn - 1) % day);
}

std::string ScriptedSiege::state(const std::string& name) const {
    const RosterEntry entry =
        entry_of({battle_.setup(), battle_.state(), Audience::all_knowing()}, id(name));
    const std::string remarks = entry.state(battle_.setup().names);
    return entry.losses + (remarks.empty() || entry.losses.empty() ? "" : "; ") + remarks;
}

double ScriptedSiege::depth(const std::string& work, int spot) const {
    return siege().depth_at(id(work), spot - 1).ticks / static_cast<double>(Decimal::scale);
}

std::string ScriptedSiege::open_spots(const std::string& work) const {
    std::vector<int> spots;
    for (int spot = 0; spot < siege().spots_of(id(work)); ++spot) {
        if (siege().is_open(id(work), spot)) spots.push_back(spot + 1);
    }
    return fmt::format("{}", fmt::join(spots, " "));
}

std::string ScriptedSiege::told(std::optional<Side> side) const {
    const Audience audience = side ? Audience(side) : Audience::all_knowing();
    std::string text;
    for (const Event& event : audience.share_of(events_)) text += event.text + '\n';
    return text;
}

std::vector<std::string> ScriptedSiege::odds(const std::string& command) const {
    const Side side = clock().acting;
    const Order order = CommandText<Order>::parse(command, battle_.setup().names, side);
    std::vector<std::string> lines;
    for (const auto& [title, call, outcome] : rolls_after(battle_.outlook(side), order))
        lines.push_back(
            fmt::format("{}: {} {}", title, call.procedure, fmt::join(call.arguments, " ")));
    return lines;
}

int ScriptedSiege::citing(int rule) const {
    return static_cast<int>(std::ranges::count_if(
        events_, [&](const Event& event) { return event.rules.contains(ma(rule)); }));
}

}  // namespace astragal::marnon
