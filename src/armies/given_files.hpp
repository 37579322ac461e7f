#pragma once

#include "armies/import.hpp"
#include "armies/list_file.hpp"

namespace astragal {

/// The file of a request, and then those that came with it.
std::vector<ListFile> open_files(const ArmyList& request);

/// A list, and where a message says that it is.
struct PlacedRows {
    std::string place;
    Rows list;
};

/// What some files that were given together hold.
struct GivenLists {
    std::vector<PlacedRows> lists{};    ///< At least one.
    Notes notes{};                      ///< Of what became of each file.
    std::vector<std::string> files{};   ///< Those that gave the lists.
    std::vector<std::string> sheets{};  ///< The choices in a workbook that has several lists.

    /// All the lists as one, which has the first's name.
    [[nodiscard]] Rows joined() const;
};

/// A game system, or a catalogue that another file links to, serves the rest. Each of those is a
/// list. Refuses them all if one cannot be read.
GivenLists read_lists(std::span<const ListFile> files, const ArmyList& request,
                      const Quartermaster& quartermaster);

}  // namespace astragal
