#pragma once

#include "armies/army_file.hpp"
#include "armies/rows.hpp"

namespace astragal {

inline constexpr std::size_t most_list_files = 20;

/// A file as a player has it: a spreadsheet, a web page, a roster or catalogue, or an army's TOML.
struct ArmyList {
    std::string name;
    std::string bytes;
    /// A spreadsheet needs it. The other kinds say which rules they are for.
    std::optional<std::string> rule_set{};
    /// Any that iconv knows. UTF-8 if there is none.
    std::optional<std::string> encoding{};
    /// House rules, whose special rules and types the list may name. The army keeps those it does.
    std::optional<Tree> house{};
    /// For an army's file: gives its units those of their `unenforced` rules that Astragal has.
    bool enforces = false;
    ColumnChoices columns{};
    /// The bytes of files that are given together with it, such as its game system.
    std::vector<Source> with{};
    /// Which list of a workbook or a web page to read.
    std::optional<std::string> sheet{};
    /// The user can be asked what a column is, so a list with an unread one may give no unit.
    bool can_explain = false;
};

struct Imported {
    const RuleSet* set = nullptr;
    ListedArmy army{};
    std::vector<Notes> inferred{};  ///< For each unit.
    std::vector<Skipped> skipped{};
    Notes notes{};
    std::string toml{};
    std::int64_t points = 0;
    std::vector<int> commanders_points{};  ///< For each commander.
    /// What `enforces` would do, in a sentence. Empty if nothing.
    std::string offer{};
    std::vector<std::string> sheets{};  ///< What `sheet` may be, if there is a choice.
    std::vector<std::string> joined{};  ///< The files that gave lists, if there are several.
    std::vector<UnreadColumn> unread{};
    std::vector<std::string> column_keys{};  ///< What `columns` may say that a column is.
    bool is_catalogue = false;  ///< It offers units to pick from, and is not an army as it stands.
    std::vector<LimitStanding> limits{};
};

/// Each entry of the list becomes a unit or a commander, or is skipped for a reason. Refuses a
/// file that gives no unit at all, unless `can_explain` allows it.
Imported import_army(const ArmyList& list);

}  // namespace astragal
