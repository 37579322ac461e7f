#pragma once

#include "base/tree.hpp"
#include "engine/wire/fields.hpp"
#include "formats/source.hpp"

// What the forms for a new game and for a new study share.

namespace astragal {

Source file_in(const Fields& form, std::string_view key);
/// A shipped one by its name, or a file. A name is never taken for a path, since the host may be at
/// another machine.
Source scenario_in(const Fields& form, std::string_view key);
std::optional<Tree> house_in(const Fields& form, std::string_view key);
/// A new one, unless the form has one.
std::uint64_t seed_in(const Fields& form);

}  // namespace astragal
