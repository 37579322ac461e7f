#pragma once

#include "base/tree_builder.hpp"
#include "dice/random_stream.hpp"
#include "game/army.hpp"
#include "game/form.hpp"

namespace astragal {

/// Sentences for the user, on what was assumed or changed.
using Notes = std::vector<std::string>;

struct QuickBattle {
    Tree scenario;
    Notes notes;
};

/// The procedure in which one unit attacks another.
struct Duel {
    std::string procedure;
    PerSide<std::string> roles{{"attacker", "defender"}};
    std::vector<std::string> arguments{};
};

struct Aftermath;
struct Remnants;

/// What a rule set knows of army lists and scenario files.
class Quartermaster {
public:
    virtual ~Quartermaster() = default;

    [[nodiscard]] virtual Form scenario_form() const = 0;
    /// What an army list may say of a unit.
    [[nodiscard]] virtual Form unit_form() const = 0;
    /// Other headings that players give a column, each with its key.
    [[nodiscard]] virtual NamedList<std::string> synonyms() const { return {}; }
    /// A small army, for the template and for a first scenario.
    [[nodiscard]] virtual Tree::List example() const = 0;

    /// Whether commanders are listed apart from the units, with a leadership.
    [[nodiscard]] virtual bool lists_commanders() const { return false; }
    [[nodiscard]] virtual std::vector<ListedCommander> commanders_of(const Tree& /*side*/) const {
        return {};
    }

    [[nodiscard]] virtual Price price_of(const ListedCommander& /*commander*/) const { return {}; }

    /// Turns a unit as another program or a spreadsheet puts it into an entry, and says what was
    /// inferred. `description` is anything else that the list calls the unit.
    virtual Notes interpret(Tree& /*unit*/, std::string_view /*description*/) const { return {}; }
    /// Gives a unit whatever among its `unenforced` these rules know by a name of its list's, such
    /// as "Wild Fighters 2". Keys and names need no help.
    virtual void take_up_unenforced(Tree& /*unit*/) const {}
    /// Refuses a bad entry.
    [[nodiscard]] virtual Recruit inspect(const Tree& entry) const = 0;

    /// A table of every key of a unit that its troop type can supply, with the value that holds for
    /// this one, in one spelling. Empty under rules with no types. Refuses a bad entry.
    [[nodiscard]] virtual Tree typed_values(const Tree& /*entry*/) const { return {}; }

    [[nodiscard]] virtual Duel duel() const { return {"melee"}; }
    /// Arguments that cast a unit in a role. A procedure takes those that it has parameters for.
    /// "melee:value=3" is for the procedure `melee` alone.
    [[nodiscard]] virtual std::vector<std::string> cast(const Recruit& unit, std::string_view role,
                                                        Side side) const;

    /// A scenario for two armies. In a siege, the first besieges the second.
    [[nodiscard]] virtual QuickBattle draw_up(const PerSide<ListedArmy>& armies,
                                              RandomStream& random) const = 0;
    /// What a battle has left of a side. See aftermath.hpp.
    [[nodiscard]] virtual Remnants remnants(const Aftermath& battle) const = 0;
};

/// Whether any of `words`, which spaces divide, stands between `separators` in a list's text.
bool has_word(std::string_view text, std::string_view words, std::string_view separators);

/// Gives a unit the key of the troop type that its `troop` names, or failing that its `name`.
/// `types` has each key with the name that is printed.
Notes settle_troop(Tree& unit, const NamedList<std::string>& types);

template <class Troop>
NamedList<std::string> printed_names(const NamedList<Troop>& troops) {
    NamedList<std::string> names;
    for (const auto& [key, troop] : troops) names.emplace_back(key, troop.name);
    return names;
}

/// "Rome against Britons"
std::string title_for(const PerSide<ListedArmy>& armies);

}  // namespace astragal
