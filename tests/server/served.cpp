#include "server/served.hpp"

#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/format.h>

namespace astragal::test {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;

tcp::endpoint endpoint_of(const Served& server) {
    return {asio::ip::make_address(server.address),
            static_cast<asio::ip::port_type>(server.port())};
}

}  // namespace

json::value Answer::json() const {
    return json::parse(body);
}

std::string Answer::error() const {
    return text_of(json().at("error"));
}

Served::Served(std::optional<std::string> public_url)
    : options_{.games = scratch_.path("games"), .port = 0, .public_url = std::move(public_url)} {
    start();
}

Served::Served(const std::vector<protocol::Adapter>* adapters)
    : options_{.games = scratch_.path("games"), .port = 0, .list_adapters = [adapters] {
                   return *adapters;
               }} {
    start();
}

Served::~Served() {
    stop();
}

void Served::start() {
    server_ = std::make_unique<Server>(options_);
    thread_ = std::thread([this] { server_->run(); });
}

void Served::stop() {
    if (!server_) return;
    server_->stop();
    thread_.join();
    server_.reset();
}

Answer Served::ask(const std::string& line, const std::string& key, const std::string& body,
                   Headers headers) const {
    headers.emplace("Host", fmt::format("{}:{}", address, port()));
    headers.emplace("Content-Length", std::to_string(body.size()));
    if (!key.empty()) headers.emplace("Authorization", "Bearer " + key);
    std::string bytes = line + " HTTP/1.1\r\n";
    for (const auto& [name, value] : headers) bytes += fmt::format("{}: {}\r\n", name, value);
    return send(bytes + "\r\n" + body);
}

Answer Served::send(const std::string& bytes) const {
    asio::io_context io;
    tcp::socket socket(io);
    socket.connect(endpoint_of(*this));
    asio::write(socket, asio::buffer(bytes));
    beast::flat_buffer buffer;
    beast::http::response<beast::http::string_body> response;
    beast::http::read(socket, buffer, response);
    Answer answer{static_cast<int>(response.result_int()), {}, response.body()};
    for (const auto& field : response) answer.headers[field.name_string()] = field.value();
    return answer;
}

json::value Served::as_host(const std::string& line, const std::string& body) const {
    const Answer answer = ask(line, host_key(), body);
    if (answer.status >= 400) throw std::runtime_error(line + ": " + answer.body);
    return answer.json();
}

Booked Served::create(const std::string& scenario, const std::string& mode) const {
    json::object form{{"scenario", scenario}, {"mode", mode}, {"seed", "1"}};
    if (scenario.find('\n') != std::string::npos)
        form["scenario"] = {{"name", "own.toml"}, {"text", scenario}};
    const json::value game = as_host("POST /api/games", json::serialize(form));
    return {text_of(game.at("id")), text_of(game.at("token"))};
}

std::string Served::invite(const Booked& game, const std::string& role) const {
    const std::string url =
        text_of(as_host(fmt::format("POST /api/games/{}/invitations/{}", game.id, role)).at("url"));
    return url.substr(url.rfind('/') + 1);
}

struct OpenPage::Socket {
    asio::io_context io;
    beast::websocket::stream<tcp::socket, false> stream{io};
};

OpenPage::OpenPage(const Served& server, const std::string& token, const Headers& headers)
    : socket_(std::make_unique<Socket>()) {
    socket_->stream.next_layer().connect(endpoint_of(server));
    socket_->stream.next_layer().set_option(tcp::no_delay(true));
    socket_->stream.set_option(beast::websocket::stream_base::decorator(
        [token, headers](beast::websocket::request_type& request) {
            request.set("Sec-WebSocket-Protocol", "astragal, " + token);
            for (const auto& [name, value] : headers) request.set(name, value);
        }));
    socket_->stream.handshake("127.0.0.1", "/api/table/socket");
}

OpenPage::OpenPage(OpenPage&& other) noexcept = default;
OpenPage& OpenPage::operator=(OpenPage&& other) noexcept = default;
OpenPage::~OpenPage() = default;

void OpenPage::write(const std::string& text) {
    socket_->stream.write(asio::buffer(text));
}

json::object OpenPage::read() {
    beast::flat_buffer buffer;
    socket_->stream.read(buffer);
    const std::string text = beast::buffers_to_string(buffer.data());
    bytes += text;
    json::object message = json::parse(text).as_object();
    if (message.at("type") != "update") return message;
    status = message.at("status").as_object();
    for (const json::value& each : message.at("steps").as_array()) {
        step = each.as_object();
        for (const json::value& unit : step.at("units").as_array())
            units[text_of(unit.at("handle"))] = unit.as_object();
        for (const json::value& event : step.at("events").as_array())
            log += text_of(event.at("text")) + '\n';
    }
    return message;
}

json::object OpenPage::send(json::object message) {
    message["id"] = ++last_id_;
    if (status.contains("revision")) message.emplace("revision", status.at("revision"));
    write(json::serialize(message));
    for (;;) {
        json::object answer = read();
        if (answer.at("type") != "update") return answer;
    }
}

json::value OpenPage::ask(json::object message) {
    const json::object answer = send(std::move(message));
    if (answer.at("type") == "refusal") throw std::runtime_error(text_of(answer.at("error")));
    return answer.at("answer");
}

std::string OpenPage::refusal(json::object message) {
    const json::object answer = send(std::move(message));
    return answer.at("type") == "refusal" ? text_of(answer.at("error")) : "accepted";
}

void OpenPage::command(const std::string& text) {
    ask(order(text));
}

OpenPage& OpenPage::catch_up() {
    // A room answers in order, so nothing is left to come once a question brings no news.
    for (json::object before{{"never", "seen"}}; before != status;) {
        before = status;
        ask({{"type", "tasks"}, {"units", json::array()}});
    }
    return *this;
}

json::object order(const std::string& command) {
    return {{"type", "command"}, {"command", command}};
}

}  // namespace astragal::test
