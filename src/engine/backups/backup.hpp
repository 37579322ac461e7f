#pragma once

#include <map>

#include "engine/store.hpp"

namespace astragal {

/// The games, the library and the studies, as one file holds them. docs/backups.md describes it.
struct Backup {
    struct File {
        std::string bytes;
        Store::Time modified;
    };

    /// By the names that they have in a Store.
    std::map<std::string, File> files{};
    /// What a browser held for itself. See protocol::BrowserRecords.
    std::map<std::string, std::string> kept{};

    /// All but the host's key, the bins, and files that are not Astragal's. It writes nothing.
    static Backup of(const Store& store);
    /// Refuses one that is damaged, or of a later format.
    static Backup unpack(std::string_view zip);
    /// Refuses one that would be too large to restore.
    [[nodiscard]] std::string pack() const;
};

/// The name of a game's files less their extension, or one made from it if some disk would refuse
/// that, or take it for a path or a device.
std::string portable_stem(const std::string& stem);

}  // namespace astragal
