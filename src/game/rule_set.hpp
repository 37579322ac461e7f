#pragma once

#include "game/game.hpp"
#include "game/procedure.hpp"
#include "game/sheet.hpp"
#include "game/special_rules.hpp"

namespace astragal {

/// How to set any two units against each other, to the finish.
struct MatchUps {
    std::string procedure;
    std::string outcome;
    std::string attacker_wins;  ///< Values of that outcome.
    std::string defender_wins;
    std::vector<Contender> troop_types;
};

class Quartermaster;

/// A rule set with its numbers filled in. What it makes keeps the data alive by itself.
class Rules {
public:
    virtual ~Rules() = default;

    [[nodiscard]] virtual std::vector<Procedure> procedures() const = 0;
    /// One of them, without the cost of making the rest. Refuses a name that none has.
    [[nodiscard]] virtual Procedure procedure(std::string_view name) const = 0;
    /// The same as `procedure(name).with(words)`, and quicker.
    [[nodiscard]] virtual Situation situation(std::string_view name,
                                              std::span<const std::string> words) const = 0;
    [[nodiscard]] virtual Sheet sheet() const = 0;
    [[nodiscard]] virtual const SpecialRules& special_rules() const = 0;
    /// Nothing unless one of the procedures is a fight to the finish.
    [[nodiscard]] virtual std::optional<MatchUps> match_ups() const { return std::nullopt; }
    [[nodiscard]] virtual std::shared_ptr<const Quartermaster> quartermaster() const = 0;

    /// A game at its start. Refuses a bad scenario, listing its problems.
    [[nodiscard]] virtual std::unique_ptr<Game> set_up(const Tree& scenario) const = 0;
    /// The same armies on a real table: rosters and no positions, kept by an umpire.
    [[nodiscard]] virtual std::unique_ptr<Game> set_up_umpired(const Tree& scenario) const = 0;
};

/// One line of the registry. Its data, ledger and scenarios are under data/NAME/.
struct RuleSet {
    std::string_view name;
    /// Raised whenever a change to the code could make a saved command turn out differently.
    int version;
    /// Refuses bad data, listing its problems.
    std::unique_ptr<Rules> (*load)(const Tree& data);
};

}  // namespace astragal
