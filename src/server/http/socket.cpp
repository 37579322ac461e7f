#include "server/http/socket.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "engine/limits.hpp"
#include "engine/rate.hpp"
#include "engine/wire/fields.hpp"
#include "server/http/routes.hpp"

namespace astragal {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using asio::use_awaitable;
using Message = std::shared_ptr<const std::string>;

constexpr std::string_view subprotocol = "astragal";

std::vector<std::string_view> subprotocols_of(const Upgrade& request) {
    return split(request[beast::http::field::sec_websocket_protocol], ", ");
}

/// The ID of a third subprotocol, `page.ID`.
std::string browser_in(const Upgrade& request) {
    constexpr std::string_view prefix = "page.";
    const std::vector<std::string_view> offered = subprotocols_of(request);
    if (offered.size() < 3 || !offered[2].starts_with(prefix)) return "";
    return std::string(offered[2].substr(prefix.size(), limits::browser_bytes));
}

/// Null for any other message. It is for the room to refuse a bad one.
Message answer_to_ping(std::string_view message) {
    try {
        const Fields fields = Fields::parse(message);
        if (fields.text("type") != "ping") return nullptr;
        return std::make_shared<const std::string>(
            fmt::format(R"({{"type":"reply","id":{},"answer":null}})", fields.integer("id")));
    } catch (const InputError&) {
        return nullptr;
    }
}

void without_upgrade(const Visit& /*visit*/) {
    refuse(
        "this address takes a WebSocket; a proxy must pass on the Upgrade and Connection headers");
}

/// Being a POST, it comes with the page's Origin, and so is let in just when a socket would be.
void knock(const Visit& visit) {
    visit.respond(Response::json(json::object()));
}

class Socket final : public Page, public std::enable_shared_from_this<Socket> {
public:
    Socket(beast::tcp_stream stream, std::string browser)
        : stream_(std::move(stream)), browser_(std::move(browser)) {
        stream_.next_layer().expires_never();
        stream_.set_option(
            websocket::stream_base::timeout{limits::header_time, limits::silence, true});
        stream_.set_option(
            websocket::stream_base::decorator([](websocket::response_type& response) {
                response.set(beast::http::field::sec_websocket_protocol, subprotocol);
                response.set(beast::http::field::server, "Astragal");
            }));
        stream_.read_message_max(limits::message_bytes);
    }

    void send(Message message) override {
        asio::post(
            stream_.get_executor(),
            [self = shared_from_this(), message = std::move(message)] { self->enqueue(message); });
    }
    void close() override { send(nullptr); }
    [[nodiscard]] std::string_view browser() const override { return browser_; }

    asio::awaitable<void> accept(const Upgrade& request) {
        co_await stream_.async_accept(request, use_awaitable);
    }

    /// Reads on while the room works, so that a busy game is not taken for a dead connection.
    /// Ends by throwing.
    asio::awaitable<void> listen(const Link& link) {
        Rate rate(limits::messages_a_second, limits::messages_at_once);
        for (beast::flat_buffer buffer;; buffer.clear()) {
            co_await stream_.async_read(buffer, use_awaitable);
            if (is_closing_) continue;
            if (!rate.allows(Rate::Clock::now())) {
                enqueue(refusal_message(std::nullopt,
                                        fmt::format("over the limit of {} messages a second",
                                                    limits::messages_a_second)));
                enqueue(nullptr);
                continue;
            }
            const std::string message = beast::buffers_to_string(buffer.data());
            if (const Message pong = answer_to_ping(message)) {
                enqueue(pong);
                continue;
            }
            pass_on(link, message);
            if (unheard_ < limits::messages_unheard) continue;
            auto catch_up = [&](std::function<void(bool)> done) {
                link.room->post([done = std::move(done)] { done(true); });
            };
            co_await result_of<bool>(catch_up);
        }
    }

private:
    void pass_on(const Link& link, const std::string& message) {
        ++unheard_;
        link.room->post([self = shared_from_this(), link, message] {
            link.room->hear(self, link.role, message);
            --self->unheard_;
        });
    }

    /// A null message closes the socket.
    void enqueue(const Message& message) {
        if (std::exchange(is_closing_, is_closing_ || !message)) return;
        unsent_.push_back(message);
        unsent_bytes_ += message ? message->size() : 0;
        if (unsent_.size() == 1) {
            asio::co_spawn(stream_.get_executor(), write(shared_from_this()), asio::detached);
        } else if (unsent_bytes_ > limits::unsent_bytes) {
            is_closing_ = true;
            stream_.next_layer().close();
        }
    }

    static asio::awaitable<void> write(std::shared_ptr<Socket> self) {
        for (std::deque<Message>& unsent = self->unsent_; !unsent.empty(); unsent.pop_front()) {
            if (const Message& message = unsent.front()) {
                co_await self->stream_.async_write(asio::buffer(*message), use_awaitable);
                self->unsent_bytes_ -= message->size();
            } else {
                co_await self->stream_.async_close(websocket::close_code::try_again_later,
                                                   use_awaitable);
            }
        }
    }

    websocket::stream<beast::tcp_stream, false> stream_;
    std::string browser_;
    std::atomic<int> unheard_ = 0;
    std::deque<Message> unsent_;
    std::size_t unsent_bytes_ = 0;
    bool is_closing_ = false;
};

}  // namespace

std::string token_in(const Upgrade& request) {
    const std::vector<std::string_view> offered = subprotocols_of(request);
    return offered.size() >= 2 && offered[0] == subprotocol ? std::string(offered[1]) : "";
}

std::span<const Route> socket_routes() {
    static constexpr std::array<Route, 2> routes{{
        {"GET", socket_path, Route::Access::anyone, without_upgrade},
        {"POST", "/api/table/knock", Route::Access::player, knock},
    }};
    return routes;
}

asio::awaitable<void> run_socket(beast::tcp_stream stream, Upgrade request, Link link) {
    const auto socket = std::make_shared<Socket>(std::move(stream), browser_in(request));
    co_await socket->accept(request);
    link.room->post([link, socket] { link.room->join(socket, link.role); });
    try {
        co_await socket->listen(link);
    } catch (const std::exception&) {
        link.room->post([link, socket] { link.room->leave(*socket); });
    }
}

}  // namespace astragal
