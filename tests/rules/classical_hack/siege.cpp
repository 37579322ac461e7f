#include "rules/classical_hack/siege.hpp"

#include "formats/rulebook.hpp"
#include "formats/toml.hpp"
#include "rules/classical_hack/screen/battle.hpp"
#include "rules/classical_hack/screen/orders.hpp"
#include "rules/classical_hack/setup/setup.hpp"

namespace astragal::classical_hack {
namespace {

std::string entries(const std::vector<std::string>& units) {
    std::string text;
    for (const std::string& unit : units) text += "{ " + unit + " },\n";
    return text;
}

std::string with(std::string keys, std::string_view more) {
    return more.empty() ? std::move(keys) : fmt::format("{}, {}", keys, more);
}

}  // namespace

// Macedon's last two units keep out of the way. Without them it could never win.
std::string Lineup::toml() const {
    return fmt::format(
        R"(title = 'Siege'
turns = 12
[table]
width = 100
depth = 60
roads = [{{ name = 'Street', route = [[5, 58], [5, 28]] }}]
{}{}
[[sides]]
name = 'Macedon'
army = 'macedonian'
edge = 'east'
{}
units = [
{}{{ troop = 'ballista', at = [96, 58] }},
{{ troop = 'spearmen', at = [96, 54] }},
]
[[sides]]
name = 'Tyre'
army = 'persian'
edge = 'west'
fenders = 1
zone = [[0, 0], [100, 0], [100, 60], [0, 60]]
units = [
{{ name = 'King', troop = 'fugitives' }},
{}]
works = [
{{ name = 'West', kind = 'wall', from = [10, 21], to = [0, 21], compound = true }},
{{ name = 'Sea', kind = 'wall', from = [20, 21], to = [10, 21], compound = true }},
{{ name = 'Quay', kind = 'beach', from = [30, 21], to = [20, 21] }},
{{ name = 'Corner', kind = 'wall', from = [38, 21], to = [30, 21] }},
{{ name = 'Tower', kind = 'tower', at = [40, 22], facing = 'south' }},
{{ name = 'Land', kind = 'wall', from = [41, 38], to = [41, 24], compound = true }},
{{ name = 'Gate', kind = 'gate', from = [41, 44], to = [41, 38] }},
{{ name = 'North', kind = 'wall', from = [41, 60], to = [41, 44] }},
{}]
[sides.race]
road = 'Street'
city = [[0, 20], [42, 20], [42, 60], [0, 60]]
{}
{}
)",
        area("water", 0, 0, 100, 20), terrain, macedon_keys, entries(macedon), entries(tyre),
        tyre_works, race_keys, house.empty() ? "" : "[house]\n" + house);
}

std::string at(std::string_view troop, double x, double y, std::string_view more) {
    return with(fmt::format("troop = '{}', at = [{}, {}]", troop, x, y), more);
}

std::string on(std::string_view troop, std::string_view carrier, std::string_view more) {
    return with(fmt::format("troop = '{}', on = '{}'", troop, carrier), more);
}

std::string afloat(std::string_view troop, double x, double off) {
    return at(troop, x, 20 - off, "facing = 'north'");
}

Lineup face_off(std::string_view macedonian, double gap, std::string_view tyrian) {
    return {{at(macedonian, 70, 40)}, {at(tyrian, 70 - gap, 40)}};
}

Battle battle_of(const std::string& toml) {
    const auto rules_under = [](std::vector<Tree> house) {
        return std::make_shared<const RuleData>(
            RuleData::read(Rulebook(find_rule_set("classical-hack"), std::move(house)).data()));
    };
    static const auto published = rules_under({});
    Tree scenario = parse_toml({"siege.toml", toml});
    // A whole file has a heading, which is not the rule set's to read.
    for (const char* key : {"format", "rules"}) scenario.take(key);
    const std::optional<Tree> house = scenario.take("house");
    return read_scenario(scenario, house ? rules_under({*house}) : published);
}

bool is_high(const Roll& roll) {
    return roll.label.who == "Macedon" || roll.sides == 100;
}

Siege::Siege(const Lineup& lineup) : ScriptedGame(battle_of(lineup.toml()), is_high) {}

Siege Siege::begun(const Lineup& lineup) {
    Siege game(lineup);
    game.end_turn();
    return game;
}

std::optional<std::string> Siege::apply(const std::string& command, Log& log) {
    const Side side = battle_.deciding();
    obey(battle_, side, CommandText<Order>::parse(command, battle_.setup().names, side), dice_,
         log);
    return fault_in(battle_);
}

void Siege::pass() {
    order(clock().step == Step::initiative ? "lead" : "done");
}

Siege& Siege::until(Phase phase, Side side) {
    const int turn = clock().turn;
    while (clock().phase != phase || clock().acting != side || clock().step == Step::initiative) {
        pass();
        test::require(clock().turn == turn,
                      "nobody had a decision in the phase that was waited for");
    }
    return *this;
}

Siege& Siege::end_turn() {
    const int turn = clock().turn;
    while (clock().turn == turn && clock().phase != Phase::over) pass();
    dice_.require_used();
    return *this;
}

Siege& Siege::batters(const std::string& ram, const std::string& wall, const std::string& die) {
    return until(Phase::melee)
        .rolls(ram, die)
        .order(fmt::format("batter {} {}", ram, wall))
        .end_turn();
}

std::string Siege::state(const std::string& unit) const {
    const RosterEntry entry = picture_of(battle_).entries.at(index_of(id(unit)));
    const std::string remarks = entry.state(battle_.setup().names);
    return entry.losses + (remarks.empty() || entry.losses.empty() ? "" : "; ") + remarks;
}

std::string Siege::told() const {
    std::string text;
    for (const Event& event : events_) text += event.text + '\n';
    return text;
}

}  // namespace astragal::classical_hack
