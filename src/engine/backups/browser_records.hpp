#pragma once

#include "engine/library/library.hpp"
#include "protocol/backups.hpp"

// The armies, drafts and house rules that released pages keep in a browser's localStorage, and that
// their backups hold.

namespace astragal {

/// Whether a record's key is that of an army, a draft or house rules, and not of a preference.
bool is_work(std::string_view key);

/// The library's file for a record. Refuses one that is damaged, or of another format or kind.
Library::Addition file_in_record(const protocol::BrowserRecord& record);

/// Lists the records that have moved in, by a digest of each and of its browser's name.
inline constexpr const char* moved_in_file = "moved-in.txt";

/// Adds a record to the library, unless it has come from that browser before. So a browser that
/// missed the answer may ask again, and does not bring back what the host has since deleted. Only
/// one thread at a time may call it.
protocol::MovedIn move_in(Store& store, Library& library, const protocol::BrowserRecord& record,
                          std::string_view browser);

}  // namespace astragal
