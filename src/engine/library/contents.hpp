#pragma once

#include "engine/library/labels.hpp"
#include "formats/source.hpp"

// What is in the library's files.

namespace astragal {

/// A short name for exactly this text.
std::string version_of(std::string_view text);

/// Reads it as a command would, and reports any refusal as its `problem`. It has no `modified`.
protocol::LibraryFile file_summary(Shelf shelf, const Source& file);

/// Refuses only what could not be opened again.
std::string text_of(Shelf shelf, const protocol::Contents& contents);

/// For an editor. Refuses a file that is not TOML, but not a draft.
protocol::Entry entry_of(Shelf shelf, const Source& file);

/// The comments at its top.
std::vector<std::string> notes_of(std::string_view text);

/// With `name` for an army's name or a scenario's title, and every other line as it was.
std::string retitled(Shelf shelf, const Source& file, const std::string& name);

}  // namespace astragal
