#pragma once

#include "game/form.hpp"
#include "game/picture.hpp"
#include "protocol/host.hpp"

// Players' own armies, scenarios and house rules. Each answer follows from its question alone.

namespace astragal::protocol {

struct Problem {
    /// The keys and indices that lead to the value or entry at fault. Empty for the whole file.
    std::vector<std::variant<std::string, std::int64_t>> path;
    std::string text;
    Omittable<std::string> missing;  ///< The key that this entry lacks, if that is the fault.
};
BOOST_DESCRIBE_STRUCT(Problem, (), (path, text, missing))

// Armies

struct FileBytes {
    std::string name;
    std::string bytes;  ///< In base64.
};
BOOST_DESCRIBE_STRUCT(FileBytes, (), (name, bytes))

struct ArmyList {
    std::string name;
    /// In base64: CSV, TSV, a workbook, a web page, a roster or catalogue, or an army's TOML.
    std::string bytes;
    /// Files given together with it, in any order. A game system or a linked catalogue serves the
    /// others. Lists of their own are joined into one army.
    Omittable<std::vector<FileBytes>> with;
    Omittable<std::string> sheet;  ///< One of `Imported.sheets`. The first, if there is none.
    /// A spreadsheet needs it. The other kinds say which rules they are for.
    Omittable<std::string> rule_set;
    Omittable<std::string> encoding;  ///< For text that is not UTF-8: "windows-1252", "utf-16".
    /// House rules, whose special rules and types the list may name. The army keeps those it does.
    Omittable<TextFile> house;
    Omittable<bool> enforce;  ///< Accepts the `offer` that an army's TOML was made.
    /// What a sheet's columns are: by heading, one of the `column_keys`, or "" to leave one out.
    Omittable<std::map<std::string, std::string>> columns;
};
BOOST_DESCRIBE_STRUCT(ArmyList, (),
                      (name, bytes, with, sheet, rule_set, encoding, house, enforce, columns))

/// Something that may be bought for a unit.
struct OptionSummary {
    std::string name;
    std::optional<int> points;  ///< Extra. With none, the formula prices the difference.
    std::string changes;        ///< In words: "long-range 2, missile bow".
    bool taken = false;
};
BOOST_DESCRIBE_STRUCT(OptionSummary, (), (name, points, changes, taken))

struct ListedUnit {
    std::string name;
    Emblem emblem{};
    std::vector<std::string> values;
    int points = 0;       ///< Its list's price, or else the formula's.
    std::string working;  ///< The price in words, with the formula's working.
    /// Special rules that stay on its card, and that Astragal does not enforce.
    std::vector<std::string> unenforced;
    std::vector<std::string> inferred;  ///< What the list did not say outright, in sentences.
    std::vector<OptionSummary> options;
};
BOOST_DESCRIBE_STRUCT(ListedUnit, (),
                      (name, emblem, values, points, working, unenforced, inferred, options))

struct ListedCommander {
    std::string name;
    std::optional<int> leadership;
    std::optional<std::string> division;
    bool is_general = false;
    int points = 0;
};
BOOST_DESCRIBE_STRUCT(ListedCommander, (), (name, leadership, division, is_general, points))

struct Skipped {
    std::string name;
    std::string why;
    std::optional<int> line;
};
BOOST_DESCRIBE_STRUCT(Skipped, (), (name, why, line))

struct UnreadColumn {
    std::string heading;
    std::vector<std::string> samples;  ///< The first few of its cells.
};
BOOST_DESCRIBE_STRUCT(UnreadColumn, (), (heading, samples))

/// A limit of an army's list. One that is broken is shown, and never stops a game.
struct Limit {
    std::string text;   ///< "Cavalry are at most a quarter of the units."
    std::string count;  ///< How the army stands: "3 of 12".
    bool is_kept = true;
    /// Its index in `list.limits`. None for the points limit, or an entry's `least` and `most`.
    std::optional<int> index;
};
BOOST_DESCRIBE_STRUCT(Limit, (), (text, count, is_kept, index))

struct Imported {
    std::string rule_set;
    std::string name;                   ///< The list's own, or else that of its file.
    std::string toml;                   ///< The army's file.
    std::vector<std::string> headings;  ///< Those of each unit's `values`.
    /// If a workbook has a list on several sheets: their names. One is read.
    Omittable<std::vector<std::string>> sheets;
    /// If several of the files are lists of their own: their names. Each can also be sent alone,
    /// `with` the files that are not among these.
    Omittable<std::vector<std::string>> joined;
    std::vector<ListedUnit> units;
    std::vector<ListedCommander> commanders;
    std::vector<Skipped> skipped;
    std::vector<std::string>
        notes;  ///< Of the file as a whole, such as a column that was not read.
    std::int64_t points = 0;
    /// If it lists rules as not enforced that Astragal has: which, in a sentence.
    Omittable<std::string> offer;
    std::vector<UnreadColumn> unread;      ///< Those that the list's `columns` has not explained.
    std::vector<std::string> column_keys;  ///< What `columns` may say that a column is.
    bool is_catalogue = false;  ///< It offers units to pick from, and is not an army as it stands.
    Entry army;                 ///< What `toml` says, with its `rules`.
    Entry list;                 ///< Its own `list`, or else one that offers each of its units.
    std::vector<Limit> limits;
};
BOOST_DESCRIBE_STRUCT(Imported, (),
                      (rule_set, name, toml, headings, sheets, joined, units, commanders, skipped,
                       notes, points, offer, unread, column_keys, is_catalogue, army, list, limits))

/// "SCENARIO:1" or "SCENARIO:2" for a side of a shipped scenario, the key of a shipped list for its
/// sample army, or an army's TOML.
using Army = std::variant<std::string, TextFile>;

/// In a siege, `first` besieges `second`.
struct Armies {
    Army first;
    Omittable<Army> second;         ///< The sheet takes none. Without one, `first` meets itself.
    Omittable<TextFile> house;      ///< House rules, under which the armies are read.
    Omittable<PerSide<int>> units;  ///< For a duel: the index of a unit in each.
    Omittable<std::string> seed;    ///< For a battle: picks the terrain.
};
BOOST_DESCRIBE_STRUCT(Armies, (), (first, second, house, units, seed))

struct MatchUp {
    double attacker_wins = 0;
    double defender_wins = 0;
    Omittable<std::int64_t> sampled;  ///< The number of rolls, if it is an estimate.
};
BOOST_DESCRIBE_STRUCT(MatchUp, (), (attacker_wins, defender_wins, sampled))

/// Refused by rules that have no fight to the finish.
struct MatchUps {
    std::vector<std::string> attackers;
    std::vector<std::string> defenders;
    std::vector<std::vector<MatchUp>> cells;  ///< A row for each attacker.
};
BOOST_DESCRIBE_STRUCT(MatchUps, (), (attackers, defenders, cells))

/// The call that gives the odds of one unit's attack on another.
struct Duel {
    std::string rule_set;
    std::string procedure;
    std::vector<std::string> arguments;
    Omittable<TextFile> house;  ///< For the call, if the armies meet under any house rules.
};
BOOST_DESCRIBE_STRUCT(Duel, (), (rule_set, procedure, arguments, house))

struct QuickBattle {
    Entry scenario;
    std::vector<std::string> notes;  ///< What had to be added or left out, in sentences.
};
BOOST_DESCRIBE_STRUCT(QuickBattle, (), (scenario, notes))

// Scenarios

/// To whom a key that is left blank is of any use.
enum class Offer : std::uint8_t { any_side, one_side, garrison, nobody };
BOOST_DESCRIBE_ENUM(Offer, any_side, one_side, garrison, nobody)

/// What a part of a scenario may say.
struct Form {
    std::string key;
    /// `prose` is text of several lines, `choices` a list of them, a `length` inches, a `bearing`
    /// degrees clockwise from north, a `point` [x, y], and `texts` and `points` lists of those. A
    /// `table` is an Entry with these `parts`, and a `list` holds such entries.
    astragal::Form::Kind kind{};
    bool required = false;
    int least = 0;  ///< Of a number.
    int most = 0;
    std::vector<std::string> choices;
    std::vector<Form> parts;
    Omittable<Value> usual;  ///< What holds if it is left out, and a unit's type does not say.
    Offer offer{};
    Omittable<std::string> for_work;  ///< The one kind of work that takes it.
};
BOOST_DESCRIBE_STRUCT(Form, (),
                      (key, kind, required, least, most, choices, parts, usual, offer, for_work))

struct ShippedArmy {
    std::string army;  ///< As an Army names it.
    std::string name;
    std::string scenario;
    Side side{};
    std::vector<std::string> units;
};
BOOST_DESCRIBE_STRUCT(ShippedArmy, (), (army, name, scenario, side, units))

/// A kind of work that a scenario may have.
struct WorkKind {
    std::string name;
    /// A tower stands `at` a point, and a ramp grows `from` one `to` another. Any other lies
    /// between those two, with its outside on the left.
    Emblem emblem{};
    double thickness = 0;  ///< Unless it gives its own.
};
BOOST_DESCRIBE_STRUCT(WorkKind, (), (name, emblem, thickness))

/// What the places and codes of some lists in the data stand for.
struct Legend {
    std::vector<std::string> path;      ///< The keys of the list, or of a table of such lists.
    std::vector<std::string> headings;  ///< One for each place. Such a list cannot grow or shrink.
    std::optional<std::string> codes;
};
BOOST_DESCRIBE_STRUCT(Legend, (), (path, headings, codes))

/// What an effect's `when` may ask. Other conditions are given by name.
struct ConditionTerm {
    std::string name;
    std::string holds;  ///< After "when": "it is shaken".
    std::string fails;  ///< The same, once it is reversed.
    std::vector<std::string> implies;
    std::vector<std::string> excludes;  ///< It is enough for one of a pair to name the other.
};
BOOST_DESCRIBE_STRUCT(ConditionTerm, (), (name, holds, fails, implies, excludes))

/// One way in which a roll comes about: the conditions that then always hold, and those that may.
struct Occasion {
    std::vector<std::string> always;
    std::vector<std::string> maybe;
};
BOOST_DESCRIBE_STRUCT(Occasion, (), (always, maybe))

/// What an effect may be `on`.
struct RollTerm {
    std::string name;
    std::optional<std::string> added;    ///< After "+1": "to hit". None if it takes no `add`.
    std::optional<std::string> failure;  ///< What `rerolls` counts, if it takes that: "miss".
    std::optional<std::string> failures;
    int most = 0;  ///< The largest `add`, either way, and the most `rerolls`.
    std::vector<Occasion> occasions;
};
BOOST_DESCRIBE_STRUCT(RollTerm, (), (name, added, failure, failures, most, occasions))

/// The words in which special rules are written.
struct Vocabulary {
    std::vector<RollTerm> rolls;
    std::vector<ConditionTerm> conditions;
    bool has_small_units = false;  ///< So a rule may have `small-points`.
    std::size_t most_effects = 0;  ///< Of one rule.
};
BOOST_DESCRIBE_STRUCT(Vocabulary, (), (rolls, conditions, has_small_units, most_effects))

/// A table of the data that takes new entries, each `like` another.
struct TypeTable {
    std::string key;
    std::string noun;        ///< "troop type"
    bool has_rules = false;  ///< An entry may list special rules.
    /// Published ones that stand at the top of the data, and not in this table.
    std::vector<std::string> models{};
    Entry spare{};  ///< Keys that an entry may have and no published one does, with a first value.
};
BOOST_DESCRIBE_STRUCT(TypeTable, (), (key, noun, has_rules, models, spare))

struct Workshop {
    Form form;   ///< A `table`: all that a scenario may say, but for `format`, `rules` and `house`.
    Entry data;  ///< Every number and table of the rules, as published.
    /// The ids of the rules that use each part of that, by its keys joined with dots.
    std::map<std::string, std::vector<std::string>> cited_by;
    std::vector<Legend> legends;
    Entry starter;  ///< A small scenario to start from.
    Entry blank;    ///< A table and two sides, with no units.
    std::vector<ShippedArmy> armies;
    bool has_match_ups = false;
    std::vector<WorkKind> works;
    std::vector<Emblem> carriers;  ///< What a unit can stand `on`. A commander can join any unit.
    Vocabulary vocabulary;
    std::vector<TypeTable> type_tables;
};
BOOST_DESCRIBE_STRUCT(Workshop, (),
                      (form, data, cited_by, legends, starter, blank, armies, has_match_ups, works,
                       carriers, vocabulary, type_tables))

struct ScenarioToOpen {
    ScenarioSource scenario;  ///< It need not be sound.
};
BOOST_DESCRIBE_STRUCT(ScenarioToOpen, (), (scenario))

struct OpenedScenario {
    /// With its `rules`. Values are of their Form's kind, wherever they can be read as that.
    Entry scenario;
};
BOOST_DESCRIBE_STRUCT(OpenedScenario, (), (scenario))

/// Puts an army in place of one side's units and commanders, and deploys it on that side's ground.
struct ArmyToLoad {
    Entry scenario;  ///< A draft, with its `rules`. It need not be sound.
    Side side{};
    Army army;
};
BOOST_DESCRIBE_STRUCT(ArmyToLoad, (), (scenario, side, army))

struct LoadedArmy {
    Entry scenario;
    std::vector<std::string> notes;  ///< What had to be added or left out, in sentences.
};
BOOST_DESCRIBE_STRUCT(LoadedArmy, (), (scenario, notes))

struct SideToKeep {
    Entry scenario;  ///< A draft, with its `rules`. Only that side's units need be sound.
    Side side{};
};
BOOST_DESCRIBE_STRUCT(SideToKeep, (), (scenario, side))

struct SideAsArmy {
    std::string name;
    std::string toml;  ///< The army's file.
};
BOOST_DESCRIBE_STRUCT(SideAsArmy, (), (name, toml))

/// A unit's `at` is the middle of the front edge, and it faces away from its side's `edge`.
struct Block {
    std::string name;  ///< Its own, or its type's.
    Emblem emblem{};
    double width = 0;
    double depth = 0;
};
BOOST_DESCRIBE_STRUCT(Block, (), (name, emblem, width, depth))

struct ScenarioCheck {
    std::vector<Problem> problems;  ///< None if it can be played. Mending these may show others.
    std::string toml;               ///< The file, sound or not.
    /// One for each of a side's `units` that can be read.
    std::vector<std::vector<std::optional<Block>>> blocks;
};
BOOST_DESCRIBE_STRUCT(ScenarioCheck, (), (problems, toml, blocks))

// House rules

/// Tables merge key by key. A list is replaced whole, and so is a type by one that has `like`.
struct HouseRules {
    std::string rule_set;
    Omittable<Entry> changes;  ///< Any part of the Workshop's `data`.
    Omittable<TextFile> file;  ///< In place of that, a house-rule file.
};
BOOST_DESCRIBE_STRUCT(HouseRules, (), (rule_set, changes, file))

struct HouseSheet : HouseRules {
    Omittable<ScenarioSource> scenario;  ///< Its briefing, map and rosters come first.
};
BOOST_DESCRIBE_STRUCT(HouseSheet, (HouseRules), (scenario))

struct HouseCheck {
    std::vector<Problem> problems;
    Entry changes;  ///< What was given, less any value that is the published one.
    std::string toml;
    /// Those whose numbers are changed, in their new words. None while there are problems.
    std::vector<Rule> rules;
};
BOOST_DESCRIBE_STRUCT(HouseCheck, (), (problems, changes, toml, rules))

}  // namespace astragal::protocol
