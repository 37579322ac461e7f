#pragma once

#include "formats/ledger.hpp"
#include "game/quartermaster.hpp"

// Scenarios and house rules while they are being written, when they are trees and not yet files.

namespace astragal {

struct DraftProblem {
    /// The keys and indices that lead to what is at fault. Empty for the whole draft.
    Tree::List path;
    std::string text;
};

/// Takes `format` and `rules` off a draft scenario. Refuses one that names no rule set.
const RuleSet& rules_of_draft(Tree& scenario);

/// The entries of a list in a draft. None if it is missing, or is not a list.
const Tree::List& items_at(const Tree& table, std::string_view key);

/// A value of a draft. Nothing if it is missing, or cannot be read.
template <class T>
std::optional<T> sound_value(const Tree& table, std::string_view key) try {
    const Tree* value = table.find(key);
    return value != nullptr ? std::optional(from_tree<T>(*value)) : std::nullopt;
} catch (const InputError&) {
    return std::nullopt;
}

struct ScenarioCheck {
    std::vector<DraftProblem> problems{};
    std::string toml{};
    /// For each side, each unit that can be read.
    std::vector<std::vector<std::optional<Recruit>>> units{};
};

/// `scenario` names its `rules`. Refuses one that does not.
ScenarioCheck check_scenario(Tree scenario);

/// With its `rules`, and each key and value in its usual spelling. It need not be sound.
Tree scenario_to_edit(const Source& source);

struct HouseCheck {
    std::vector<DraftProblem> problems{};
    Tree changes{};  ///< Less any value that is the published one.
    std::string toml{};
    std::vector<RuleText> amended{};
};

HouseCheck check_house_rules(const Rulebook& published, Tree changes);

}  // namespace astragal
