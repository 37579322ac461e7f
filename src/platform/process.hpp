#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace astragal {

/// Readies the process, and gives its arguments in UTF-8, without its own name. Call it first.
std::vector<std::string> start_process(int argc, char** argv);

/// Whether the program has a console window of its own, which closes when it ends. A double click
/// on Windows gives it one.
bool has_own_window();

/// Once this has been called, Ctrl-C no longer ends the program, and makes it give true. A second
/// Ctrl-C still does.
bool has_had_ctrl_c();

/// Raises the limit on open files and sockets, as far as the system lets it.
void allow_open_files(std::size_t count);

/// The bytes of address space that the process may take, if `ulimit -v` has limited them.
std::optional<std::uint64_t> address_space_limit();

/// Has large blocks of memory go back to the system as they are freed. Otherwise each thread of a
/// server would hold for good as much as it had ever needed.
void return_freed_memory();

/// On Windows, stops an idle computer from going to sleep, or lets it again. Call it from one
/// thread, which lasts.
void keep_awake(bool is_wanted);

/// Hands an address to the user's browser. False if that could not be done.
bool open_in_browser(const std::string& address);

}  // namespace astragal
