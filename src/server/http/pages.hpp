#pragma once

#include "engine/exchange.hpp"
#include "formats/shipped.hpp"

namespace astragal {

/// What the client in web/ is built into. The build generates its definition.
std::span<const ShippedFile> built_pages();

/// A response, with what only HTTP has.
struct HttpResponse {
    Response content;
    bool is_gzipped = false;
    /// Its address changes whenever it does, so a browser may keep it for ever.
    bool is_immutable = false;
};

/// Whether a path is where a built page would be. All others are the engine's.
bool is_page_path(std::string_view path);

/// The built page at a path, which is rejected if there is none.
HttpResponse built_page(std::string_view path, bool accepts_gzip);

/// Allows the built pages and the printed sheet's style, and nothing else.
const std::string& content_security_policy();

}  // namespace astragal
