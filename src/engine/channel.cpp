#include "engine/channel.hpp"

#include "engine/games/messages.hpp"
#include "engine/games/room.hpp"

namespace astragal {
namespace {

/// Nothing for any other message. It is for the room to refuse a bad one.
std::optional<int> id_of_ping(std::string_view text) {
    try {
        const PageMessage message(text);
        const auto content = message.content();
        const auto* question = std::get_if<protocol::Question>(&content);
        if (question == nullptr || !std::holds_alternative<protocol::Ping>(*question))
            return std::nullopt;
        return message.id();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

void Channel::open(std::shared_ptr<Page> page) {
    page_ = std::move(page);
    link_.room->post([link = link_, page = page_] { link.room->join(page, link.role); });
}

void Channel::receive(std::string message, Job when_handled) const {
    // A ping skips the room's queue, so that a busy game is not taken for a dead connection.
    if (const std::optional<int> id = id_of_ping(message)) {
        page_->send(reply_message(*id));
        when_handled();
        return;
    }
    link_.room->post([link = link_, page = page_, message = std::move(message),
                      when_handled = std::move(when_handled)] {
        link.room->receive(page, link.role, message);
        when_handled();
    });
}

void Channel::close() const {
    link_.room->post([room = link_.room, page = page_] { room->leave(*page); });
}

}  // namespace astragal
