#include "rules/successors/skirmish.hpp"

#include "formats/rulebook.hpp"
#include "formats/toml.hpp"
#include "rules/successors/screen/battle.hpp"
#include "rules/successors/screen/orders.hpp"
#include "rules/successors/setup/setup.hpp"

namespace astragal::successors {
namespace {

using test::require;

std::string units_toml(const std::vector<Stand>& stands) {
    std::string text = "units = [\n";
    for (const Stand& stand : stands) {
        text += fmt::format("{{ troop = '{}', figures = {}, at = [{}, {}]{}{} }},\n", stand.troop,
                            stand.figures, stand.x, stand.y, stand.more.empty() ? "" : ", ",
                            stand.more);
    }
    return text + "]\n";
}

}  // namespace

std::string Lineup::toml() const {
    std::vector<Stand> first = south;
    std::vector<Stand> second = north;
    if (reserves) {
        first.push_back({"phalangites-1", 200, 130, 5});
        second.push_back({"phalangites-1", 200, 130, 67});
    }
    return fmt::format(
        "title = 'Skirmish'\nturns = {}\n[table]\nwidth = 150\ndepth = 72\n{}\n"
        "[[sides]]\nname = 'South'\nedge = 'south'\n{}\n{}"
        "[[sides]]\nname = 'North'\nedge = 'north'\n{}",
        turns, terrain, south_keys, units_toml(first), units_toml(second));
}

Lineup face_off(Stand south, double gap, Stand north, std::string terrain) {
    north.y = south.y + gap;
    return {{std::move(south)}, {std::move(north)}, std::move(terrain)};
}

std::string everywhere(std::string_view ground) {
    return area(ground, 0, 0, 100, 72);
}

Battle battle_of(const std::string& toml) {
    static const auto rules = std::make_shared<const RuleData>(
        RuleData::read(Rulebook(find_rule_set("successors")).data()));
    return read_scenario(parse_toml({"skirmish.toml", toml}), rules);
}

bool is_high(const Roll& roll) {
    return roll.label.who == "South" || roll.label.what == "stands" || roll.label.what == "rallies";
}

Skirmish::Skirmish(const Lineup& lineup) : ScriptedGame(battle_of(lineup.toml()), is_high) {}

Skirmish Skirmish::begun(const Lineup& lineup) {
    Skirmish game(lineup);
    game.end_turn();
    return game;
}

std::optional<std::string> Skirmish::apply(const std::string& command, Log& log) {
    const Side side = battle_.deciding();
    obey(battle_, side, CommandText<Order>::parse(command, battle_.setup().names, side), dice_,
         log);
    return fault_in(battle_);
}

Skirmish& Skirmish::until(Phase phase, Side side) {
    const int turn = clock().turn;
    while (clock().phase != phase || clock().acting != side || clock().is_reaction()) {
        order("done");
        require(clock().turn == turn, "nobody had a decision in the phase that was waited for");
    }
    return *this;
}

Skirmish& Skirmish::end_turn() {
    const int turn = clock().turn;
    while (clock().turn == turn && clock().phase != Phase::over) order("done");
    dice_.require_used();
    return *this;
}

std::string Skirmish::status(const std::string& unit) const {
    return name_of(battle_.unit(id(unit)).status);
}

int Skirmish::lost(const std::string& unit) const {
    return battle_.fighter(id(unit)).strength_lost();
}

std::string asked(const Skirmish& game) {
    const Battle& battle = game.battle();
    return battle.is_interrupted() ? battle.setup().sides[battle.deciding()] : "nobody";
}

}  // namespace astragal::successors
