#pragma once

#include <filesystem>

#include "cli/subcommand.hpp"

// A command takes the name of a file in the library wherever it takes a path.

namespace astragal {

/// The folder of the library and the games: that of --library, or the one that `serve` uses.
std::filesystem::path library_folder(const Invocation& call);

/// The names that could stand for a word of a command's form, such as "SCENARIO|ARMY".
std::vector<std::string> library_names_for(std::string_view placeholder, const Invocation& call);

/// Puts its file's path in place of each such name. A word that is a file, or that names something
/// shipped, keeps that meaning. Refuses a name that several files have.
void resolve_library_names(const Subcommand& command, Invocation& call, const Screen& warnings);

}  // namespace astragal
