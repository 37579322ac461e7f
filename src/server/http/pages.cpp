#include "server/http/pages.hpp"

#include <algorithm>
#include <array>

#include "engine/secrets.hpp"
#include "formats/source.hpp"

namespace astragal {
namespace {

std::string_view type_of(std::string_view path) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> types{{
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".woff2", "font/woff2"},
    }};
    for (const auto& [extension, type] : types) {
        if (path.ends_with(extension)) return type;
    }
    return "application/octet-stream";
}

const ShippedFile* find_page(std::string_view path) {
    const auto found = std::ranges::find(built_pages(), path, &ShippedFile::path);
    return found == built_pages().end() ? nullptr : &*found;
}

}  // namespace

bool is_page_path(std::string_view path) {
    return match_path("/", path) || match_path("/*", path) || match_path("/assets/*", path);
}

HttpResponse built_page(std::string_view path, bool accepts_gzip) {
    const std::string name(path == "/" ? "index.html" : path.substr(1));
    const ShippedFile* gzipped = accepts_gzip ? find_page(name + ".gz") : nullptr;
    const ShippedFile* file = gzipped != nullptr ? gzipped : find_page(name);
    if (file == nullptr) reject_path();
    return {.content = {.type = type_of(name), .body = std::string(file->text)},
            .is_gzipped = gzipped != nullptr,
            .is_immutable = name.starts_with("assets/")};
}

const std::string& content_security_policy() {
    static const std::string policy = fmt::format(
        "default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{}'; font-src 'self'; "
        "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'",
        digest('\n' + shipped_source("sheet.css").text));
    return policy;
}

}  // namespace astragal
