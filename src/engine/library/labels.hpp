#pragma once

#include "protocol/library.hpp"

// What the library's files are called, by their owner and in the Store.

namespace astragal {

using protocol::Shelf;

/// Where a file lies in the bin.
struct BinTicket {
    int number = 0;  ///< Later files have higher ones.
    bool was_replaced = false;
};

/// All that a file's name in the Store says: "army.Iceni.toml", "deleted-7.army.Iceni.toml".
struct FileLabel {
    Shelf shelf{};
    std::string name;
    std::optional<BinTicket> bin{};

    [[nodiscard]] std::string file() const;
};

/// Nothing for a file that is not the library's.
std::optional<FileLabel> label_on(std::string_view file);

/// "army", "scenario"
std::string_view noun_for(Shelf shelf);

/// Refuses a name that is blank, too long, not plain text, or like a path.
void require_usable(const std::string& name);
bool is_usable(const std::string& name);

/// The nearest name that can be used, with room left for a number. `wanted` must be UTF-8.
std::string usable_name(std::string_view wanted);

/// The same for two labels that some disk would take for one, as Windows does "Iceni" and "ICENI".
std::string folded_label(const FileLabel& label);

}  // namespace astragal
