#pragma once

#include "formats/source.hpp"
#include "game/rule_set.hpp"

namespace astragal {

/// The version of the scenario and house-rule formats.
inline constexpr int file_format = 1;

/// Refuses a name that is not a rule set's.
const RuleSet& find_rule_set(std::string_view name);

/// Takes `format` and `rules` off the top of a scenario or house-rule file, and gives the rule set
/// that it names, or null.
const RuleSet* take_heading(Tree& file);

/// A file of these formats: `format`, `rules`, and then what `table` says.
std::string file_text(const RuleSet& set, const Tree& table);

/// A published number or table that house rules have changed.
struct Amendment {
    std::string path;
    std::string was;  ///< As TOML. Empty for a key that the house rules add.
    std::string now;

    /// "melee.hits is 5, not 4"
    [[nodiscard]] std::string text() const;
    bool operator==(const Amendment&) const = default;
};

/// "HEADING: a is 5, not 4; b is changed.", and then any that are overridden. Empty for none.
std::string house_rules_text(std::string_view heading, std::span<const Amendment> in_force,
                             std::span<const Amendment> overridden);

/// The parts of `data` that are not as in `published`. Nothing if there are none.
std::optional<Tree> departures(const Tree& published, const Tree& data);

/// A rule set with its data and any house rules.
class Rulebook {
public:
    /// Lays each of `house_rules` over the shipped data in turn. Refuses bad ones.
    explicit Rulebook(const RuleSet& set, std::vector<Tree> house_rules = {});

    [[nodiscard]] const RuleSet& set() const { return *set_; }
    [[nodiscard]] const Tree& data() const { return data_; }
    [[nodiscard]] const Rules& rules() const { return *rules_; }

    /// What its data has that the published data has not, as one table. Nothing if they are alike.
    [[nodiscard]] std::optional<Tree> house_rules() const;
    /// Those that are in force.
    [[nodiscard]] std::vector<Amendment> amendments() const { return changes(false); }
    /// Those that are not, because the scenario has values of its own.
    [[nodiscard]] std::vector<Amendment> overridden() const { return changes(true); }
    void yield_to(const Scenario& scenario) { overridden_ = scenario.defaults.overridden(); }

    /// The data as a house-rule file. It keeps its comments if nothing was laid over it.
    [[nodiscard]] std::string data_as_toml() const;

private:
    [[nodiscard]] std::vector<Amendment> changes(bool are_overridden) const;

    const RuleSet* set_;
    bool has_house_rules_;
    Tree data_;
    std::shared_ptr<const Rules> rules_;
    std::vector<std::string> overridden_;  ///< Paths in the data.
};

}  // namespace astragal
