#pragma once

#include "armies/limit_words.hpp"

// The limits of an army's list. One that is broken is shown, and never stops a game.

namespace astragal {

/// Units, as a limit names them: those that any of `taken` fits, and none of `left_out`.
struct UnitChoice {
    std::vector<UnitWord> taken{};  ///< With none, every unit.
    std::vector<UnitWord> left_out{};
};

/// An exact fraction. A plain number has no denominator.
struct Amount {
    std::int64_t numerator = 0;
    std::optional<std::int64_t> denominator{};
    std::string text{};  ///< "a quarter"
};

struct ListLimit {
    UnitChoice counted{};
    std::optional<Amount> least{};
    std::optional<Amount> most{};
    UnitChoice whole{};  ///< What a share is of.
    bool counts_points = false;
    bool is_per_division = false;

    [[nodiscard]] bool is_share() const { return (least ? least : most)->denominator.has_value(); }
};

/// One for each of the list's. It is empty for one that cannot be read.
std::vector<std::optional<ListLimit>> read_limits(const PickList& list,
                                                  std::span<const Recruit> units,
                                                  const Form& unit_form, Faults& faults);

/// How an army stands against one limit.
struct LimitStanding {
    std::string text;
    std::string count;
    bool is_kept = true;
    std::optional<std::size_t> index{};  ///< Among the list's `limits`, if it is one of those.

    /// "Broken: Cavalry are at most a quarter of the army's units. It has 3 of 8."
    [[nodiscard]] std::string line() const;
};

/// The points limit, each of `limits`, and then each entry's `least` and `most`.
std::vector<LimitStanding> standings_of(const ListedArmy& army, const PickList& list,
                                        std::span<const std::optional<ListLimit>> limits,
                                        const Quartermaster& quartermaster);

/// The same, for an army that has been read under `book`. None if it has no list.
std::vector<LimitStanding> standings_of(const ListedArmy& army, const Rulebook& book);

/// A sentence or two for each that it breaks.
Notes notes_on_limits(const ListedArmy& army, const Rulebook& book);

/// How many of its units count as each entry, by the entry's canonical name.
std::map<std::string, int> copies_taken(std::span<const Recruit> units);

/// Whether a unit's `division` names one.
bool has_divisions(const Form& unit_form);

}  // namespace astragal
