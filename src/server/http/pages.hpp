#pragma once

#include "formats/shipped.hpp"
#include "server/http/exchange.hpp"

namespace astragal {

/// What the client in web/ is built into. The build generates its definition.
std::span<const ShippedFile> built_pages();

/// Rejects a path that is not one of them.
Response built_page(const Request& request);

/// Allows the built pages and the printed sheet's style, and nothing else.
const std::string& content_security_policy();

}  // namespace astragal
