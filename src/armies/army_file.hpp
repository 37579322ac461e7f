#pragma once

#include "armies/list_limits.hpp"

namespace astragal {

inline constexpr std::size_t most_listed_units = 2000;

/// An army's file, or a side of a scenario, before any rules have looked at its units.
struct ArmyFile {
    const RuleSet* set = nullptr;
    Tree tree;
    bool is_a_side = false;
    Tree own_rules{};  ///< See own_rules.hpp.
};

/// Whether a file's tree is an army's, not a scenario or house rules.
bool is_army(const Tree& file);

/// Whether a path is that of a spreadsheet, a web page, a roster or a catalogue.
bool is_army_list(const std::string& path);

/// Refuses a file that is not an army's.
ArmyFile army_in(const Source& source);

/// The side that a word such as "raphia:2" ends with.
std::optional<Side> side_named_in(std::string_view word);

/// A side of a scenario, by its place there.
ArmyFile side_of_scenario(const Source& scenario, Side side);

/// The rules under which armies meet: those that each brings, and then any `house` rules.
Rulebook rulebook_with(const RuleSet& set, std::span<const ArmyFile> armies,
                       std::optional<Tree> house = std::nullopt);

/// An army's file, as far as it can be read. Whatever cannot be is left empty, at its index.
struct ArmyReading {
    ListedArmy army{};  ///< Those units and commanders that are sound.
    std::vector<std::optional<std::size_t>> units{};       ///< The place of each in `army`.
    std::vector<std::optional<std::size_t>> commanders{};  ///< The same.
    PickList list{};
    std::vector<std::optional<ListLimit>> limits{};
};

ArmyReading read_what_is_sound(const ArmyFile& file, const Rulebook& book, Faults& faults);

/// As `read_army`, but a file with a list need have no units of its own.
ListedArmy read_army_or_list(const ArmyFile& file, const Rulebook& book);

/// The army as it is listed. Refuses a bad one, listing its problems.
ListedArmy read_army(const ArmyFile& file, const Rulebook& book);

/// The same, with units that share a name numbered, so that each can be called by its own.
ListedArmy muster_army(const ArmyFile& file, const Rulebook& book);

/// A list of its units, as its file has them.
Tree unit_entries(const ListedArmy& army);

/// What its file says, less `format` and `rules`.
Tree army_entry(const ListedArmy& army);

std::string army_toml(const RuleSet& set, const ListedArmy& army);

/// The list's own price, or else the rule set's.
int points_of(const Recruit& unit);
int points_of(const ListedCommander& commander, const Quartermaster& quartermaster);
std::int64_t points_of(const ListedArmy& army, const Quartermaster& quartermaster);
/// "23 points: 7 clash + ..."; for a unit with a price of its own, both that and the formula's.
std::string points_text(const Recruit& unit);

/// At most `most` bytes of it on one line, with single spaces and no control character.
std::string one_line(std::string_view text, std::size_t most = longest_name);

}  // namespace astragal
