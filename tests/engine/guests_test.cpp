#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "engine/limits.hpp"
#include "engine/local_engine.hpp"
#include "engine/routes/routes.hpp"
#include "support/duel.hpp"

namespace astragal::test {
namespace {

using enum HttpStatus;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class NetworkOfPages final : public Network {
public:
    [[nodiscard]] protocol::Invitation invitation(const std::string& page) const override {
        return {.url = page};
    }
    [[nodiscard]] protocol::NetworkStatus status(const std::string& /*host_key*/) const override {
        return {};
    }
    void open(const std::string& /*address*/) override {}
    void close() override {}
};

json::object warbands(int points, const char* name = "Iceni") {
    return {{"rules", "hail-caesar"},
            {"name", name},
            {"units", json::array{json::object{{"troop", "warband"}, {"points", points}}}}};
}

class GuestRoutes : public testing::Test {
protected:
    GuestRoutes() {
        local.executor.tick = std::chrono::minutes(1);
        restart();
        club = make_link();
    }

    void restart() { local.engine.emplace(local.store, local.executor, &network); }
    std::string make_link() {
        const std::string url =
            string_at(local.as_host("PUT", "/api/club-link").at("invitation"), "url");
        return url.substr(std::string_view("/guest/").size());
    }
    HttpStatus greet(const std::string& key) {
        return local.ask({.method = "GET", .path = "/api/guest", .bearer = key}).status;
    }
    Request offer_of(const json::object& army, const char* from, int ticket) const {
        const json::object body{
            {"army", army}, {"from", from}, {"ticket", fmt::format("{:020}", ticket)}};
        return {
            .method = "POST", .path = "/api/offers", .bearer = club, .body = json::serialize(body)};
    }
    Response offer(const json::object& army, const char* from = "Ann", int ticket = 1) {
        return local.ask(offer_of(army, from, ticket));
    }
    json::array listed(const char* part = "files") {
        return local.as_host("GET", "/api/library").at(part).as_array();
    }
    std::vector<std::string> files() {
        std::vector<std::string> found;
        for (const json::value& file : listed()) {
            found.push_back(fmt::format("{}/{}: {}", string_at(file, "kind"),
                                        string_at(file, "name"), file.at("points").as_int64()));
        }
        return found;
    }
    Response take(const json::value& file) {
        return local.ask({.method = "POST",
                          .path = "/api/offers/Iceni%2C%20from%20Ann/take",
                          .bearer = local.engine->host_key(),
                          .body = json::serialize(json::object{{"version", file.at("version")}})});
    }

    NetworkOfPages network;
    LocalEngine local;
    std::string club;
};

TEST_F(GuestRoutes, AdmitTheClubLinkAGamesLinkAndTheHostAlone) {
    EXPECT_EQ(greet(club), ok);
    EXPECT_EQ(greet(string_at(local.create(duel, {{"mode", "shared"}}), "token")), ok);
    EXPECT_EQ(greet(local.engine->host_key()), ok);
    EXPECT_EQ(greet(""), unauthorized);
    EXPECT_EQ(greet(club.substr(1)), unauthorized);
}

TEST_F(GuestRoutes, KeepTheClubLinkUntilItIsWithdrawn) {
    restart();
    EXPECT_EQ(greet(club), ok);
    EXPECT_EQ(make_link(), club);
    local.as_host("DELETE", "/api/club-link");
    EXPECT_EQ(greet(club), unauthorized);
    restart();
    EXPECT_TRUE(local.as_host("GET", "/api/club-link").at("invitation").is_null());
    EXPECT_EQ(greet(""), unauthorized);
    EXPECT_EQ(greet(make_link()), ok);
    EXPECT_EQ(greet(club), unauthorized);
}

TEST_F(GuestRoutes, OpenNoGameAndNoneOfTheLibrary) {
    offer(warbands(30));
    for (const auto routes : {library_routes(), backup_routes(), host_routes(), player_routes()}) {
        for (const Route& route : routes) {
            const Request request{std::string(route.method), std::string(route.pattern), "", club};
            EXPECT_EQ(local.ask(request).status, unauthorized) << route.pattern;
        }
    }
    EXPECT_EQ(local.ask({"DELETE", "/api/club-link", "", club}).status, unauthorized);
    EXPECT_EQ(local.ask({"POST", "/api/offers/Iceni/take", "", club}).status, unauthorized);
    EXPECT_THROW(std::ignore = local.engine->connect(club), Rejection);
}

TEST_F(GuestRoutes, KeepAGuestsWorkApartAndSmall) {
    Request cards{"POST", "/api/armies/sheet", "", club, "", R"({"first": "raphia:1"})"};
    EXPECT_EQ(local.ask(cards).status, ok);
    EXPECT_EQ(local.executor.posted(Queue::guests), 1);

    std::vector<HttpStatus> at_once;
    for (std::size_t count = 0; count <= limits::guest_requests_waiting; ++count)
        local.engine->handle(cards, [&](const Response& it) { at_once.push_back(it.status); });
    EXPECT_THAT(at_once, ElementsAre(unavailable));
    cards.bearer = local.engine->host_key();
    EXPECT_EQ(local.ask(cards).status, ok);

    EXPECT_EQ(local.engine->body_limit({"POST", "/api/armies/import", "", club}),
              limits::guest_bytes);
    EXPECT_EQ(local.engine->body_limit({"POST", "/api/armies/import", "", cards.bearer}),
              limits::army_list_bytes);
}

TEST_F(GuestRoutes, ReplaceOnlyTheOfferWithTheSameTicket) {
    EXPECT_EQ(offer(warbands(30)).body, R"({"wasWaiting":false})");
    EXPECT_EQ(offer(warbands(30)).body, R"({"wasWaiting":true})");
    offer(warbands(40), "Ann", 2);
    restart();
    offer(warbands(41), "Ann", 2);
    EXPECT_THAT(files(),
                ElementsAre("offers/Iceni, from Ann: 30", "offers/Iceni, from Ann (2): 41"));
    offer(warbands(31, "../Picts #1"));
    EXPECT_THAT(files(),
                ElementsAre("offers/-Picts #1, from Ann: 31", "offers/Iceni, from Ann (2): 41"));
    offer(warbands(32));
    EXPECT_THAT(listed("bin"), IsEmpty());
}

TEST_F(GuestRoutes, RefuseAnOfferThatIsUnsoundOrNameless) {
    json::object unsound = warbands(30);
    unsound["units"] = json::array{json::object{{"troop", "dragons"}}};
    EXPECT_THAT(offer(unsound).body, HasSubstr("dragons"));
    EXPECT_THAT(offer(warbands(30), " \n").body, HasSubstr("give your name"));
    local.store.fail_after(0);
    const Response failed = offer(warbands(30));
    EXPECT_EQ(failed.status, unavailable);
    EXPECT_THAT(failed.body, Not(HasSubstr(local.store.location())));
    EXPECT_THAT(files(), IsEmpty());
}

TEST_F(GuestRoutes, LimitHowManyOffersWaitAndHowFastTheyCome) {
    for (int ticket = 0; std::cmp_less(ticket, limits::offers_waiting); ++ticket)
        ASSERT_EQ(offer(warbands(30), "Ann", ticket).status, ok);
    EXPECT_THAT(offer(warbands(30), "Bob", 99).body, HasSubstr("50 offers are waiting"));

    EXPECT_EQ(offer(warbands(31)).status, ok);
    local.executor.tick = {};
    int accepted = 1;
    while (accepted < 100 && offer(warbands(31)).status == ok) ++accepted;
    EXPECT_EQ(accepted, 60);
    EXPECT_EQ(offer(warbands(31)).status, too_many_requests);
}

TEST_F(GuestRoutes, LetTheHostTakeJustWhatHeSaw) {
    offer(warbands(30));
    const json::value seen = listed()[0];
    offer(warbands(99));
    EXPECT_EQ(take(seen).status, precondition_failed);
    EXPECT_EQ(take(listed()[0]).status, ok);
    EXPECT_THAT(local.store.read("army.Iceni, from Ann.toml").text,
                testing::StartsWith("# Offered by Ann.\n"));

    offer(warbands(50));
    EXPECT_EQ(take(listed()[1]).status, ok);
    EXPECT_THAT(files(),
                ElementsAre("armies/Iceni, from Ann: 99", "armies/Iceni, from Ann (2): 50"));
}

}  // namespace
}  // namespace astragal::test
