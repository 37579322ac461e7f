#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include <boost/json/value.hpp>

#include "engine/rejection.hpp"

// HTTP as the routes see it. Only the listener and the socket know Beast.

namespace astragal {

struct Request {
    std::string method;
    std::string path;  ///< Without its query.
    std::string bearer{};
    std::string browser{};  ///< As a page names it.
    bool accepts_gzip = false;
    std::string body{};
    std::stop_token hang_up{};

    /// For long work to call, so that it stops once its client has gone.
    void require_awaited() const {
        if (hang_up.stop_requested()) refuse("the connection was closed before the answer came");
    }
};

struct Response {
    HttpStatus status = HttpStatus::ok;
    std::string_view type;  ///< A literal.
    std::string body;
    bool is_gzipped = false;
    /// Its address changes whenever it does.
    bool is_immutable = false;

    static Response json(const boost::json::value& value, HttpStatus status = HttpStatus::ok);
    static Response html(std::string page);
    /// With the status that suits it.
    static Response failure(const std::exception& error);
};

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
