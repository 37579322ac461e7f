#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/values.hpp"

namespace astragal {

/// A page that has a game open, as the engine sees it. Any thread may call it.
class Page {
public:
    virtual ~Page() = default;
    virtual void send(std::shared_ptr<const std::string> message) = 0;
    /// Closes the connection, once what it has been given is sent.
    virtual void close() = 0;
    /// The name that the page's browser gives to all its pages. Empty if it gave none.
    [[nodiscard]] virtual std::string_view browser() const = 0;
};

/// An act has no answer.
std::shared_ptr<const std::string> reply_message(int id, protocol::Json<void> answer = {"null"});

std::shared_ptr<const std::string> refusal_message(std::optional<int> id, std::string_view why,
                                                   bool is_stale = false);

}  // namespace astragal
