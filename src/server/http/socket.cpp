#include "server/http/socket.hpp"

#include <atomic>
#include <deque>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "base/text.hpp"
#include "engine/limits.hpp"
#include "engine/token_bucket.hpp"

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

    /// Reads on while the engine works, so that a busy game is not taken for a dead connection.
    /// Ends by throwing.
    asio::awaitable<void> listen(const Channel& channel) {
        TokenBucket rate(limits::messages_a_second, limits::messages_at_once);
        for (beast::flat_buffer buffer;; buffer.clear()) {
            co_await stream_.async_read(buffer, use_awaitable);
            if (is_closing_) continue;
            if (!rate.allows(TokenBucket::Clock::now())) {
                enqueue(refusal_message(std::nullopt,
                                        fmt::format("over the limit of {} messages a second",
                                                    limits::messages_a_second)));
                enqueue(nullptr);
                continue;
            }
            std::string message = beast::buffers_to_string(buffer.data());
            if (++unhandled_ < limits::messages_waiting) {
                channel.receive(std::move(message),
                                [self = shared_from_this()] { --self->unhandled_; });
                continue;
            }
            auto catch_up = [&](std::function<void(bool)> done) {
                channel.receive(std::move(message), [done = std::move(done)] { done(true); });
            };
            co_await result_of<bool>(catch_up);
            --unhandled_;
        }
    }

private:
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
    std::atomic<int> unhandled_ = 0;
    std::deque<Message> unsent_;
    std::size_t unsent_bytes_ = 0;
    bool is_closing_ = false;
};

}  // namespace

std::string token_in(const Upgrade& request) {
    const std::vector<std::string_view> offered = subprotocols_of(request);
    return offered.size() >= 2 && offered[0] == subprotocol ? std::string(offered[1]) : "";
}

asio::awaitable<void> run_socket(beast::tcp_stream stream, Upgrade request, Channel channel) {
    const auto socket = std::make_shared<Socket>(std::move(stream), browser_in(request));
    co_await socket->accept(request);
    channel.open(socket);
    try {
        co_await socket->listen(channel);
    } catch (const std::exception&) {
        channel.close();
    }
}

}  // namespace astragal
