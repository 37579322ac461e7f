#pragma once

#include <map>

#include "game/quartermaster.hpp"

namespace astragal {

/// Of a list, packed or unpacked.
inline constexpr std::size_t most_list_megabytes = 8;
inline constexpr std::size_t most_list_entries = 5000;

/// A unit or a commander in the list's own words.
struct Row {
    /// By the key of a Column.
    std::map<std::string, std::string, std::less<>> cells{};
    /// Anything else that the list calls it.
    std::string description{};
    int line = 0;
    Notes notes{};  ///< The reader's.
    /// What may be bought for it. Each has a `name`, its extra `points`, and the cells that it
    /// changes. Its special rules are added to the unit's.
    std::vector<Row> options{};
    /// Of an option: the group of which only one may be taken.
    std::string one_of{};
    /// How many copies an army may have.
    std::optional<int> least{};
    std::optional<int> most{};

    [[nodiscard]] std::string cell(std::string_view key) const {
        const auto found = cells.find(key);
        return found == cells.end() ? "" : found->second;
    }

    /// The first line of its name, or else of its type.
    [[nodiscard]] std::string title() const;
};

struct Skipped {
    std::string name;
    std::string why;
    int line = 0;
};

struct UnreadColumn {
    std::string heading;
    std::vector<std::string> samples{};  ///< The first few of its cells.
};

/// What the user says that columns are: by heading, the key of a Column, or "" to leave one out.
using ColumnChoices = std::map<std::string, std::string>;

/// What a reader makes of a file, before the rules look at it.
struct Rows {
    std::string name{};  ///< The army's, if the file gives one.
    std::vector<Row> rows{};
    std::vector<Skipped> skipped{};
    Notes notes{};
    std::vector<UnreadColumn> unread{};
    /// It offers units to pick from, and is not an army as it stands.
    bool is_catalogue = false;
};

/// `why` may have several lines.
Skipped skipped_for(const Row& row, std::string_view why);

/// Whether most of its units have their numbers, or a type and a price. A name alone is then no
/// unit.
bool is_given_in_full(const Rows& list);

/// If the row gives them.
std::optional<int> figures_in(const Row& row);

/// Refuses a list with more than `most_list_entries`.
void check_entries(std::size_t entries, const std::string& file);

/// Something that a list may say of a unit.
struct Column {
    std::string key;
    Form form{};
    /// The table that holds it in an entry, such as `leader`.
    std::string within{};
};

/// One for each part of the rules' unit form, and for `count` and a commander's `leadership`.
std::vector<Column> columns_of(const Quartermaster& quartermaster);

/// All that a sheet's column may be: each of those, and `total`, `least` and `most`.
std::vector<std::string> column_keys_of(const Quartermaster& quartermaster);

/// The names in a cell of special rules, without what it says of each.
std::vector<std::string> rule_names(std::string_view cell);

}  // namespace astragal
