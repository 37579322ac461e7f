#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace astragal {

/// Somewhere to print for a person.
struct Screen {
    std::ostream* stream = nullptr;
    bool is_terminal = false;
    bool has_colour = false;
    /// The ids of rules that house rules have changed. A step marks them.
    std::vector<std::string> amended{};
};

/// All that a command knows of the outside, so that tests can stand in for it.
struct Console {
    Screen out;
    Screen err;
    /// Shows a prompt and gives the answer, or nothing at the end of input.
    std::function<std::optional<std::string>(const std::string& prompt)> read_line;
    /// Once this has been called, Ctrl-C no longer ends the program, and makes it give true. A
    /// second Ctrl-C still does.
    std::function<bool()> is_interrupted = [] { return false; };
    /// Shows an address in the user's browser. False if it could not.
    std::function<bool(const std::string& address)> open_page = [](const auto&) { return false; };
};

/// The process's own streams, with line editing at a terminal. Call it before any file is opened.
Console standard_console();

/// Writes the prompt to `echo`, and reads the answer from `in`. After too long a line it asks
/// again.
std::optional<std::string> read_line_from(std::istream& in, std::ostream& echo,
                                          const std::string& prompt);

}  // namespace astragal
