#pragma once

#include "game/parameter.hpp"
#include "protocol/log.hpp"

// What anyone may ask: the rule sets, the scenarios and odds.

namespace astragal::protocol {

struct TextFile {
    std::string name;
    std::string text;
};
BOOST_DESCRIBE_STRUCT(TextFile, (), (name, text))

/// The body of every status from 400 up.
struct Failure {
    std::string error;
    Omittable<bool> is_misread;  ///< An army list is not in the encoding that it was read in.
};
BOOST_DESCRIBE_STRUCT(Failure, (), (error, is_misread))

struct ListedRuleSet {
    std::string name;
    std::string title;
    std::string short_title;
};
BOOST_DESCRIBE_STRUCT(ListedRuleSet, (), (name, title, short_title))

struct ShippedScenario {
    std::string name;
    std::string title;
    std::string rule_set;
    std::string briefing;
    PerSide<std::string> sides;
    PerSide<int> units{};
    int turn_limit = 0;
    bool has_game_master = false;  ///< It can be played in the mode "master".
};
BOOST_DESCRIBE_STRUCT(ShippedScenario, (),
                      (name, title, rule_set, briefing, sides, units, turn_limit, has_game_master))

/// A game that is begun, for a newcomer to step through and play on from.
struct ShippedSave {
    std::string name;
    std::string title;
    std::string rule_set;
    PerSide<std::string> sides;
    int turn = 0;  ///< The one that it has reached.
    bool has_game_master = false;
};
BOOST_DESCRIBE_STRUCT(ShippedSave, (), (name, title, rule_set, sides, turn, has_game_master))

/// A kind of computer player.
struct Level {
    std::string name;
    bool looks_ahead = false;
    /// The games of a study that does not say how many. That of the stronger player counts.
    std::int64_t usual_games = 0;
};
BOOST_DESCRIBE_STRUCT(Level, (), (name, looks_ahead, usual_games))

struct Catalogue {
    std::vector<ListedRuleSet> rule_sets;
    std::vector<ShippedScenario> scenarios;
    std::vector<ShippedSave> saves;
    std::vector<std::string> computers;  ///< The strongest last.
    std::vector<Level> levels;           ///< One for each of those.
    PerSide<std::string> usual_players;  ///< Of a study that names none.
};
BOOST_DESCRIBE_STRUCT(Catalogue, (),
                      (rule_sets, scenarios, saves, computers, levels, usual_players))

/// `public` is a keyword, and names are sent in lower case.
enum class RuleOrigin : std::uint8_t { source, ruling, Public, house };
BOOST_DESCRIBE_ENUM(RuleOrigin, source, ruling, Public, house)

struct Clause {
    RuleOrigin origin{};
    std::string text;
};
BOOST_DESCRIBE_STRUCT(Clause, (), (origin, text))

struct Rule {
    std::string id;
    RuleOrigin origin{};
    std::string text;
    std::vector<Clause> clauses;  ///< The same text, parted wherever its origin changes.
    bool is_amended = false;      ///< House rules have changed a number that it uses.
};
BOOST_DESCRIBE_STRUCT(Rule, (), (id, origin, text, clauses, is_amended))

struct SpecialRule {
    std::string key;  ///< As files and arguments have it.
    std::string name;
    std::string id;         ///< Of the Rule that has its words. Several may share one.
    bool is_coded = false;  ///< It does more than its effects say.
};
BOOST_DESCRIBE_STRUCT(SpecialRule, (), (key, name, id, is_coded))

struct Ledger {
    std::string name;
    std::string title;
    std::string credit;
    std::string origins;  ///< What each origin means, in a sentence.
    std::vector<Rule> rules;
    /// What house rules have changed, each in a line: "saves.pilum is -2, not -1".
    std::vector<std::string> amendments;
    std::vector<SpecialRule> special_rules;
};
BOOST_DESCRIBE_STRUCT(Ledger, (), (name, title, credit, origins, rules, amendments, special_rules))

/// Its argument is `name=value`: "true" or "false" for a flag, and inches for a length.
struct Parameter {
    std::string name;
    std::string help;
    ValueKind kind{};  ///< A name is any text, by which to call a unit.
    int least = 0;
    int most = 0;
    std::vector<std::string> choices;
    bool required = false;
    std::optional<std::string> fallback;
    int most_items = 0;         ///< Above 0, it takes so many choices, split by commas, or "none".
    bool is_listed = true;      ///< False for one that repeats another under a new prefix.
    bool repeats_name = false;  ///< Its help adds nothing, as "its formation" does to `formation`.
    /// Of a list, the prefix of the parameters that describe each item: "attacker.support-2".
    std::vector<std::string> item_prefixes;
    Omittable<std::string> also;  ///< Another name for it.
};
BOOST_DESCRIBE_STRUCT(Parameter, (),
                      (name, help, kind, least, most, choices, required, fallback, most_items,
                       is_listed, repeats_name, item_prefixes, also))

struct Procedure {
    std::string name;
    std::string summary;
    std::vector<std::string> example;  ///< Arguments that run, as `name=value`.
    std::string notes;
    /// Parameters that a player chooses before he rolls, on which there is Advice.
    std::vector<std::string> choices;
    std::vector<Parameter> parameters;
};
BOOST_DESCRIBE_STRUCT(Procedure, (), (name, summary, example, notes, choices, parameters))

struct ReferenceTable {
    std::string title;
    std::string name;                ///< The title, less any key.
    std::optional<std::string> key;  ///< What its cells mean, if the title ends with that.
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
};
BOOST_DESCRIBE_STRUCT(ReferenceTable, (), (title, name, key, headings, rows))

/// A troop type or a nation.
struct UnitType {
    std::string table;  ///< The key of the data under which it stands.
    std::string key;
    std::string name;
    std::vector<std::string> rules;  ///< The keys of its special rules.
};
BOOST_DESCRIBE_STRUCT(UnitType, (), (table, key, name, rules))

struct Rulebook : Ledger {
    std::vector<Procedure> procedures;
    std::vector<ReferenceTable> tables;  ///< Those of the printed reference sheet.
    std::vector<UnitType> types;
};
BOOST_DESCRIBE_STRUCT(Rulebook, (Ledger), (procedures, tables, types))

struct Call {
    std::string procedure;
    std::vector<std::string> arguments;
    Omittable<TextFile> house;  ///< House rules, where the route is not a game's.
};
BOOST_DESCRIBE_STRUCT(Call, (), (procedure, arguments, house))

/// How hard to try for exact odds, before giving an estimate.
enum class Effort : std::uint8_t {
    quick,  ///< For a moment. The answer comes at once.
    full,   ///< For a second or two, when its turn comes. It is for after a quick one has failed.
};
BOOST_DESCRIBE_ENUM(Effort, quick, full)

struct OddsRequest : Call {
    /// The only one that is wanted, which is quicker. An empty name stands for the first.
    Omittable<std::string> outcome;
    /// Two outcomes, for the chance of each pair of their values.
    Omittable<std::vector<std::string>> together;
    Omittable<Effort> effort;  ///< With none, a quick attempt is followed by a full one.
};
BOOST_DESCRIBE_STRUCT(OddsRequest, (Call), (outcome, together, effort))

struct Chance {
    std::string value;
    double chance = 0;
};
BOOST_DESCRIBE_STRUCT(Chance, (), (value, chance))

struct Outcome {
    std::string name;
    std::string title;      ///< What people are shown: the kills on an elephant are wounds.
    bool is_exact = false;  ///< Its chances are then 0 or 1 only if they are certain.
    ValueKind kind{};
    std::optional<double> mean;
    std::vector<Chance> chances;      ///< In order of value. A flag's are "false" and "true".
    Omittable<std::int64_t> sampled;  ///< The number of rolls, unless it is exact.
};
BOOST_DESCRIBE_STRUCT(Outcome, (), (name, title, is_exact, kind, mean, chances, sampled))

/// The chance of a value of one outcome together with a value of another.
struct JointChance {
    std::string first;
    std::string second;
    double chance = 0;
};
BOOST_DESCRIBE_STRUCT(JointChance, (), (first, second, chance))

struct Odds {
    std::vector<Outcome> outcomes;  ///< Those that were asked for, in that order, or else all.
    std::optional<std::int64_t> sampled;  ///< The number of rolls, if the odds are an estimate.
    std::vector<LogEntry> notes;          ///< Why an argument can have no effect.
    bool has_more = false;                ///< There are outcomes that were not asked for.
    /// If it was asked for. A pair that is left out cannot happen, or in an estimate did not.
    Omittable<std::vector<JointChance>> together;
};
BOOST_DESCRIBE_STRUCT(Odds, (), (outcomes, sampled, notes, has_more, together))

struct Prospect {
    int choice = 0;
    double mean = 0;  ///< For a flag, its chance.
    double deviation = 0;
    /// The outcome falls below `low`, or above `high`, less than one time in twenty each.
    int low = 0;
    int median = 0;
    int high = 0;
    double nothing = 0;  ///< The chance of 0.
};
BOOST_DESCRIBE_STRUCT(Prospect, (), (choice, mean, deviation, low, median, high, nothing))

/// On the first of a procedure's `choices` that a Call leaves out, or else on the first of all.
struct Advice {
    std::string parameter;
    std::string outcome;
    ValueKind kind{};
    std::vector<Prospect> prospects;  ///< One for each value of the parameter.
    Omittable<std::int64_t> sampled;  ///< If any is an estimate, the fewest rolls behind one.
};
BOOST_DESCRIBE_STRUCT(Advice, (), (parameter, outcome, kind, prospects, sampled))

}  // namespace astragal::protocol
