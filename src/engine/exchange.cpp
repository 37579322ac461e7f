#include "engine/exchange.hpp"

#include "armies/unpacking.hpp"
#include "base/failure.hpp"
#include "base/text.hpp"
#include "engine/limits.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/reference.hpp"

namespace astragal {

Response Response::json(std::string text, HttpStatus status) {
    return {status, "application/json", std::move(text)};
}

Response Response::failure(const std::exception& error) {
    HttpStatus status = HttpStatus::internal_error;
    if (dynamic_cast<const InputError*>(&error) != nullptr) status = HttpStatus::bad_request;
    if (const auto* rejection = dynamic_cast<const Rejection*>(&error))
        status = rejection->status();
    if (is_out_of_memory(error)) status = HttpStatus::unavailable;
    protocol::Failure failure{message_for(error)};
    if (dynamic_cast<const WrongEncoding*>(&error) != nullptr) failure.is_misread = true;
    return json(protocol::to_json(failure).text, status);
}

std::optional<std::vector<std::string>> match_path(std::string_view pattern,
                                                   std::string_view path) {
    const std::vector<std::string_view> wanted = split(pattern, "/");
    const std::vector<std::string_view> given = split(path, "/");
    if (!path.starts_with('/') || wanted.size() != given.size()) return std::nullopt;
    std::vector<std::string> words;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i] == "*") {
            words.emplace_back(given[i]);
        } else if (wanted[i] != given[i]) {
            return std::nullopt;
        }
    }
    return words;
}

void reject_path() {
    throw Rejection(HttpStatus::not_found, "there is nothing at this address");
}

void reject_method() {
    throw Rejection(HttpStatus::method_not_allowed, "this address takes another method");
}

void reject_body(std::size_t most_bytes) {
    throw Rejection(
        HttpStatus::content_too_large,
        most_bytes >= limits::megabyte
            ? fmt::format("that is over the limit of {} MB", most_bytes / limits::megabyte)
            : fmt::format("that is over the limit of {} kB", most_bytes / limits::kilobyte));
}

}  // namespace astragal
