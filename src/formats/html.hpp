#pragma once

#include <string_view>

#include "game/table.hpp"

// The only ways in which text enters a page.

namespace astragal {

std::string escaped(std::string_view text);
std::string element(std::string_view tag, std::string_view text, std::string_view style = "");
std::string table_html(const Table& table);

/// A whole page that needs no other file. `body` is HTML already.
std::string page_html(std::string_view title, std::string_view css, std::string_view body);

}  // namespace astragal
