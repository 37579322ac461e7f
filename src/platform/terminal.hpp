#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace astragal {

enum class StandardStream : std::uint8_t { in, out, err };

/// Has std::cin, std::cout and std::cerr carry UTF-8 as it is, and a terminal obey escape codes.
/// Call it before any file is opened.
void prepare_standard_streams();

bool is_terminal(StandardStream stream);

/// Reads a line from the terminal, with editing and history. Nothing at the end of input.
std::optional<std::string> edit_line(const std::string& prompt);

}  // namespace astragal
