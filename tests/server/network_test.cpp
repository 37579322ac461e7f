// Opening the table to a network. Other addresses of the loopback stand in for the networks.

#include <boost/asio/ip/tcp.hpp>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "server/served.hpp"
#include "support/duel.hpp"

namespace astragal::test {
namespace {

class HallNetwork : public testing::Test {
protected:
    using Kind = protocol::AdapterKind;

    json::value open(const std::string& address) {
        return server.as_host("PUT /api/network", fmt::format(R"({{"address": "{}"}})", address));
    }

    /// Leaves later requests going to the loopback.
    bool answers_at(const std::string& address) {
        server.address = address;
        bool has_answered = true;
        try {
            EXPECT_EQ(server.ask("GET /api/catalogue").status, 200);
        } catch (const boost::system::system_error&) {
            has_answered = false;
        }
        server.address = "127.0.0.1";
        return has_answered;
    }

    [[nodiscard]] std::string origin_at(const std::string& address) const {
        return fmt::format("http://{}:{}", address, server.port());
    }

    const std::string wifi = "127.0.0.2";
    const std::string vpn = "127.0.0.3";
    std::vector<protocol::Adapter> adapters{{"tun0", vpn, Kind::other},
                                            {"wlan0", wifi, Kind::wifi}};
    Served server{&adapters};
};

TEST_F(HallNetwork, OnlyTheOneThatIsOpenedCanConnect) {
    EXPECT_FALSE(answers_at(wifi));
    EXPECT_EQ(open(wifi).at("opened"), wifi.c_str());
    EXPECT_TRUE(answers_at(wifi));
    EXPECT_FALSE(answers_at(vpn));

    open(vpn);
    EXPECT_TRUE(answers_at(vpn));
    EXPECT_FALSE(answers_at(wifi));

    EXPECT_EQ(server.as_host("DELETE /api/network").at("opened"), nullptr);
    EXPECT_FALSE(answers_at(vpn));
    EXPECT_TRUE(answers_at("127.0.0.1"));
}

TEST_F(HallNetwork, IsClosedAfterARestart) {
    open(wifi);
    server.stop();
    server.start();
    EXPECT_FALSE(answers_at(wifi));
}

TEST_F(HallNetwork, IsForTheHostAlone) {
    const Booked game = server.create(duel, "shared");
    for (const std::string& key : {std::string(), game.token}) {
        for (const std::string method : {"GET", "PUT", "DELETE"}) {
            const std::string body = R"({"address": "127.0.0.2"})";
            EXPECT_EQ(server.ask(method + " /api/network", key, body).status, 401) << method;
        }
    }
    EXPECT_FALSE(answers_at(wifi));
}

TEST_F(HallNetwork, GoesInLinksWhileItIsOpen) {
    const std::string invite =
        "POST /api/games/" + server.create(duel, "friend").id + "/invitations/second";
    const json::value host = open(wifi).at("host");
    EXPECT_EQ(text_of(host.at("url")), origin_at(wifi) + "/#host=" + server.host_key());
    json::value link = server.as_host(invite);
    EXPECT_THAT(text_of(link.at("url")), testing::StartsWith(origin_at(wifi) + "/#/game/"));
    EXPECT_EQ(link.at("isLocal"), false);
    EXPECT_NE(link.at("code"), host.at("code"));

    server.as_host("DELETE /api/network");
    link = server.as_host(invite);
    EXPECT_THAT(text_of(link.at("url")), testing::StartsWith(origin_at("127.0.0.1")));
    EXPECT_EQ(link.at("isLocal"), true);
}

TEST_F(HallNetwork, ClosingCutsOffItsPagesAndNoOthers) {
    const Booked game = server.create(duel, "shared");
    OpenPage laptop(server, game.token);
    open(wifi);
    server.address = wifi;
    OpenPage phone(server, game.token);
    phone.catch_up();
    // The host's own phone gets its answer first.
    EXPECT_EQ(server.as_host("DELETE /api/network").at("opened"), nullptr);
    EXPECT_THROW(for (;;) phone.read(), boost::system::system_error);
    EXPECT_EQ(laptop.refusal({{"type", "ping"}}), "accepted");

    server.address = "127.0.0.1";
    open(wifi);
    EXPECT_TRUE(answers_at(wifi));
}

TEST_F(HallNetwork, AnswersToNoNewNameOrOrigin) {
    open(wifi);
    server.address = wifi;
    const auto status = [&](Headers headers) {
        return server.ask("GET /api/catalogue", "", "", std::move(headers)).status;
    };
    EXPECT_EQ(status({{"Origin", origin_at(wifi)}}), 200);
    EXPECT_EQ(status({{"Origin", origin_at(vpn)}}), 403);
    EXPECT_EQ(status({{"Host", "rebound.example"}}), 403);
}

TEST_F(HallNetwork, AnAddressThatIsNoAdaptersChangesNothing) {
    open(wifi);
    for (const char* address : {"127.0.0.4", "wlan0", ""}) {
        const Answer answer = server.ask("PUT /api/network", server.host_key(),
                                         fmt::format(R"({{"address": "{}"}})", address));
        EXPECT_EQ(answer.status, 400);
        EXPECT_THAT(answer.error(), testing::HasSubstr("on no network as"));
    }
    EXPECT_EQ(server.as_host("GET /api/network").at("opened"), wifi.c_str());
}

TEST_F(HallNetwork, TakesAnotherPortIfItsOwnIsHeldThere) {
    boost::asio::io_context io;
    const boost::asio::ip::tcp::acceptor holder(
        io, {boost::asio::ip::make_address(wifi), static_cast<std::uint16_t>(server.port())});
    const std::string url = text_of(open(wifi).at("host").at("url"));
    EXPECT_THAT(url, testing::StartsWith("http://" + wifi + ":"));
    EXPECT_THAT(url, testing::Not(testing::StartsWith(origin_at(wifi))));
}

TEST_F(HallNetwork, AreListedLikeliestFirst) {
    adapters.insert(adapters.end(), {{"no address", "169.254.3.4", Kind::wifi},
                                     {"cable", "127.0.0.5", Kind::wired},
                                     {"own", "127.0.0.6", Kind::hotspot}});
    const json::value status = server.as_host("GET /api/network");
    std::vector<std::string> names;
    for (const json::value& each : status.at("adapters").as_array())
        names.push_back(text_of(each.at("name")));
    EXPECT_THAT(names, testing::ElementsAre("own", "wlan0", "cable", "tun0", "no address"));
}

TEST(FixedNetwork, CannotBeChangedFromAPage) {
    const Served server("https://club.example");
    const json::value status = server.as_host("GET /api/network");
    EXPECT_EQ(status.at("isFixed"), true);
    EXPECT_EQ(text_of(status.at("host").at("url")),
              "https://club.example/#host=" + server.host_key());
    EXPECT_EQ(
        server.ask("PUT /api/network", server.host_key(), R"({"address": "127.0.0.2"})").status,
        409);
    EXPECT_EQ(server.ask("DELETE /api/network", server.host_key()).status, 409);
}

}  // namespace
}  // namespace astragal::test
