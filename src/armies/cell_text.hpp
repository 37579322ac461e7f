#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/numbers.hpp"

// What the text in one cell of a list is, whichever column it is in.

namespace astragal {

/// Trimmed, with a plain space for each of Unicode's others, and without those that have no width.
std::string with_plain_spaces(std::string_view cell);

/// The first line that is not blank, with single spaces.
std::string first_line(std::string_view cell);

/// Whether the cell has any of these words, which spaces divide.
bool cell_says(std::string_view cell, std::string_view words);

/// "n/a" counts as one.
bool is_a_dash(std::string_view cell);

/// Whether it would do in a column of numbers: "7", "4+", "3/0", "+4 per unit", or a dash.
bool is_a_value(std::string_view cell);

/// Whether it has digits and no letter.
bool is_only_a_number(std::string_view cell);

/// Whether it reads as prose, and not as a name.
bool is_a_sentence(std::string_view cell);

/// Whether it heads a row of totals.
bool is_a_total(std::string_view cell);

/// A number without its thousands' separators or a fraction of zero: "1,200", "1 200", "7.0". Any
/// other text stays as it is.
std::string plain_number(std::string_view cell);

/// "12.500" is twelve and a half in one country, and thousands in the next.
bool is_a_doubtful_number(std::string_view cell);

/// Nothing unless the cell is a whole number from 0 to a million.
std::optional<int> whole_number_in(std::string_view cell);

/// The same for a count, which may be "2x" or "x2".
std::optional<int> copies_in(std::string_view cell);

struct WrittenPrice {
    Decimal points{};
    bool has_sign = false;
    bool is_per_figure = false;
};

/// "31", "31 pts", "+4 per unit", "5/figure". Nothing for a blank or a dash. Refuses anything else.
std::optional<WrittenPrice> price_written_in(std::string_view cell);

/// The same, with nothing in place of a refusal.
std::optional<WrittenPrice> price_if_sound(std::string_view cell);

}  // namespace astragal
