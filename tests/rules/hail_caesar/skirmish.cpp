#include "rules/hail_caesar/skirmish.hpp"

#include "formats/rulebook.hpp"
#include "formats/toml.hpp"
#include "rules/hail_caesar/screen/battle.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/setup/setup.hpp"

namespace astragal::hail_caesar {
namespace {

std::string army_toml(const std::vector<Troop>& troops, const char* general, const char* second) {
    std::string text = fmt::format("divisions = [{{ name = 'Main', commander = '{}' }}", general);
    if (std::ranges::any_of(troops, &Troop::is_wing))
        text += fmt::format(", {{ name = 'Wing', commander = '{}' }}", second);
    text += "]\nunits = [\n";
    for (const Troop& troop : troops) {
        text += fmt::format("{{ troop = '{}', division = '{}', at = [{}, {}]{}{} }},\n", troop.type,
                            troop.is_wing ? "Wing" : "Main", troop.x, troop.y,
                            troop.more.empty() ? "" : ", ", troop.more);
    }
    return text + "]\n";
}

}  // namespace

std::string Lineup::toml() const {
    std::vector<Troop> first = south;
    std::vector<Troop> second = north;
    for (int each = 0; reserves && each < 3; ++each) {
        first.push_back({"medium-infantry", 120.0 + 8 * each, 5});
        second.push_back({"medium-infantry", 120.0 + 8 * each, 67});
    }
    return fmt::format(
        "title = 'Skirmish'\nturns = {}\n[table]\nwidth = 150\ndepth = 72\n{}\n"
        "[[sides]]\nname = 'South'\nedge = 'south'\n{}\n{}"
        "[[sides]]\nname = 'North'\nedge = 'north'\n{}",
        turns, terrain, south_keys, army_toml(first, "Caesar", "Labienus"),
        army_toml(second, "Brennus", "Bolgios"));
}

Lineup face_off(Troop south, double gap, Troop north, std::string terrain) {
    north.y = south.y + gap;
    return {{std::move(south)}, {std::move(north)}, std::move(terrain)};
}

std::shared_ptr<const RuleData> standard_rules() {
    static const auto rules = std::make_shared<const RuleData>(
        RuleData::read(Rulebook(find_rule_set("hail-caesar")).data()));
    return rules;
}

Battle battle_of(const std::string& toml, const std::string& house_rules) {
    std::shared_ptr<const RuleData> rules = standard_rules();
    if (!house_rules.empty()) {
        const Rulebook book(find_rule_set("hail-caesar"), {parse_toml({"house", house_rules})});
        rules = std::make_shared<const RuleData>(RuleData::read(book.data()));
    }
    return read_scenario(parse_toml({"skirmish.toml", toml}), rules);
}

bool is_high(const Roll& roll) {
    return roll.label.what.ends_with("its break test") || roll.label.what == "keeps calm" ||
           roll.label.what == "keeps its order";
}

std::string hits(int fives, int of) {
    std::string faces;
    for (int die = 0; die < of; ++die) faces += die < fives ? "5 " : "1 ";
    return faces;
}

Skirmish::Skirmish(const Lineup& lineup)
    : ScriptedGame(battle_of(lineup.toml(), lineup.house_rules), is_high) {
    for (const Side side : both_sides) {
        for (const DivisionId id : battle_.setup().commands[side])
            battle_.roster().divisions[id].commander_with = battle_.muster(id).units.front();
    }
}

Skirmish Skirmish::begun(const Lineup& lineup) {
    Skirmish game(lineup);
    game.order("done");
    return game;
}

Skirmish& Skirmish::charge(const std::string& command) {
    order(command);
    while (is_asking()) order("stand");
    return *this;
}

Skirmish& Skirmish::end_turn() {
    const Side side = clock().acting;
    while (clock().acting == side && clock().phase != Phase::over && !is_asking()) order("done");
    dice_.require_used();
    return *this;
}

std::optional<std::string> Skirmish::apply(const std::string& command, Log& log) {
    const Side side = battle_.deciding();
    obey(battle_, side,
         CommandText<Order>::parse(spelled_out(battle_, command), battle_.setup().names, side),
         dice_, log);
    return fault_in(battle_);
}

}  // namespace astragal::hail_caesar
