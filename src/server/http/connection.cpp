#include "server/http/connection.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "engine/limits.hpp"
#include "server/http/pages.hpp"
#include "server/http/socket.hpp"

namespace astragal {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using asio::use_awaitable;
using Parser = http::request_parser<http::string_body>;

Request request_of(const http::request_header<>& header) {
    constexpr std::string_view bearer = "Bearer ";
    const std::string_view target = header.target();
    const std::string_view key = header[http::field::authorization];
    const std::size_t mark = target.find('?');
    return {.method = header.method() == http::verb::head ? "GET" : header.method_string(),
            .path = std::string(target.substr(0, mark)),
            .query = std::string(mark == std::string_view::npos ? "" : target.substr(mark + 1)),
            .bearer = std::string(key.starts_with(bearer) ? key.substr(bearer.size()) : ""),
            .browser = std::string(header["Astragal-Browser"].substr(0, limits::browser_bytes)),
            .if_match = std::string(header[http::field::if_match]),
            .if_none_match = std::string(header[http::field::if_none_match])};
}

/// Whether the server answers at a path by itself, without the engine.
bool is_own_path(std::string_view path) {
    return path == socket_path || is_page_path(path);
}

HttpResponse own_response(std::string_view path, const http::request_header<>& header) try {
    if (path == socket_path) {
        refuse(
            "this address takes a WebSocket; a proxy must pass on the Upgrade and Connection "
            "headers");
    }
    const std::string_view encodings = header[http::field::accept_encoding];
    return built_page(path, encodings.find("gzip") != std::string_view::npos);
} catch (const InputError& error) {
    return {Response::failure(error)};
}

http::response<http::string_body> message_of(HttpResponse response) {
    http::response<http::string_body> message;
    message.result(static_cast<unsigned>(response.content.status));
    message.set(http::field::content_type, response.content.type);
    message.set(http::field::cache_control,
                response.is_immutable ? "max-age=31536000, immutable" : "no-store");
    message.set(http::field::vary, "Accept-Encoding");
    if (!response.content.version.empty())
        message.set(http::field::etag, '"' + response.content.version + '"');
    if (response.is_gzipped) message.set(http::field::content_encoding, "gzip");
    if (response.content.status == HttpStatus::unauthorized)
        message.set(http::field::www_authenticate, "Bearer");
    message.set("Content-Security-Policy", content_security_policy());
    // By this a page tells our answers from those of a tunnel that cannot reach us.
    message.set("Answered-By", "Astragal");
    message.set("X-Content-Type-Options", "nosniff");
    message.set("Referrer-Policy", "same-origin");
    message.body() = std::move(response.content.body);
    message.prepare_payload();
    return message;
}

/// Rejects bad HTTP. A client that has gone gets a system_error, and no response.
void require_read(beast::error_code error, std::size_t most_bytes) {
    if (error == http::error::header_limit) {
        throw Rejection(HttpStatus::header_too_large,
                        fmt::format("the header is over the limit of {} kB",
                                    limits::header_bytes / limits::kilobyte));
    }
    if (error == http::error::body_limit) reject_body(most_bytes);
    const bool is_malformed =
        error.category() == make_error_code(http::error::bad_method).category();
    if (is_malformed && error != http::error::end_of_stream)
        refuse("this is not HTTP: {}", error.message());
    if (error) throw beast::system_error(error);
}

class Connection {
public:
    Connection(asio::ip::tcp::socket socket, Engine& engine, const Addresses& addresses)
        : stream_(std::move(socket)), engine_(&engine), addresses_(&addresses) {}

    /// False once the connection has become a WebSocket and ended, or the client wants no more.
    asio::awaitable<bool> serve_one() {
        Parser parser;
        co_await read_header(parser);
        const auto& header = parser.get();
        Request request = request_of(header);
        if (request.path == socket_path && beast::websocket::is_upgrade(header)) {
            Upgrade upgrade(header.base());
            Channel channel = engine_->connect(token_in(upgrade));
            co_await run_socket(std::move(stream_), std::move(upgrade), std::move(channel));
            co_return false;
        }
        HttpResponse response;
        if (is_own_path(request.path)) {
            if (request.method != "GET") reject_method();
            co_await read_body(parser, limits::body_bytes);
            response = own_response(request.path, header);
        } else {
            co_await read_body(parser, engine_->body_limit(request));
            request.body = std::move(parser.get().body());
            request.hang_up = watch_for_hang_up();
            request.peer = stream_.socket().remote_endpoint().address().to_string();
            auto start = [&](const Respond& respond) {
                engine_->handle(std::move(request), respond);
            };
            response.content = co_await result_of<Response>(start);
            stream_.cancel();
        }
        auto message = message_of(std::move(response));
        message.keep_alive(header.keep_alive());
        if (header.method() == http::verb::head) message.body().clear();
        co_await write(message);
        co_return header.keep_alive();
    }

    /// Closing with input unread would reset the connection, and lose the response with it.
    asio::awaitable<void> turn_away(Response response) {
        constexpr std::chrono::seconds lingering{2};
        auto message = message_of({std::move(response)});
        message.keep_alive(false);
        co_await write(message);
        stream_.socket().shutdown(asio::ip::tcp::socket::shutdown_send);
        stream_.expires_after(lingering);
        for (buffer_.clear();;)
            co_await stream_.async_read_some(buffer_.prepare(limits::body_bytes), use_awaitable);
    }

private:
    /// Until the stream is cancelled. It only peeks, since the next request may be on its way.
    std::stop_token watch_for_hang_up() {
        std::stop_source hang_up;
        std::stop_token token = hang_up.get_token();
        auto byte = std::make_unique<char>();
        const auto buffer = asio::buffer(byte.get(), 1);
        stream_.socket().async_receive(buffer, asio::socket_base::message_peek,
                                       [hang_up = std::move(hang_up), byte = std::move(byte)](
                                           beast::error_code error, std::size_t /*size*/) {
                                           if (error) hang_up.request_stop();
                                       });
        return token;
    }

    asio::awaitable<void> read_header(Parser& parser) {
        parser.header_limit(limits::header_bytes);
        // The real limit depends on the route.
        parser.body_limit(std::numeric_limits<std::uint64_t>::max());
        stream_.expires_after(limits::header_time);
        beast::error_code error;
        co_await http::async_read_header(stream_, buffer_, parser,
                                         asio::redirect_error(use_awaitable, error));
        require_read(error, 0);
        const auto& header = parser.get();
        std::optional<std::string_view> origin;
        // The page's own scripts come with an Origin, and without them it cannot say what is wrong.
        const bool is_asset = header.target().starts_with("/assets/");
        if (header.count(http::field::origin) > 0 && !is_asset)
            origin = header[http::field::origin];
        addresses_->check(header[http::field::host], origin);
    }

    asio::awaitable<void> read_body(Parser& parser, std::size_t most_bytes) {
        if (parser.content_length().value_or(0) > most_bytes) reject_body(most_bytes);
        parser.body_limit(most_bytes);
        stream_.expires_after(limits::body_time);
        beast::error_code error;
        // Beast reads no more at a time than the buffer has room for.
        if (!parser.is_done()) buffer_.reserve(limits::body_bytes);
        co_await http::async_read(stream_, buffer_, parser,
                                  asio::redirect_error(use_awaitable, error));
        require_read(error, most_bytes);
    }

    asio::awaitable<void> write(http::response<http::string_body>& message) {
        stream_.expires_after(limits::body_time);
        co_await http::async_write(stream_, message, use_awaitable);
    }

    beast::tcp_stream stream_;
    beast::flat_buffer buffer_{2 * limits::body_bytes};
    Engine* engine_;
    const Addresses* addresses_;
};

}  // namespace

asio::awaitable<void> run_connection(asio::ip::tcp::socket socket, Engine& engine,
                                     const Addresses& addresses, bool is_surplus) {
    Connection connection(std::move(socket), engine, addresses);
    Response refusal;
    try {
        if (is_surplus) {
            throw Rejection(HttpStatus::unavailable,
                            fmt::format("over the limit of {} connections", limits::connections));
        }
        for (bool wants_more = true; wants_more;) wants_more = co_await connection.serve_one();
        co_return;
    } catch (const InputError& error) {
        refusal = Response::failure(error);
    } catch (const std::bad_alloc& error) {
        refusal = Response::failure(error);
    }
    co_await connection.turn_away(std::move(refusal));
}

}  // namespace astragal
