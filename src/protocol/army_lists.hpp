#pragma once

#include "protocol/workshop.hpp"

// Building an army from a list. docs/army-lists.md describes the keys of the army's file.

namespace astragal::protocol {

struct ArmyDraft {
    Entry army;                 ///< An army's file, with its `rules`. It need not be sound.
    Omittable<TextFile> house;  ///< House rules, under which it is read.
};
BOOST_DESCRIBE_STRUCT(ArmyDraft, (), (army, house))

/// To take it, set `taken` on the same one of the unit's `options`, and clear its rivals'.
struct PricedOption {
    std::string name;
    std::string effect;  ///< What it changes: "long range 2, missile bow".
    int points = 0;      ///< What it adds to this unit. It may be less than nothing.
    bool is_taken = false;
    std::optional<std::string> one_of;   ///< Options that share this are rivals.
    std::optional<std::string> refusal;  ///< Why this unit cannot take it, as it stands.
};
BOOST_DESCRIBE_STRUCT(PricedOption, (), (name, effect, points, is_taken, one_of, refusal))

/// A unit with the options that it has taken.
struct PricedUnit {
    std::string name;
    Emblem emblem{};
    std::string kind;                 ///< As limits count it: "cavalry".
    std::vector<std::string> values;  ///< Under the check's `headings`. Some are empty.
    /// Its values on one line: "Heavy cavalry. Clash 9, sustained 6, ...".
    std::string summary;
    /// What holds for the keys of the unit form, whether its entry, its type or an option says so.
    Entry in_force;
    int points = 0;
    std::string working;
    std::vector<std::string> unenforced;
    std::vector<PricedOption> options;  ///< One for each of its entry's `options`.
    std::optional<int> offer;           ///< The index in `offers` of the entry that it counts as.
};
BOOST_DESCRIBE_STRUCT(PricedUnit, (),
                      (name, emblem, kind, values, summary, in_force, points, working, unenforced,
                       options, offer))

struct OfferedUnit {
    /// What to add to the army's `units`. Its `listed-as` keeps it to this offer under any name.
    Entry entry;
    PricedUnit unit;
    int least = 0;
    std::optional<int> most;
    int taken = 0;
};
BOOST_DESCRIBE_STRUCT(OfferedUnit, (), (entry, unit, least, most, taken))

struct OfferedCommander {
    Entry entry;  ///< What to add to the army's `commanders`.
    ListedCommander commander;
};
BOOST_DESCRIBE_STRUCT(OfferedCommander, (), (entry, commander))

struct Division {
    std::string name;             ///< Empty for the units that are in none.
    std::vector<int> units;       ///< Indices in the army's `units`.
    std::vector<int> commanders;  ///< Indices in its `commanders`.
    std::int64_t points = 0;
};
BOOST_DESCRIBE_STRUCT(Division, (), (name, units, commanders, points))

enum class LimitGroup : std::uint8_t { kind, entry, type, option, rule };
BOOST_DESCRIBE_ENUM(LimitGroup, kind, entry, type, option, rule)

/// A word for a limit's `count` or `of`. One of the army's `list.limits` has these keys:
///
///   count        Words for what is counted. "not-" before a word leaves those units out.
///   least, most  One or both: a number, or a share such as "1/4" or "25%".
///   of           Words for what a share is of. All units, if it is left out.
///   by           "points", to count those and not units.
///   per          "division", to hold in each. Only where the rules have divisions.
struct LimitWord {
    std::string word;
    std::string text;  ///< For a menu.
    LimitGroup group{};
};
BOOST_DESCRIBE_STRUCT(LimitWord, (), (word, text, group))

/// Whatever cannot be read is null, has a problem, and counts toward nothing.
struct ArmyCheck {
    std::vector<Problem> problems;  ///< None if it can be fielded. A broken limit is not one.
    /// As it was given, with the house rules that it names copied in.
    Entry army;
    std::string toml;  ///< The file of that, sound or not.

    std::vector<std::string> headings;  ///< Those of each unit's `values`.
    std::vector<std::optional<PricedUnit>> units;
    std::vector<std::optional<ListedCommander>> commanders;
    /// In order of first mention, with the units in none last. Empty unless `has_divisions`.
    std::vector<Division> divisions;
    std::int64_t points = 0;
    std::optional<int> points_limit;  ///< Its `list.points`.
    /// The points limit, each of `list.limits`, and then each offer's `least` and `most`.
    std::vector<Limit> limits;

    std::vector<std::optional<OfferedUnit>> offers;  ///< One for each of `list.units`.
    /// Those of `list.commanders`; or if it has none, a plain general and commander.
    std::vector<OfferedCommander> offered_commanders;
    /// A unit of each troop type, with the army's own and the house's, whatever the list offers.
    std::vector<OfferedUnit> troop_types;

    Form unit_form;  ///< Under its own and the house rules.
    /// None if commanders are listed among the units. Where the rules have no divisions, a
    /// commander's `division` names the unit that he starts with.
    std::optional<Form> commander_form;
    bool has_divisions = false;  ///< A unit's or commander's `division` names one.
    std::vector<LimitWord> limit_words;
};
BOOST_DESCRIBE_STRUCT(ArmyCheck, (),
                      (problems, army, toml, headings, units, commanders, divisions, points,
                       points_limit, limits, offers, offered_commanders, troop_types, unit_form,
                       commander_form, has_divisions, limit_words))

struct ShippedList {
    std::string key;  ///< As an Army names it: "ancient-britons".
    std::string name;
    std::string about;
    std::int64_t points = 0;  ///< Of its sample army.
    /// An army's file: its `list`, and the sample army as its `units` and `commanders`.
    Entry army;
};
BOOST_DESCRIBE_STRUCT(ShippedList, (), (key, name, about, points, army))

struct ArmyLists {
    std::vector<ShippedList> shipped;
    Entry troop_types;  ///< A `list` that offers the published troop types, with no limits.
};
BOOST_DESCRIBE_STRUCT(ArmyLists, (), (shipped, troop_types))

}  // namespace astragal::protocol
