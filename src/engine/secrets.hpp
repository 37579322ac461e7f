#pragma once

#include <string>
#include <string_view>

namespace astragal {

/// 128 bits that nobody can guess, in characters that suit an address, a header and a file's name.
std::string fresh_token();

/// SHA-256, in Base64. Secrets are compared and looked up by this, so that the time taken tells
/// nothing of them.
std::string digest(std::string_view text);

/// Sixteen small letters and digits for a text, which suit a file's name on any disk.
std::string short_digest(std::string_view text);

}  // namespace astragal
