#pragma once

#include "cli/invocation.hpp"
#include "formats/rulebook.hpp"

// Each takes an invocation whose words are those after the command's name.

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

void serve_command(const Invocation& call, Console& console);
void play_command(const Invocation& call, Console& console);
void replay_command(const Invocation& call, Console& console);
void simulate_command(const Invocation& call, Console& console);

/// The rule set that the first word names, with any house rules.
Rulebook rulebook_for(const Invocation& call);

struct Subject {
    Rulebook book;
    std::unique_ptr<Game> game;  ///< Null for a rule set by itself.
};

/// The rule set or scenario that the first word names.
Subject subject_for(const Invocation& call);

}  // namespace astragal
