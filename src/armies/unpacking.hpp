#pragma once

#include "base/error.hpp"
#include "formats/source.hpp"

namespace astragal {

/// The refusal of bytes that are not text in the encoding that they were read in.
class WrongEncoding : public InputError {
public:
    using InputError::InputError;
};

[[nodiscard]] bool is_zip(const Source& file);

/// The roster or catalogue in a ZIP file. Refuses one that unpacks past the limit.
Source unzipped(const Source& file);

/// As UTF-8 with no byte-order mark. Refuses bytes that are not in `encoding`, naming the line.
Source decoded(const Source& file, const std::string& encoding);

}  // namespace astragal
