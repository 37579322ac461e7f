#pragma once

#include "armies/army_file.hpp"
#include "cli/invocation.hpp"
#include "formats/rulebook.hpp"
#include "formats/scenario_file.hpp"

namespace astragal {

void rules_command(const Invocation& call, Console& console);
void sheet_command(const Invocation& call, Console& console);
void scenarios_command(const Invocation& call, Console& console);
void check_command(const Invocation& call, Console& console);

void resolve_command(const Invocation& call, Console& console);
void odds_command(const Invocation& call, Console& console);
void advise_command(const Invocation& call, Console& console);
void matchups_command(const Invocation& call, Console& console);
/// For `resolve` and `odds`: a rule set's procedures, or one procedure's parameters.
void procedure_help(std::string_view command, const Invocation& call, Console& console);

void import_command(const Invocation& call, Console& console);
void lists_command(const Invocation& call, Console& console);
void battle_command(const Invocation& call, Console& console);
void survivors_command(const Invocation& call, Console& console);

void play_command(const Invocation& call, Console& console);
void replay_command(const Invocation& call, Console& console);
void simulate_command(const Invocation& call, Console& console);

void balance_command(const Invocation& call, Console& console);
void compare_command(const Invocation& call, Console& console);
void sweep_command(const Invocation& call, Console& console);
void chances_command(const Invocation& call, Console& console);

void library_command(const Invocation& call, Console& console);
void backup_command(const Invocation& call, Console& console);
void restore_command(const Invocation& call, Console& console);

/// The rule set that the first word names, with any house rules.
Rulebook rulebook_for(const Invocation& call);
/// That rule set, with what the `armies` bring and then any house rules.
Rulebook rulebook_for(const Invocation& call, const RuleSet& set,
                      std::span<const ArmyFile> armies = {});

/// An army's file by its path, or "SCENARIO:1" or "SCENARIO:2" for a side of a scenario.
ArmyFile find_army(const std::string& word);

/// For commands whose output is a file: under --json it becomes one field.
void print_document(const Invocation& call, Console& console, std::string_view kind,
                    const std::string& text);

struct Subject {
    Rulebook book;
    std::optional<Opening> opening{};  ///< For a scenario.
    std::optional<ListedArmy> army{};
    std::optional<ListedArmy> enemy{};  ///< If a second word follows an army.
};

/// The rule set, scenario or army that the first word names.
Subject subject_for(const Invocation& call);

}  // namespace astragal
