// Plays games on a server, a thread to each, and prints the seconds that every message took.
// Usage: load PORT SECONDS, with a game's two tokens on each line of standard input.

#include <future>
#include <iostream>
#include <random>
#include <thread>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace json = boost::json;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class Seat {
public:
    Seat(asio::io_context& io, int port, const std::string& token) : stream_(io) {
        stream_.next_layer().connect(
            {asio::ip::address_v4::loopback(), static_cast<asio::ip::port_type>(port)});
        stream_.next_layer().set_option(asio::ip::tcp::no_delay(true));
        stream_.set_option(beast::websocket::stream_base::decorator([token](auto& request) {
            request.set("Sec-WebSocket-Protocol", "astragal, " + token);
        }));
        stream_.handshake("localhost", "/api/table/socket");
    }

    /// Gives the answer, and adds the time that it took to `times`.
    json::value ask(json::object message, json::array& times) {
        message["id"] = 0;
        const Clock::time_point start = Clock::now();
        stream_.write(asio::buffer(json::serialize(message)));
        for (;;) {
            beast::flat_buffer buffer;
            stream_.read(buffer);
            json::value heard = json::parse(beast::buffers_to_string(buffer.data()));
            if (heard.at("type") == "refusal") throw std::runtime_error(json::serialize(heard));
            if (heard.at("type") == "reply") {
                times.emplace_back(Seconds(Clock::now() - start).count());
                return heard.at("answer");
            }
            status = heard.at("status");
        }
    }

    json::value status;

private:
    beast::websocket::stream<asio::ip::tcp::socket, false> stream_;
};

struct Times {
    json::array commands;
    json::array baseline;
};

Times play(std::array<Seat, 2>& seats, Seconds length, unsigned seed) {
    std::mt19937 random(seed);
    std::exponential_distribution<double> pause(1);
    Times times;
    json::array untimed;
    for (const auto end = Clock::now() + length; Clock::now() < end;) {
        std::this_thread::sleep_for(Seconds(pause(random)));
        for (Seat& seat : seats)
            seat.ask({{"type", "tasks"}, {"units", json::array()}}, times.baseline);
        const json::value side = seats[0].status.at("waitingFor");
        if (side.is_null()) break;
        Seat& seat = seats.at(side.to_number<std::size_t>());
        const json::value command = seat.ask({{"type", "suggest"}}, untimed).at("command");
        seat.ask(
            {{"type", "command"}, {"command", command}, {"revision", seat.status.at("revision")}},
            times.commands);
    }
    return times;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 3) throw std::invalid_argument("usage: load PORT SECONDS < TOKENS");
    const int port = std::stoi(argv[1]);
    const Seconds length(std::stod(argv[2]));

    // Every seat stays connected to the end, though its game may be over.
    asio::io_context io;
    std::vector<std::array<Seat, 2>> games;
    json::array untimed;
    for (std::string first, second; std::cin >> first >> second;) {
        games.push_back({Seat(io, port, first), Seat(io, port, second)});
        games.back()[1].ask({{"type", "tasks"}, {"units", json::array()}}, untimed);
    }

    std::vector<std::future<Times>> playing;
    playing.reserve(games.size());
    for (unsigned seed = 0; auto& seats : games)
        playing.push_back(std::async(std::launch::async, play, std::ref(seats), length, seed++));
    json::array results;
    for (auto& each : playing) {
        const Times times = each.get();
        results.push_back(json::object{{"commands", times.commands}, {"baseline", times.baseline}});
    }
    std::cout << json::serialize(results) << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
