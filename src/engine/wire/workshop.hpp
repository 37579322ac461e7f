#pragma once

#include "armies/drafts.hpp"
#include "armies/import.hpp"
#include "protocol/workshop.hpp"

namespace astragal {

/// Refuses one of too many values, by its `key`.
Tree entry_in(const protocol::Entry& entry, std::string_view key);
ArmyList army_list_in(const protocol::ArmyList& list);
/// A name is never taken for a path.
ArmyFile army_file_in(const protocol::Army& army, std::string_view key);

protocol::Value wire_value(const Tree& tree);
protocol::Entry wire_entry(const Tree& table);
/// The same for a file, with its `rules`.
protocol::Entry entry_under(const RuleSet& set, Tree file);
protocol::Form wire_form(const Form& form);
protocol::Problem wire_problem(const DraftProblem& problem);
protocol::ListedCommander wire_commander(const ListedCommander& commander, int points);
protocol::Imported wire_imported(const Imported& imported);
protocol::Form wire_scenario_form(const Rulebook& book);
protocol::Workshop wire_workshop(const Rulebook& book);
protocol::ScenarioCheck wire_check(const ScenarioCheck& check);
protocol::HouseCheck wire_check(const HouseCheck& check);

}  // namespace astragal
