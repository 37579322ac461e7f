#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/rejection.hpp"

// Requests and responses as plain values. They have the shape of HTTP, whatever carries them.

namespace astragal {

struct Request {
    std::string method;
    std::string path;       ///< Without its query.
    std::string query{};    ///< What follows the `?`.
    std::string bearer{};   ///< The host's key, a link's token or a study's token.
    std::string browser{};  ///< The name that the page's browser gives to all its pages.
    std::string body{};
    std::string if_match{};  ///< HTTP's header of that name, and the next.
    std::string if_none_match{};
    std::stop_token hang_up{};  ///< Set once nobody is waiting for the response.
    std::string peer{};         ///< The address that it came from, if it came over a network.

    /// For long work to call, so that it stops once its client has gone.
    void require_awaited() const {
        if (hang_up.stop_requested()) refuse("the connection was closed before the answer came");
    }
};

struct Response {
    HttpStatus status = HttpStatus::ok;
    std::string_view type;  ///< A literal.
    std::string body;
    std::string version{};  ///< For an ETag.

    static Response json(std::string text, HttpStatus status);
    /// With the status that suits it.
    static Response failure(const std::exception& error);
};

/// The words of `path` that the stars of `pattern` stand for. Nothing if it does not match.
std::optional<std::vector<std::string>> match_path(std::string_view pattern, std::string_view path);

[[noreturn]] void reject_path();
[[noreturn]] void reject_method();
[[noreturn]] void reject_body(std::size_t most_bytes);

/// To be called once, from any thread.
using Respond = std::function<void(Response)>;

/// A job that runs `work`, and responds for it if it throws.
template <class Work>
auto or_fail(Respond respond, Work work) {
    return [respond = std::move(respond), work = std::move(work)] {
        try {
            work();
        } catch (const std::exception& error) {
            respond(Response::failure(error));
        }
    };
}

/// A job that responds with what `work` gives or throws.
template <class Work>
auto responding(const Respond& respond, Work work) {
    return or_fail(respond, [respond, work = std::move(work)] { respond(work()); });
}

}  // namespace astragal
