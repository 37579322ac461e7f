#pragma once

#include "base/ids.hpp"
#include "base/tree.hpp"
#include "dice/recorded_dice.hpp"
#include "formats/source.hpp"

// The lines of a save, in JSON. docs/saves.md describes them.

namespace astragal {

inline constexpr int save_format = 1;

struct SavedSeat {
    Side side{};
    std::string player;

    bool operator==(const SavedSeat&) const = default;
};

struct SaveHeader {
    std::string rule_set;
    int version = 0;
    std::uint64_t seed = 0;
    std::vector<SavedSeat> seats;
    Source scenario;
    Tree data;
    Tree state;
    bool is_umpired = false;
};

struct SaveEntry {
    std::size_t seat = 0;
    std::string command;
    std::vector<RecordedRoll> dice;
    Tree changes;
    std::string hash;
    std::optional<Side> secret_of{};

    // Given only when they change, and good from this line on.
    std::optional<int> version{};
    std::vector<SavedSeat> seats{};
};

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

// Each line carries its number and a checksum, and ends with a newline.
std::string encode(const SaveHeader& header);
std::string encode(const SaveEntry& entry, int line);

// Each refuses a damaged line.
SaveHeader decode_header(std::string_view text);
SaveEntry decode_entry(std::string_view text, int line);

bool is_save(const Source& source);

/// Whether the last line of a save, with its newline if it has one, was cut off as it was written.
bool is_torn(std::string_view last_line);

}  // namespace astragal
