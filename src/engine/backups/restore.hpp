#pragma once

#include "engine/backups/backup.hpp"
#include "engine/library/library.hpp"
#include "protocol/backups.hpp"

namespace astragal {

/// The names of the saves that `restore` would bring further on. Nothing else may write those games
/// while it runs.
std::vector<std::string> saves_to_extend(const Store& store, const Backup& backup);

/// Adds what the backup has and the store lacks, by the rules in docs/backups.md. No move and no
/// file is lost. If it throws, it has taken back what it wrote. `library` must be the store's.
protocol::Restored restore(Store& store, Library& library, const Backup& backup);

}  // namespace astragal
