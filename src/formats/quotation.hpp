#pragma once

#include "base/tree.hpp"

// How a rule's text quotes its rule set's data.

namespace astragal {

struct Filled {
    std::string text;
    std::vector<std::string> paths;  ///< Those of the data that it quotes.
};

/// Replaces each {path} with that number or word of `data`, or with the items of that list. In
/// {list|text} the text is filled from each item in turn, and {} is the item itself.
///
/// No path is ever printed. A quotation that comes to anything else is a std::logic_error.
Filled filled_in(std::string_view text, const Tree& data);

}  // namespace astragal
