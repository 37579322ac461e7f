#pragma once

#include <cstdint>

#include "base/error.hpp"

namespace astragal {

enum class HttpStatus : std::uint16_t {
    ok = 200,
    created = 201,
    bad_request = 400,
    unauthorized = 401,
    forbidden = 403,
    not_found = 404,
    method_not_allowed = 405,
    conflict = 409,
    precondition_failed = 412,
    content_too_large = 413,
    too_many_requests = 429,
    header_too_large = 431,
    internal_error = 500,
    unavailable = 503,
};

/// A refusal with a status of its own. Any other InputError is a bad request.
class Rejection : public InputError {
public:
    Rejection(HttpStatus status, const std::string& why) : InputError(why), status_(status) {}

    [[nodiscard]] HttpStatus status() const { return status_; }

private:
    HttpStatus status_;
};

}  // namespace astragal
