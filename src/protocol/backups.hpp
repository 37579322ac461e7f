#pragma once

#include "protocol/library.hpp"

// Backups of everything, and the work that a browser holds for itself.

namespace astragal::protocol {

/// Some of what is in a browser's localStorage, by key, less the "astragal." that begins each.
struct BrowserRecords {
    Omittable<std::map<std::string, std::string>> kept;
};
BOOST_DESCRIBE_STRUCT(BrowserRecords, (), (kept))

/// What a backup added. Its `kept` are the records that are not for the library.
struct Restored : BrowserRecords {
    int games = 0;     ///< Those that were added or brought further on.
    int branched = 0;  ///< How many of those were played differently here, and so lie beside ours.
    int studies = 0;
    std::vector<LibraryFile> files;
    std::vector<std::string> renamed;  ///< The new names of files whose own were taken.
};
BOOST_DESCRIBE_STRUCT(Restored, (BrowserRecords), (games, branched, studies, files, renamed))

/// An army, a draft or house rules, as a browser holds it.
struct BrowserRecord {
    std::string key;
    std::string text;
};
BOOST_DESCRIBE_STRUCT(BrowserRecord, (), (key, text))

struct MovedIn {
    std::optional<LibraryFile> file;  ///< Nothing if this browser has moved that record in before.
};
BOOST_DESCRIBE_STRUCT(MovedIn, (), (file))

}  // namespace astragal::protocol
