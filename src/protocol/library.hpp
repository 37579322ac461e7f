#pragma once

#include "protocol/reference.hpp"

// The host's own armies, scenarios and house rules, which are kept with the games.

namespace astragal::protocol {

/// `offers` are armies that guests have sent, and that the host has not yet taken.
enum class Shelf : std::uint8_t { armies, scenarios, house_rules, offers };
BOOST_DESCRIBE_ENUM(Shelf, armies, scenarios, house_rules, offers)

struct LibraryFile {
    Shelf kind{};
    std::string name{};
    std::string version{};      ///< Changes with its text. In quotes, it is the file's ETag.
    std::int64_t modified = 0;  ///< Milliseconds since 1970.
    std::optional<std::string> rule_set{};
    /// Why it cannot be used yet. A file that has one is a draft.
    std::optional<std::string> problem{};
    Omittable<std::int64_t> units{};  ///< Of an army.
    Omittable<std::int64_t> points{};
    Omittable<PerSide<std::string>> sides{};  ///< Of a scenario.
    /// In a listing: names that it has had since Astragal started, and that no other file has
    /// taken.
    Omittable<std::vector<std::string>> formerly{};
};
BOOST_DESCRIBE_STRUCT(LibraryFile, (),
                      (kind, name, version, modified, rule_set, problem, units, points, sides,
                       formerly))

struct BinnedFile {
    std::string id;
    Shelf kind{};
    std::string name;
    std::int64_t modified = 0;
    bool was_replaced = false;  ///< It was written over, and not deleted.
};
BOOST_DESCRIBE_STRUCT(BinnedFile, (), (id, kind, name, modified, was_replaced))

struct Library {
    std::vector<LibraryFile> files;  ///< By kind, and then by name.
    std::vector<BinnedFile> bin;     ///< The latest first.
};
BOOST_DESCRIBE_STRUCT(Library, (), (files, bin))

/// What a file is to say: either `text`, or `entry` with any `notes`. It need not be sound.
struct Contents {
    Omittable<std::string> text;
    Omittable<Entry> entry;                     ///< With its `rules`.
    Omittable<std::vector<std::string>> notes;  ///< They are kept as comments at the top.
    /// Any name for this run of changes. A change may replace an earlier one of its run, whose
    /// answer may never have arrived.
    Omittable<std::string> writer;
    Omittable<int> step;  ///< Its place in that run. One that arrives after a later one is ignored.
};
BOOST_DESCRIBE_STRUCT(Contents, (), (text, entry, notes, writer, step))

/// No other writer's file is written over. The library changes a name that is taken or cannot be
/// used, and gives back a file that it has already under that name.
struct NewFile : Contents {
    std::string name;
    Omittable<bool> is_draft;  ///< Without this, a file with a problem is refused.
};
BOOST_DESCRIBE_STRUCT(NewFile, (Contents), (name, is_draft))

struct Revision : Contents {
    std::string version;  ///< The one that it replaces. If that is not the latest, it is refused.
};
BOOST_DESCRIBE_STRUCT(Revision, (Contents), (version))

struct OpenedFile {
    LibraryFile file;
    Entry entry;  ///< With its `rules`, and less its `format`.
    std::vector<std::string> notes;
};
BOOST_DESCRIBE_STRUCT(OpenedFile, (), (file, entry, notes))

struct NewName {
    std::string name;
};
BOOST_DESCRIBE_STRUCT(NewName, (), (name))

}  // namespace astragal::protocol
