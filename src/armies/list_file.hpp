#pragma once

#include <cstdint>
#include <optional>

#include "formats/source.hpp"

namespace astragal {

/// A player's file, unpacked and decoded, with what its content shows it to be.
struct ListFile {
    /// `csv` is any text with rows of cells. `fods` is an `ods` that is not packed.
    enum class Kind : std::uint8_t { army, csv, battlescribe, web_page, xlsx, ods, fods };

    Kind kind{};
    Source source{};  ///< Text in UTF-8, or the bytes of a packed workbook.
};

/// Refuses a file that is past the limit, or of a kind that is not read. Text is in `encoding`; if
/// there is none, in UTF-8, or else in the encoding that the file declares.
ListFile open_list(const Source& bytes, const std::optional<std::string>& encoding);

}  // namespace astragal
