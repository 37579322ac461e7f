#include "server/http/exchange.hpp"

#include <boost/json/serialize.hpp>

namespace astragal {

Response Response::json(const boost::json::value& value, HttpStatus status) {
    return {status, "application/json", boost::json::serialize(value)};
}

Response Response::html(std::string page) {
    return {HttpStatus::ok, "text/html; charset=utf-8", std::move(page)};
}

Response Response::failure(const std::exception& error) {
    HttpStatus status = HttpStatus::internal_error;
    if (dynamic_cast<const InputError*>(&error) != nullptr) status = HttpStatus::bad_request;
    if (const auto* rejection = dynamic_cast<const Rejection*>(&error))
        status = rejection->status();
    return json(boost::json::object{{"error", error.what()}}, status);
}

}  // namespace astragal
