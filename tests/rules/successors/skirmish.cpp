#include "rules/successors/skirmish.hpp"

#include "base/hash.hpp"
#include "dice/typed_dice.hpp"
#include "formats/rulebook.hpp"
#include "formats/toml.hpp"
#include "rules/successors/invariants.hpp"
#include "rules/successors/orders.hpp"
#include "rules/successors/scenario.hpp"

namespace astragal::successors {
namespace {

void require(bool holds, const std::string& otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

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

std::string area(std::string_view ground, double west, double south, double east, double north) {
    return fmt::format(
        "[[table.areas]]\nground = '{0}'\n"
        "outline = [[{1}, {2}], [{3}, {2}], [{3}, {4}], [{1}, {4}]]\n",
        ground, west, south, east, north);
}

std::string everywhere(std::string_view ground) {
    return area(ground, 0, 0, 100, 72);
}

Battle battle_of(const std::string& toml) {
    static const auto rules = std::make_shared<const RuleData>(
        RuleData::read(Rulebook(find_rule_set("successors")).data()));
    return read_scenario(parse_toml({"skirmish.toml", toml}), rules);
}

int ScriptedDice::cast(const Roll& roll, std::vector<Face>& faces) {
    const std::string who(roll.label.who.substr(0, roll.label.who.find(' ')));
    asked[who].push_back({roll.count, roll.target});
    if (auto& waiting = script[who]; !waiting.empty()) {
        try {
            faces = parse_handful(waiting.front(), roll).faces;
        } catch (const InputError& error) {
            require(false, roll.text() + ": " + error.what());
        }
        waiting.pop_front();
    } else {
        const bool is_high =
            who == "South" || roll.label.what == "stands" || roll.label.what == "rallies";
        faces.assign(static_cast<std::size_t>(roll.count), is_high ? 6 : 1);
    }
    return roll.read(faces);
}

Skirmish::Skirmish(const Lineup& lineup) : battle_(battle_of(lineup.toml())) {}

Skirmish Skirmish::begun(const Lineup& lineup) {
    Skirmish game(lineup);
    game.end_turn();
    return game;
}

Skirmish& Skirmish::rolls(const std::string& who, const std::string& faces) {
    dice_.script[who].push_back(faces);
    return *this;
}

Skirmish& Skirmish::order(const std::string& command) {
    Log log(events_);
    obey(battle_, battle_.deciding(),
         CommandText<Order>::parse(command, battle_.setup().names, battle_.deciding()), dice_, log);
    const auto fault = fault_in(battle_);
    require(!fault, "after " + command + ": " + fault.value_or(""));
    return *this;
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
    for (const auto& [who, waiting] : dice_.script) {
        require(waiting.empty(), who + " was not asked for a scripted roll");
    }
    return *this;
}

std::string Skirmish::refusal(const std::string& command) {
    const std::uint64_t before = hash_of(battle_.state());
    const std::size_t told = events_.size();
    try {
        order(command);
    } catch (const InputError& error) {
        require(hash_of(battle_.state()) == before && events_.size() == told,
                command + " was refused, but changed something");
        return error.what();
    }
    return "accepted";
}

std::string Skirmish::refused_by(const std::string& command) {
    std::string message = refusal(command);
    const std::size_t at = message.rfind("(SU-");
    if (at == std::string::npos) return message;
    return message.substr(at + 1, message.size() - at - 2);
}

UnitId Skirmish::id(const std::string& unit) const {
    return battle_.setup().names.find(unit);
}

std::string Skirmish::where(const std::string& unit) const {
    return battle_.stance(id(unit)).text();
}

std::string Skirmish::status(const std::string& unit) const {
    return name_of(battle_.unit(id(unit)).status);
}

double Skirmish::gap(const std::string& a, const std::string& b) const {
    return battle_.gap_between(id(a), id(b)).value();
}

int Skirmish::lost(const std::string& unit) const {
    return battle_.fighter(id(unit)).strength_lost();
}

std::string Skirmish::melees() const {
    const UnitNames& names = battle_.setup().names;
    std::vector<std::string> each;
    for (const Contact& contact : battle_.roster().contacts) {
        each.push_back(fmt::format("{} on the {} of {}", names.handle(contact.attacker),
                                   name_of(contact.facing), names.handle(contact.defender)));
    }
    return fmt::format("{}", fmt::join(each, ", "));
}

std::string Skirmish::dice_of(const std::string& who) const {
    const auto found = dice_.asked.find(who);
    if (found == dice_.asked.end()) return "";
    std::vector<std::string> each;
    for (const auto [count, target] : found->second) {
        each.push_back(target == 0 ? fmt::format("{} added", count)
                                   : fmt::format("{} for {}+", count, target));
    }
    return fmt::format("{}", fmt::join(each, ", "));
}

}  // namespace astragal::successors
